"""What Moodle, Canvas and QTI players can all mark: a number in a range, and a choice."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from grader.export.ranges import Range


class Alternative(NamedTuple):
    text: str  # Markdown, as is the feedback.
    right: bool
    feedback: str = ""


@dataclass(frozen=True)
class Choice:
    alternatives: list[Alternative]
    multiple: bool = False


class Trap(NamedTuple):
    """Where a known mistake leads."""

    range: Range
    feedback: str


@dataclass(frozen=True)
class Number:
    """Every number of a step has a trap for each of the step's mistakes, in the same order."""

    key: Range
    traps: list[Trap]
    finiteness: Choice | None = None  # Asked beside the box, where the answer may be infinite.

    @property
    def telling_traps(self) -> list[Trap]:
        """Those that a finite number typed into this box alone reveals."""
        finite = (trap for trap in self.traps if trap.range.is_finite)
        return [trap for trap in finite if not self.key.holds(trap.range.centre)]


Control: TypeAlias = Number | Choice


@dataclass(frozen=True)
class Part:
    """A step as it is asked: one control, or one for each cell, row by row."""

    controls: list[Control]
    instruction: str = ""  # Follows the step's prompt.
    adaptation: str = ""  # Tells the instructor how this differs from the step.
    labels: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
