"""What staff decide for one student: a changed mark, an excuse, a later closing time."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from grader.courses import clock
from grader.courses.attempts import THE_PROBLEM, Attempt, problem_at
from grader.courses.campus import columns, one_line
from grader.courses.marks import lock_grade, open_grade, settle
from grader.courses.members import Member
from grader.courses.outbox import note_change
from grader.courses.quizzes import CourseQuiz
from grader.errors import InputError
from grader.store import Database
from grader.store.tables.quizzes import grades, issued_problems, overrides

MAX_REASON = 2000


@dataclass(frozen=True)
class Override:
    position: int
    points: float | None  # None: back to the automatic mark.
    author: str
    reason: str
    created_at: float


def overrides_of(connection: Connection, attempt: Attempt) -> list[Override]:
    query = select(*columns(Override, overrides)).filter_by(attempt_id=attempt.id)
    return [Override(*row) for row in connection.execute(query.order_by(overrides.c.number))]


def override_mark(
    database: Database,
    attempt: Attempt,
    position: int,
    points: float | None,
    author: Member,
    reason: str,
) -> None:
    """Replaces a problem's automatic mark or, with no points, goes back to it."""
    row = {
        "attempt_id": attempt.id,
        "position": position,
        "points": points,
        "author": author.name,
        "reason": one_line("The reason", reason, MAX_REASON),
        "created_at": clock.now(),
    }
    with database.write() as connection:
        lock_grade(connection, attempt.quiz, attempt.student.id)
        most = problem_at(connection, attempt, position).points
        if points is not None and not 0 <= points <= most:
            raise InputError(f"The mark must lie between 0 and {most:g}.")
        number = len(overrides_of(connection, attempt)) + 1
        connection.execute(overrides.insert(), {**row, "number": number})
        change = {"attempt": attempt.id, "at": position, "override": points}
        connection.execute(issued_problems.update().where(THE_PROBLEM), change)
        settle(connection, attempt.quiz, attempt.student.id)


def set_terms(
    database: Database, quiz: CourseQuiz, student: Member, *, excused: bool, closes: datetime | None
) -> None:
    """Whether a student is excused from a quiz, and until when it stays open for them alone."""
    closes_at = None
    if closes:
        clock.check_clock_time("The closing time", closes, quiz.time_zone)
        closes_at = clock.instant(closes, quiz.time_zone)
        if quiz.closes_at is None or closes_at <= quiz.closes_at:
            raise InputError("A student's own closing time must be later than the quiz's.")
    with database.write() as connection:
        open_grade(database, connection, quiz, student.id)
        change = grades.update().filter_by(quiz_id=quiz.id, member_id=student.id)
        connection.execute(change, {"excused": excused, "closes_at": closes_at})
        note_change(connection, quiz.id, student.id)
