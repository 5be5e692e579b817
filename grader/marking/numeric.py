"""Marking a number, a vector or a table."""

import math
from collections.abc import Sequence

from grader.bank.steps import Kind
from grader.formula.arrays import cells, reshaped
from grader.formula.bounds import Span
from grader.formula.reading import Reading
from grader.marking import diagnosis, phrases
from grader.marking.entries import Entry
from grader.marking.report import CREDIT, Status, Verdict
from grader.marking.sheet import Sheet
from grader.problems.keys import Key
from grader.problems.tolerance import admits, around, radius, within

Readings = Sequence[Reading | None]


def mark_numbers(key: Key, entry: Entry, sheet: Sheet) -> Verdict:
    readings = entry.readings
    statuses = [
        Status.BLANK if reading is None else Status.CORRECT if fits else Status.INCORRECT
        for reading, fits in zip(readings, _fitting(key, readings, key.spans), strict=True)
    ]
    followed: list[list[float]] = []
    refusal = None
    if Status.INCORRECT in statuses:
        followed, refusal = _follow_through(key, readings, statuses, sheet)
    verdict = _judged(key, readings, statuses, followed, refusal, sheet)
    if key.kind is Kind.NUMBER:
        return verdict
    # A wrong method earns nothing, though it may hit on some cells.
    share = 0.0 if verdict.mistakes else sum(CREDIT.get(s, 0) for s in statuses) / len(statuses)
    return verdict._replace(share=share, cells=tuple(statuses))


def _fitting(key: Key, readings: Readings, spans: list[Span]) -> list[bool]:
    cells = zip(readings, spans, strict=True)
    if key.step.tolerance:
        return [r is not None and within(r.value, span) for r, span in cells]
    return [r is not None and admits(span, r.value, r.place) for r, span in cells]


def _follow_through(
    key: Key, readings: Readings, statuses: list[Status], sheet: Sheet
) -> tuple[list[list[float]], str | None]:
    """Upgrades `statuses`. Gives what the earlier answers lead to, and any refusal to carry."""
    followed, refusal = [], None
    for consequence in sheet.consequences(key):
        spans = cells(consequence.answer)
        if key.step.tolerance:
            margins = map(radius, key.spans)
            spans = [around(s[0], radius(s) + m) for s, m in zip(spans, margins, strict=True)]
        followed.append([span[0] for span in spans])
        fitting = _fitting(key, readings, spans)
        gained = [i for i, fits in enumerate(fitting) if fits and statuses[i] is Status.INCORRECT]
        if gained and (reason := sheet.refusal_to_carry(key, consequence)):
            refusal = reason
            continue
        for index in gained:
            statuses[index] = Status.CARRIED if consequence.wrong_sources else Status.CORRECT
    return followed, refusal


def _judged(
    key: Key,
    readings: Readings,
    statuses: list[Status],
    followed: list[list[float]],
    refusal: str | None,
    sheet: Sheet,
) -> Verdict:
    wrong = [i for i, status in enumerate(statuses) if status is Status.INCORRECT]
    if not wrong:
        return _without_fault(key, statuses, sheet)
    two_figures = [i for i in wrong if _is_key_to_two_figures(readings[i], key.spans[i])]
    if two_figures != wrong and (named := _named(key, readings)):
        return named
    for index in wrong:
        if index in two_figures or _is_near_miss(key, readings[index], index):
            statuses[index] = Status.IMPRECISE
    if Status.INCORRECT not in statuses and Status.BLANK not in statuses:
        advice = phrases.TWO_FIGURES if two_figures == wrong else phrases.ROUNDED_EARLY
        return Verdict(Status.IMPRECISE, phrases.cells_off(key, statuses, sheet) + advice)
    return _unexplained(key, readings, statuses, followed, refusal, sheet)


def _without_fault(key: Key, statuses: list[Status], sheet: Sheet) -> Verdict:
    if Status.BLANK in statuses:
        return Verdict(Status.INCORRECT, phrases.cells_off(key, statuses, sheet).strip())
    return phrases.CARRIED if Status.CARRIED in statuses else phrases.CORRECT


def _named(key: Key, readings: Readings) -> Verdict | None:
    mistakes = diagnosis.mistakes_giving(key, readings)
    if all(readings):
        typed = reshaped([reading.value for reading in readings if reading], key.shape)
        mistakes += diagnosis.mistakes_matching(key, typed)
    return diagnosis.named(key, mistakes) if mistakes else None


def _is_key_to_two_figures(reading: Reading | None, span: Span) -> bool:
    if reading is None or reading.place is None or diagnosis.figures_typed(reading) != 2:
        return False
    half = 10.0**reading.place / 2
    return within(reading.value, (span[0], span[1] - half, span[2] + half))


def _is_near_miss(key: Key, reading: Reading | None, index: int) -> bool:
    """Whether working to 3 or 2 decimals explains it. Such working can end up almost anywhere
    near a small key, so the miss must also be slight."""
    value = key.values[index]
    slight = min(max(0.01, 0.02 * abs(value)), 0.25 * abs(value))
    if reading is None or key.step.tolerance or not abs(reading.value - value) <= slight < math.inf:
        return False
    return admits(key.spans_at(key.workings.bounds_at(2))[index], reading.value, reading.place)


def _unexplained(
    key: Key,
    readings: Readings,
    statuses: list[Status],
    followed: list[list[float]],
    refusal: str | None,
    sheet: Sheet,
) -> Verdict:
    if refusal:
        return Verdict(Status.INCORRECT, f"This follows from {refusal}. Mend that step first.")
    whole = [reading for reading in readings if reading]
    typed = [reading.value for reading in whole]
    advice = None
    if len(whole) == len(readings):
        if mistakes := diagnosis.combined_mistakes(key, whole, followed):
            return diagnosis.named(key, mistakes, together=True)
        advice = diagnosis.what_is_known(key, reshaped(typed, key.shape), sheet)
    advice = advice or diagnosis.impossibility(key, typed) or phrases.CHECK_AGAIN
    return Verdict(
        Status.INCORRECT, (phrases.cells_off(key, statuses, sheet) or "Not yet. ") + advice
    )
