"""What differs between SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from grader.errors import InputError, missing_extra
from grader.settings import Settings
from grader.store.database import Database, StorageError

WAIT_SECONDS = 20


def open_database(settings: Settings) -> Database:
    """The site's database, created or brought up to date if need be."""
    database = connect(settings)
    database.migrate()
    return database


def connect(settings: Settings) -> Database:
    if settings.database_url is None:
        return Sqlite(settings.sqlite_file)
    try:
        url = make_url(settings.database_url)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return Postgres(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return Sqlite(Path(url.database))
    raise InputError("GRADER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.")


class Postgres(Database):
    _BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ"

    def __init__(self, url: URL) -> None:
        try:
            super().__init__(
                url.set(drivername="postgresql+psycopg"),
                # A read in a transaction costs two more round trips, and its rollback makes
                # psycopg forget its prepared statements.
                isolation_level="AUTOCOMMIT",
                pool_pre_ping=True,
                pool_timeout=WAIT_SECONDS,
                connect_args={"connect_timeout": 5, "tcp_user_timeout": WAIT_SECONDS * 1000},
            )
        except ImportError as error:
            raise missing_extra("PostgreSQL", "postgres") from error

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its side files the same mode.
        self._path = path
        self._inode = path.stat().st_ino
        self._writer = threading.Lock()
        super().__init__(
            URL.create("sqlite", database=str(path)),
            pool_timeout=WAIT_SECONDS,
            connect_args={"isolation_level": None, "timeout": WAIT_SECONDS},
        )
        event.listen(self.engine, "connect", self._configure)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        self._check_file()
        with super().read() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self.read() as connection, self._writer:
            driver = connection.connection.driver_connection
            assert driver is not None
            connection.begin()
            try:
                _insist(driver, "BEGIN IMMEDIATE")
                yield connection
                self._check_file()
                connection.commit()
            finally:
                connection.rollback()

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def _configure(self, driver: sqlite3.Connection, _record: object) -> None:
        _insist(driver, "PRAGMA journal_mode = WAL")
        driver.execute("PRAGMA synchronous = FULL")
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA secure_delete = ON")  # A deleted student leaves no readable page.

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and all of it would be lost."""
        with suppress(FileNotFoundError):
            if self._path.stat().st_ino == self._inode:
                return
        raise StorageError("The database file was removed or replaced while in use.")


def _insist(driver: sqlite3.Connection, statement: str) -> None:
    """Runs a statement that needs the write lock.

    SQLite's own wait backs off to 100 ms between tries, which starves a worker beside a busy one.
    """
    deadline = time.monotonic() + WAIT_SECONDS
    driver.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                driver.execute(statement)
                return
            except sqlite3.DatabaseError as error:
                busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > deadline:
                    raise StorageError(f"The database cannot be used: {error}") from error
            time.sleep(0.0003)
    finally:
        driver.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
