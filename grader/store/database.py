"""Opening the database, and its transactions."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Table, create_engine, exc, func, select
from sqlalchemy.dialects import postgresql, sqlite

from grader.errors import InputError
from grader.store.tables import site

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x67726164  # Any number that all servers agree on.


class StorageError(OSError):
    """The database is full, gone or unreachable. Nothing may be acknowledged."""


class Database(ABC):
    """A database whose `write` blocks are on disk when they end."""

    _BEGIN_SNAPSHOT = "BEGIN"

    def __init__(self, url: URL, **options: Any) -> None:
        self.engine = create_engine(
            url, pool_size=12, max_overflow=20, hide_parameters=True, **options
        )

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement sees what is committed by then."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.DataError as error:
            raise InputError(f"This text cannot be stored: {error.orig}") from error
        except exc.IntegrityError as error:
            raise InputError("Someone else changed this at the same moment. Try again.") from error
        except exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StorageError(f"The database cannot be used: {cause}") from error
        except exc.TimeoutError as error:
            raise StorageError("The database is too busy.") from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that sees one moment throughout, and can stream long results."""
        with self.read() as connection:
            connection.exec_driver_sql(self._BEGIN_SNAPSHOT)
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction. Keep it short, and open no other inside it."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection
            connection.commit()

    @abstractmethod
    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""

    def secret(self, name: str) -> bytes:
        """32 random bytes, made on first use and the same on every server."""
        stored = select(site.secrets.c.value).where(site.secrets.c.name == name)
        with self.read() as connection:
            value = connection.scalar(stored)
        if value is None:
            with self.write() as connection:
                row = {"name": name, "value": secrets.token_hex(32)}
                connection.execute(self.insert(site.secrets).on_conflict_do_nothing(), row)
                value = connection.execute(stored).scalar_one()
        return bytes.fromhex(value)

    def migrate(self, revision: str = "head") -> None:
        """Brings the schema up to date in one transaction, while other starting servers wait."""
        with self.write() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            upgrade(connection, revision)

    def close(self) -> None:
        self.engine.dispose()


def upgrade(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise StorageError(
            "This data was written by a newer version of entropy-grader. Install that version."
        ) from error
