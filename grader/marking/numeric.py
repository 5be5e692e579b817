"""Marking a number, a vector or a table."""

import math
from collections.abc import Sequence
from typing import cast

from grader.bank.steps import Kind, Mistake
from grader.formula.arrays import cells, reshaped
from grader.formula.bounds import Span
from grader.formula.reading import Reading
from grader.marking import diagnosis, phrases
from grader.marking.entries import Entry
from grader.marking.report import CREDIT, Status, Verdict
from grader.marking.sheet import Consequence, Sheet
from grader.problems.keys import Key
from grader.problems.tolerance import admits, within


def mark_numbers(key: Key, entry: Entry, sheet: Sheet) -> Verdict:
    marking = _Marking(key, entry.readings, sheet)
    verdict = marking.verdict()
    if key.kind is Kind.NUMBER:
        return verdict
    statuses = marking.statuses
    # A wrong method earns nothing, though it may hit on some cells.
    share = 0.0 if verdict.mistakes else sum([CREDIT.get(s, 0) for s in statuses]) / len(statuses)
    return Verdict(verdict.status, verdict.feedback, verdict.mistakes, share, tuple(statuses))


class _Marking:
    """Each cell starts as right, wrong or blank; then the wrong ones get every fair chance."""

    def __init__(self, key: Key, readings: Sequence[Reading | None], sheet: Sheet) -> None:
        self.key, self.readings, self.sheet = key, readings, sheet
        self.statuses = [Status.CORRECT if reading else Status.BLANK for reading in readings]
        self.wrong: dict[int, Reading] = {}
        self.typed: list[float] = []
        for cell, reading in enumerate(readings):
            if reading:
                self.typed.append(reading.value)
                if not self._fits(reading, key.spans[cell]):
                    self.statuses[cell], self.wrong[cell] = Status.INCORRECT, reading
        self.complete = len(self.typed) == len(readings)
        self.followed: list[list[float]] = []  # What the student's earlier answers lead to.
        self.refusal: str | None = None

    def _fits(self, reading: Reading, span: Span) -> bool:
        if self.key.step.tolerance:
            return within(reading.value, span)
        return admits(span, reading.value, reading.place)

    def _upgrade(self, cells: list[int], status: Status) -> None:
        for cell in cells:
            self.statuses[cell] = status
            del self.wrong[cell]

    def verdict(self) -> Verdict:
        if self.wrong:
            for consequence in self.sheet.consequences(self.key):
                self._follow(consequence)
        if self.wrong:
            return self._on_wrong_cells()
        if not self.complete:
            return Verdict(Status.INCORRECT, self._cells_off().strip())
        return phrases.CARRIED if Status.CARRIED in self.statuses else phrases.CORRECT

    def _follow(self, consequence: Consequence) -> None:
        key, spans = self.key, self.key.as_followed(cells(consequence.answer))
        self.followed.append([span[0] for span in spans])
        gained = [cell for cell, reading in self.wrong.items() if self._fits(reading, spans[cell])]
        if gained and (refusal := self.sheet.refusal_to_carry(key, consequence)):
            self.refusal = refusal
        elif gained:
            self._upgrade(gained, Status.CARRIED if consequence.wrong_sources else Status.CORRECT)

    def _on_wrong_cells(self) -> Verdict:
        key = self.key
        near = [cell for cell, r in self.wrong.items() if _is_near(r.value, key.values[cell])]
        short = [cell for cell in near if _is_key_to_two_figures(key, cell, self.wrong[cell])]
        only_short = len(short) == len(self.wrong)
        if not only_short and (mistakes := self._mistakes()):
            return diagnosis.named(key, mistakes)
        if near:
            rough = [c for c in near if c in short or _is_near_miss(key, c, self.wrong[c])]
            self._upgrade(rough, Status.IMPRECISE)
        if self.wrong or not self.complete:
            return self._unexplained()
        advice = phrases.TWO_FIGURES if only_short else phrases.ROUNDED_EARLY
        return Verdict(Status.IMPRECISE, self._cells_off() + advice)

    def _mistakes(self) -> list[Mistake]:
        mistakes = diagnosis.mistakes_giving(self.key, self.readings)
        if self.complete and self.key.step.has_patterns:
            mistakes += diagnosis.mistakes_matching(self.key, reshaped(self.typed, self.key.shape))
        return mistakes

    def _unexplained(self) -> Verdict:
        key, advice = self.key, None
        if self.refusal:
            feedback = f"This follows from {self.refusal}. Mend that step first."
            return Verdict(Status.INCORRECT, feedback)
        if self.complete:
            readings = cast("Sequence[Reading]", self.readings)
            if mistakes := diagnosis.mistakes_from_own_answers(key, readings, self.sheet):
                return diagnosis.named(key, mistakes)
            if mistakes := diagnosis.combined_mistakes(key, readings, self.followed):
                return diagnosis.named(key, mistakes, together=True)
            advice = diagnosis.what_is_known(key, reshaped(self.typed, key.shape), self.sheet)
        advice = advice or diagnosis.impossibility(key, self.typed) or phrases.CHECK_AGAIN
        return Verdict(Status.INCORRECT, (self._cells_off() or "Not yet. ") + advice)

    def _cells_off(self) -> str:
        return phrases.cells_off(self.key, self.statuses, self.sheet)


def _is_near(typed: float, key: float) -> bool:
    return abs(typed - key) <= 0.25 * abs(key) < math.inf


def _is_key_to_two_figures(key: Key, cell: int, reading: Reading) -> bool:
    if reading.place is None or diagnosis.figures_typed(reading) != 2:
        return False
    (value, low, high), half = key.spans[cell], 10.0**reading.place / 2
    return within(reading.value, (value, low - half, high + half))


def _is_near_miss(key: Key, cell: int, reading: Reading) -> bool:
    """Whether working to 3 or 2 decimals explains it. Such working can end up almost anywhere
    near a small key, so the miss must also be slight."""
    value = key.values[cell]
    if key.step.tolerance or abs(reading.value - value) > max(0.01, 0.02 * abs(value)):
        return False
    return admits(key.spans_at(key.workings.bounds_at(2))[cell], reading.value, reading.place)
