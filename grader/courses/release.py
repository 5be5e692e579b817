"""What a student may be shown of an attempt, and when."""

from dataclasses import dataclass

from grader.courses import clock
from grader.courses.attempts import Attempt
from grader.courses.sitting import finish
from grader.courses.timing import last_closing
from grader.courses.verdicts import Verdicts, concealed
from grader.store import Database


@dataclass(frozen=True)
class Release:
    feedback: bool  # Verdicts and marks.
    solutions: bool

    def shown(self, verdicts: Verdicts) -> Verdicts:
        return verdicts if self.feedback else concealed(verdicts)


def release_of(database: Database, attempt: Attempt) -> Release:
    """What may be shown now.

    An attempt that has run out of time is finished for good before anything new is shown, so that
    a later extension cannot reopen it to a student who has seen the key.
    """
    rules = attempt.quiz.rules
    at_once = rules.feedback == "at_once"
    if attempt.is_open:
        return Release(feedback=at_once, solutions=False)
    reached = {"at_once", "after_attempt"}
    if attempt.quiz.released:
        reached |= {"after_close", "on_release"}
    elif "after_close" in (rules.feedback, rules.solutions) and _has_closed(database, attempt):
        reached.add("after_close")
    solutions = rules.solutions in reached
    release = Release(feedback=solutions or rules.feedback in reached, solutions=solutions)
    if release != Release(feedback=at_once, solutions=False):
        finish(database, attempt)
    return release


def _has_closed(database: Database, attempt: Attempt) -> bool:
    """Whether the quiz has closed for the last student."""
    quiz, now = attempt.quiz, clock.now()
    if quiz.closes_at is None or now <= quiz.closes_at:
        return False
    with database.read() as connection:
        last = last_closing(connection, quiz)
    return last is not None and now > last
