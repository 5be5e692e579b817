"""From the record to marks. Every change of a student's total passes through `settle`."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from grader.bank.quiz import Counted
from grader.courses.outbox import note_change
from grader.courses.quizzes import CourseQuiz
from grader.store import Database
from grader.store.tables.quizzes import attempts, grades, issued_problems

_THE_GRADE = (grades.c.quiz_id == bindparam("quiz")) & (grades.c.member_id == bindparam("member"))
_LOCK = select(grades.c.points).where(_THE_GRADE).with_for_update()
_SET_TOTAL = (
    grades.update()
    .where(_THE_GRADE, grades.c.points.is_distinct_from(bindparam("total")))
    .values(points=bindparam("total"))
)
_PROBLEMS = (
    select(attempts.c.number, *issued_problems.c["points", "score", "override"])
    .join_from(attempts, issued_problems)
    .where(attempts.c.quiz_id == bindparam("quiz"), attempts.c.member_id == bindparam("member"))
    .order_by(attempts.c.number, issued_problems.c.position)
)


def counted(scores: Sequence[float], rule: Counted) -> float:
    """The one of these tries or attempts, oldest first, that counts."""
    return max(scores) if rule == "best" else scores[-1]


def earned(points: float, score: float | None, override: float | None) -> float:
    """The points that one problem brings."""
    return points * (score or 0) if override is None else override


def open_grade(
    database: Database, connection: Connection, quiz: CourseQuiz, member_id: str
) -> None:
    """Like `lock_grade`, for a student who may not have a row yet."""
    row = {"quiz_id": quiz.id, "member_id": member_id}
    connection.execute(database.insert(grades).on_conflict_do_nothing(), row)
    lock_grade(connection, quiz, member_id)


def lock_grade(connection: Connection, quiz: CourseQuiz, member_id: str) -> None:
    """Holds back every other change to this student's record until the transaction ends."""
    if connection.dialect.name != "sqlite":  # SQLite has one writer at a time anyway.
        connection.execute(_LOCK, {"quiz": quiz.id, "member": member_id})


def settle(connection: Connection, quiz: CourseQuiz, member_id: str) -> None:
    """Derives the student's total, in the transaction that changed their locked record."""
    student = {"quiz": quiz.id, "member": member_id}
    by_attempt: dict[int, float] = defaultdict(float)
    for number, *marks in connection.execute(_PROBLEMS, student):
        by_attempt[number] += earned(*marks)
    total = round(counted(list(by_attempt.values()), quiz.rules.counted_attempt), 6)
    if connection.execute(_SET_TOTAL, {**student, "total": total}).rowcount:
        note_change(connection, quiz.id, member_id)
