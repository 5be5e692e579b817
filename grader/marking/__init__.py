"""Verdicts, diagnosis, follow-through and scores."""

from grader.marking.grading import grade
from grader.marking.report import Report, Status, StepReport

__all__ = ["Report", "Status", "StepReport", "grade"]
