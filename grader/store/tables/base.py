"""What every table is made of.

Ids are random text and times are seconds since the epoch. No table has a sequence, so rows move
between SQLite and PostgreSQL as they are.
"""

import secrets
from typing import Any

from sqlalchemy import Column, ForeignKey, MetaData, Text
from sqlalchemy.types import TypeEngine

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def new_id() -> str:
    return secrets.token_hex(10)


def required(name: str, kind: type[TypeEngine[Any]] = Text, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def optional(name: str, kind: type[TypeEngine[Any]] = Text, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=True, **options)


def owner(name: str, target: str, *, nullable: bool = False, **options: Any) -> Column[str]:
    """A reference to the row that this one belongs to, and is deleted with."""
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), nullable=nullable, **options)
