"""The quiz file, which drives the site, the API and every export."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from grader.bank import Template
from grader.bank.documents import validate
from grader.bank.yamlfile import DocumentError, read_yaml
from grader.errors import InputError, suggestion

MAX_PROBLEMS = 100
MAX_MINUTES = 7 * 24 * 60

Unit = Literal["nats", "bits"]
Counted = Literal["best", "last"]


def parse_moment(text: Any) -> Any:
    """A date with its time of day. A date alone could mean either end of that day."""
    if text is None or isinstance(text, datetime):
        return text
    if not isinstance(text, str) or not re.match(r"2\d{3}-\d\d-\d\d[ T]\d\d:\d\d", text.strip()):
        raise ValueError("write the date and the time of day, as in 2027-03-15 17:00")
    return datetime.fromisoformat(text.strip())


Moment = Annotated[datetime | None, BeforeValidator(parse_moment)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Entry(_Section):
    """`count` problems from one template, each worth `points`."""

    template: str = Field(min_length=1, max_length=100)
    count: int = Field(1, ge=1, le=MAX_PROBLEMS)
    points: float = Field(1, ge=0, le=1000, allow_inf_nan=False)
    unit: Unit | None = Field(None, description="Replaces the quiz's unit.")


@dataclass(frozen=True)
class Slot:
    """One problem of a quiz, before its numbers are drawn."""

    entry: int  # Index in `Quiz.problems`.
    template: Template
    points: float
    unit: Unit
    no_calculator: bool


class Quiz(_Section):
    """A quiz. Times without an offset are in the course's time zone."""

    title: str = Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")
    instructions: str = Field("", max_length=10_000, description="Markdown, with $LaTeX$.")
    unit: Unit = "nats"
    no_calculator: bool = Field(False, description="Draw numbers that can be worked by hand.")
    tries: int = Field(3, ge=1, le=1000, description="Marked submissions a problem.")
    attempts: int = Field(1, ge=1, le=100, description="Sittings a student.")
    counted_try: Counted = "best"
    counted_attempt: Counted = "best"
    opens: Moment = None
    closes: Moment = None
    time_limit: int | None = Field(None, ge=1, le=MAX_MINUTES, description="In minutes.")
    hints: bool = False
    feedback: Literal["at_once", "after_attempt", "after_close", "on_release"] = "at_once"
    solutions: Literal["after_attempt", "after_close", "on_release", "never"] = "after_close"
    problems: list[Entry] = Field(min_length=1, max_length=MAX_PROBLEMS)

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.length > MAX_PROBLEMS:
            raise ValueError(f"a quiz holds at most {MAX_PROBLEMS} problems, not {self.length}")
        return self

    @property
    def length(self) -> int:
        return sum(entry.count for entry in self.problems)

    @property
    def max_points(self) -> float:
        return round(sum(entry.count * entry.points for entry in self.problems), 6)

    def slots(self, bank: Mapping[str, Template]) -> list[Slot]:
        """Every problem in order. Refuses a template that is unknown or cannot be asked so."""
        return [
            self._slot(index, entry, bank)
            for index, entry in enumerate(self.problems)
            for _ in range(entry.count)
        ]

    def _slot(self, index: int, entry: Entry, bank: Mapping[str, Template]) -> Slot:
        if objection := self.objection_to(entry, bank):
            raise InputError(f"problems.{index}.template: {objection}")
        unit = entry.unit or self.unit
        return Slot(index, bank[entry.template], entry.points, unit, self.no_calculator)

    def objection_to(self, entry: Entry, bank: Mapping[str, Template]) -> str | None:
        if entry.template not in bank:
            return f"there is no template '{entry.template}'.{suggestion(entry.template, bank)}"
        if self.no_calculator and not bank[entry.template].has_no_calculator:
            return f"'{entry.template}' has no version without a calculator."
        return None


def parse_quiz(
    text: str | bytes, source: str = "quiz.yaml", bank: Mapping[str, Template] | None = None
) -> Quiz:
    """The quiz in a file's text. Faults are given by line; with `bank`, unknown templates too."""
    document = read_yaml(text, source)
    quiz = validate(document, Quiz)
    faults = [
        document.fault(("problems", index, "template"), f"template: {objection}")
        for index, entry in enumerate(quiz.problems)
        if bank is not None and (objection := quiz.objection_to(entry, bank))
    ]
    if faults:
        raise DocumentError(faults)
    return quiz


def quiz_text(quiz: Quiz) -> str:
    """The file that `parse_quiz` reads back as this quiz, without settings left at the default."""
    document = quiz.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True)
