"""Keeps the calculator from solving a problem while its timed attempt runs."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from grader.courses.attempts import ATTEMPTS, Attempt
from grader.courses.fingerprints import fingerprints
from grader.problems import Problem
from grader.store import Database
from grader.store.tables.quizzes import attempts, guarded_numbers


def protect(connection: Connection, attempt: Attempt, problems: Sequence[Problem]) -> None:
    rows = [
        {"attempt_id": attempt.id, "position": position, "digest": digest}
        for position, problem in enumerate(problems)
        for digest in fingerprints(problem.given, problem.given)
    ]
    if rows:
        connection.execute(guarded_numbers.insert(), rows)


def lift(connection: Connection, attempt: Attempt) -> None:
    connection.execute(guarded_numbers.delete().filter_by(attempt_id=attempt.id))


def is_guarded(database: Database, problem: Problem) -> bool:
    """Only pinned values count. Those drawn beside them match a running problem's by chance."""
    digests = fingerprints(problem.given, problem.variant.pinned)
    matching = select(guarded_numbers.c.attempt_id).where(guarded_numbers.c.digest.in_(digests))
    with database.read() as connection:
        rows = connection.execute(ATTEMPTS.where(attempts.c.id.in_(matching))).all()
    return any(Attempt.from_row(row).is_open for row in rows)
