"""Naming the mistake behind a wrong answer, or saying what is known about it."""

import math
from collections.abc import Iterable, Sequence

from grader.bank.names import TYPED
from grader.bank.steps import Mistake
from grader.formula.arithmetic import FormulaError, Value
from grader.formula.bounds import Span
from grader.formula.evaluation import Formula, Scope
from grader.formula.reading import Reading
from grader.marking.report import Status, Verdict
from grader.marking.sheet import Sheet
from grader.problems.keys import Key
from grader.problems.tolerance import admits, around, could_meet, exponent, is_rounding_of, radius
from grader.problems.wording import compose

_MOST_EXPLANATIONS = 2


def figures_typed(reading: Reading) -> int | None:
    if reading.place is None or not reading.value:
        return None
    return exponent(reading.value) + 1 - reading.place


def _led_to(reading: Reading | None, span: Span) -> bool:
    """As for a right answer, but two figures are enough to recognise a mistake by."""
    if reading is None or admits(span, reading.value, reading.place):
        return True
    x, place = reading.value, reading.place
    return place is not None and figures_typed(reading) == 2 and is_rounding_of(x, place, span)


def mistakes_giving(key: Key, readings: Sequence[Reading | None]) -> list[Mistake]:
    index, typed = next((i, reading.value) for i, reading in enumerate(readings) if reading)
    return [
        wrong.mistake
        for wrong in key.wrong_answers
        if could_meet(typed, wrong.values[index]) and all(map(_led_to, readings, wrong.spans))
    ]


def mistakes_matching(key: Key, typed: Value) -> list[Mistake]:
    return [m for m in key.mistakes if m.matches and _holds(m.matches, key.with_typed(typed))]


def _holds(condition: Formula, scope: Scope) -> bool:
    try:
        return condition.holds(scope)
    except FormulaError:  # A student may type what the author's condition has no meaning for.
        return False


def combined_mistakes(
    key: Key, readings: Sequence[Reading], followed: Iterable[list[Span]]
) -> list[Mistake]:
    """A slip on top of another mistake, or on top of right working from a wrong answer."""
    if any((figures_typed(reading) or 3) < 3 for reading in readings):
        return []  # Among so many combinations, one would fit two figures by chance.
    index, typed = max(enumerate(r.value for r in readings), key=lambda cell: abs(cell[1]))
    if not typed or math.isinf(typed):
        return []
    for slip, factor in key.slips:
        before = typed / factor
        for spans in followed:
            if _scaled_fit(readings, spans, factor):
                return [slip]
        for wrong in key.wrong_answers:
            near = could_meet(before, wrong.values[index]) and wrong.mistake is not slip
            if near and _scaled_fit(readings, wrong.spans, factor):
                return [wrong.mistake, slip]
    return []


def _scaled_fit(readings: Sequence[Reading], spans: list[Span], factor: float) -> bool:
    stretch = max(1.0, abs(factor))
    return all(
        admits(around(span[0] * factor, radius(span) * stretch), reading.value, reading.place)
        for reading, span in zip(readings, spans, strict=True)
    )


def named(key: Key, mistakes: list[Mistake], together: bool = False) -> Verdict:
    """`together`: the mistakes were all made. Otherwise each alone explains the answer."""
    by_code = {mistake.code: mistake for mistake in mistakes}
    explained = list(by_code.values())[:_MOST_EXPLANATIONS]
    texts = [compose(mistake.feedback, key.workings) for mistake in explained]
    joint = "\n\nOn top of that: " if together else "\n\nAnother way to get this: "
    return Verdict(Status.INCORRECT, joint.join(texts), tuple(by_code))


def what_is_known(key: Key, typed: Value, sheet: Sheet) -> str | None:
    """A fact that the answer breaks. It uses the student's own answers, and never the key."""
    steps = sheet.problem.template.steps
    for clue in key.step.clues:
        if all(name in sheet.answers for name in clue.names & steps.keys()):
            scope = sheet.floats(**{TYPED: typed})
            if _holds(clue.when, scope):
                return compose(clue.feedback, key.workings, scope)
    return None


def impossibility(key: Key, typed: list[float]) -> str | None:
    low, high = key.step.possible_values
    if all(low <= x <= high for x in typed):
        return None
    if high == math.inf:
        bound = "negative" if low == 0 else f"below {low:g}"
        return f"This quantity can't be {bound}. Check the signs in your working."
    bound = f"at most {high:g}" if low == -math.inf else f"between {low:g} and {high:g}"
    return f"This quantity is always {bound}. Check your working against that."
