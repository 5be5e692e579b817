"""Vectors and tables in systems that mark each box alone.

A wrong method often gets some cells right, and must earn nothing for them.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from grader.export.controls import Number, Part, Trap
from grader.export.drawing import UnfitError
from grader.export.ranges import Range
from grader.problems import Step
from grader.problems.tolerance import around, radius, with_roundings

_OPERATIONS = {"minus": -1, "plus": 1}
_ADAPTATION = "one number made from two of its values is asked for"


def without_marks_for_mistakes(step: Step, part: Part) -> Part:
    """Only the cells that show every known mistake carry marks. With none, two are combined."""
    numbers = [control for control in part.controls if isinstance(control, Number)]
    hiding = frozenset(at for at, number in enumerate(numbers) if not number.shows_every_mistake)
    if not hiding:
        return part
    if len(hiding) < len(numbers):
        notes = [part.adaptation, "the cells that a known mistake gets right carry no marks"]
        return replace(part, unmarked=hiding, adaptation="; ".join(filter(None, notes)))
    for pair in pairs_of_cells(part):
        if all(isinstance(c, Number) and c.shows_every_mistake for c in pair.controls):
            return pair
    raise UnfitError(step.id, "a known mistake would earn some of its marks")


def pairs_of_cells(part: Part) -> Iterator[Part]:
    """Each way to ask for one number that is the difference or the sum of two cells."""
    finite = [
        (part.cell_name(at), control)
        for at, control in enumerate(part.controls)
        if isinstance(control, Number) and not control.finiteness
    ]
    for (first_name, first), (second_name, second) in combinations(finite, 2):
        for word, sign in _OPERATIONS.items():
            key = _combined(first.key, second.key, sign)
            traps = [
                Trap(_combined(one.range, other.range, sign), one.feedback)
                for one, other in zip(first.traps, second.traps, strict=True)
            ]
            asked = f"the value for {first_name} {word} that for {second_name}"
            if not key.holds(0):  # That could be guessed.
                yield Part([Number(key, traps)], f"Give only one number: {asked}.", _ADAPTATION)


def _combined(first: Range, second: Range, sign: int) -> Range:
    """Wide enough for both values to be rounded, and then their combination."""
    if not (first.is_finite and second.is_finite):
        return Range.covering(math.inf, 0)
    centre, margin = first.centre + sign * second.centre, first.margin + second.margin
    span = around(float(centre), float(margin))
    return Range.covering(span[0], radius(with_roundings(span) if margin else span))
