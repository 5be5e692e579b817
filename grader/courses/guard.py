"""Keeps the calculator from solving a problem while its timed attempt runs.

A problem is known by its lists of numbers, whatever their names and order. A request is refused
when it holds all of a running problem's lists, or nothing but some of them.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, func, or_, select

from grader.courses import clock
from grader.courses.attempts import ATTEMPTS, Attempt
from grader.problems import Problem
from grader.store import Database
from grader.store.tables.quizzes import attempts, guarded_numbers


def _numbers(value: Any) -> Iterator[str]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _numbers(item)
    else:
        yield str(value)


def _digests(given: Mapping[str, Any]) -> set[str]:
    lists = [value for value in given.values() if isinstance(value, list | tuple)]
    groups = lists or [list(given.values())]
    # An outcome of probability 0 can be added to any list without changing an answer.
    texts = (" ".join(sorted(n for n in _numbers(group) if n != "0")) for group in groups)
    return {hashlib.blake2b(text.encode(), digest_size=8).hexdigest() for text in texts}


def protect(connection: Connection, attempt: Attempt, problems: Sequence[Problem]) -> None:
    rows = [
        {"attempt_id": attempt.id, "position": position, "digest": digest, "lists": len(digests)}
        for position, digests in enumerate(_digests(problem.given) for problem in problems)
        for digest in digests
    ]
    connection.execute(guarded_numbers.insert(), rows)


def lift(connection: Connection, attempt: Attempt) -> None:
    connection.execute(guarded_numbers.delete().filter_by(attempt_id=attempt.id))


def is_guarded(database: Database, given: Mapping[str, Any]) -> bool:
    digests, guarded = _digests(given), guarded_numbers.c
    matching = (
        select(guarded.attempt_id)
        .where(guarded.digest.in_(digests))
        .group_by(guarded.attempt_id, guarded.position, guarded.lists)
        .having(or_(func.count() == guarded.lists, func.count() == len(digests)))
    )
    now = clock.now()
    with database.read() as connection:
        rows = connection.execute(ATTEMPTS.where(attempts.c.id.in_(matching))).all()
    return any(Attempt.from_row(row).is_open_at(now) for row in rows)
