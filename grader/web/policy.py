"""Where accounts and quizzes have a say in open practice."""

from grader.marking import Report
from grader.problems import Problem
from grader.web.answers import Answer


class PracticePolicy:
    """Anyone may practise with any numbers, and progress stays in the browser.

    The instructor's side replaces `services().policy` with a subclass.
    """

    def admit(self) -> None:
        """Raise an HTTP error if the current request may not use open pages and routes."""

    def vet_pinned(self) -> None:
        """Raise an HTTP error if the calculator and pinned values are closed to this request."""

    def load_progress(self) -> str | None:
        """The signed-in student's saved progress, "" if none yet; None for a visitor."""
        return None

    def save_progress(self, text: str) -> None:
        """Keep the signed-in student's progress. Never called for a visitor."""

    def record(self, problem: Problem, answers: dict[str, Answer], report: Report) -> None:
        """Take note of answers that were checked on a practice page."""
