"""What all course logic works with."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from sqlalchemy import Column, Row, Table

from grader.bank import Template
from grader.courses.library.current import CourseTemplates, left_behind, own_versions
from grader.errors import InputError
from grader.store import Database
from grader.store.archive import Archive

MAX_TEXT = 200

AnyRow = Row[*tuple[Any, ...]]


class ConflictError(InputError):
    """A well-formed request that the present state forbids, such as an answer after the close."""


@dataclass(frozen=True)
class Campus:
    database: Database
    bank: Mapping[str, Template]
    archive: Archive

    def templates(self, course_id: str) -> Mapping[str, Template]:
        """The current version of every template that this course's quizzes may use."""
        with self.database.read() as connection:
            return CourseTemplates(self.bank, own_versions(connection, course_id), self.archive)

    def servable_templates(self, course_id: str) -> Mapping[str, Template]:
        """Those, and the stored versions on which quizzes that were made earlier can go on."""
        with self.database.read() as connection:
            versions = left_behind(connection, self.bank) | own_versions(connection, course_id)
        return CourseTemplates(self.bank, versions, self.archive)


@cache
def columns(record: type[Any], table: Table) -> tuple[Column[Any], ...]:
    """The columns that fill a dataclass, in the order of its fields."""
    return tuple(table.c[field.name] for field in fields(record))


def one_line(what: str, text: str, limit: int = MAX_TEXT) -> str:
    """A name, title or reason, with its spaces tidied."""
    tidy = " ".join(text.split())
    if not tidy:
        raise InputError(f"{what} is empty.")
    if len(tidy) > limit:
        raise InputError(f"{what} is longer than {limit:,} characters.")
    if any(character < " " for character in tidy):
        raise InputError(f"{what} holds a control character.")
    if any(unicodedata.category(character) == "Cs" for character in tidy):
        raise InputError(f"{what} is not valid UTF-8.")
    return tidy
