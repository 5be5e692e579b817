"""A marking report as the record keeps it: plain JSON, which any later version can read."""

from typing_extensions import TypedDict

from grader.marking import Report, StepReport


class StepVerdict(TypedDict):
    id: str
    status: str  # One of the engine's, or "unmarked" where no verdict may be given.
    score: float | None
    feedback: str
    mistakes: list[str]
    read_as: str | None
    cells: list[str]
    credited: bool


class Verdicts(TypedDict):
    score: float | None
    steps: dict[str, StepVerdict]


def verdicts_of(report: Report) -> Verdicts:
    return {"score": report.score, "steps": {id: _step(step) for id, step in report.steps.items()}}


def _step(step: StepReport) -> StepVerdict:
    return {
        "id": step.id,
        "status": str(step.status),
        "score": step.score,
        "feedback": step.feedback,
        "mistakes": list(step.mistakes),
        "read_as": step.read_as,
        "cells": [str(cell) for cell in step.cells],
        "credited": step.credited,
    }


def concealed(verdicts: Verdicts) -> Verdicts:
    """Only how the answers were read, which never depends on the key."""
    steps = {id: _concealed(step) for id, step in verdicts["steps"].items()}
    return {"score": None, "steps": steps}


def _concealed(step: StepVerdict) -> StepVerdict:
    status = step["status"] if step["status"] in ("blank", "unreadable") else "unmarked"
    return {
        "id": step["id"],
        "status": status,
        "score": None,
        "feedback": step["feedback"] if status == "unreadable" else "",
        "mistakes": [],
        "read_as": step["read_as"],
        "cells": [cell if cell == "unreadable" else "unmarked" for cell in step["cells"]],
        "credited": False,
    }
