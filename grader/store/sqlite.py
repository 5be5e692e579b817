"""The database in a SQLite file. It uses nothing newer than SQLite 3.34, which RHEL 9 has."""

import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Table, event
from sqlalchemy.dialects import sqlite

from grader.store.database import WAIT_SECONDS, Database, StorageError


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its side files the same mode.
        self.path = path.resolve()
        self._inode = path.stat().st_ino
        self._writers = _WriteLock(self.path)
        super().__init__(
            URL.create("sqlite", database=str(path)),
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
        with self.read() as connection, self._writers.held():
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                self._check_file()
                connection.commit()
            finally:
                connection.rollback()

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def is_in_use(self) -> bool:
        """Every open connection holds a shared lock on the file, even if the file is damaged."""
        self.close()
        with closing(sqlite3.connect(self.path, timeout=0)) as probe:
            try:
                probe.execute("PRAGMA locking_mode = EXCLUSIVE")
                probe.execute("BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError as error:
                return _is_busy(error)
        return False

    def is_sound(self) -> bool:
        with suppress(StorageError), self.read() as connection:
            return connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
        return False

    def close(self) -> None:
        super().close()
        self._writers.close()

    def _configure(self, driver: sqlite3.Connection, _record: object) -> None:
        _insist(driver, "PRAGMA journal_mode = WAL", time.monotonic() + WAIT_SECONDS)
        driver.execute("PRAGMA synchronous = FULL")
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA secure_delete = ON")  # A deleted student leaves no readable page.

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and all of it would be lost."""
        with suppress(FileNotFoundError):
            if self.path.stat().st_ino == self._inode:
                return
        raise StorageError("The database file was removed or replaced while in use.")


class _WriteLock:
    """Lets one thread of one process write at a time, up to the end of its checkpoint.

    SQLite checkpoints after it has given up its own lock. Before 3.51.3, a commit at that instant
    can be lost, and corrupt the file (sqlite.org/wal.html, "The WAL-Reset Bug"). This lock is a
    transaction on an empty database beside the real one, which works wherever SQLite does.
    """

    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}-lock")
        with suppress(FileExistsError):
            self._path.touch(mode=database.stat().st_mode & 0o777, exist_ok=False)
            copy_owner(database, self._path)
        self._threads = threading.Lock()
        self._file: sqlite3.Connection | None = None

    @contextmanager
    def held(self) -> Iterator[None]:
        deadline = time.monotonic() + WAIT_SECONDS
        if not self._threads.acquire(timeout=WAIT_SECONDS):
            raise StorageError("The database is too busy.")
        try:
            file = self._file = self._file or self._open()
            _insist(file, "BEGIN IMMEDIATE", deadline)
            try:
                yield
            finally:
                file.rollback()
        finally:
            self._threads.release()

    def _open(self) -> sqlite3.Connection:
        try:
            file = sqlite3.connect(self._path, 0, isolation_level=None, check_same_thread=False)
            file.execute("PRAGMA journal_mode = MEMORY")
        except sqlite3.DatabaseError as error:
            raise StorageError(f"{self._path} cannot be used: {error}") from error
        return file

    def close(self) -> None:
        with self._threads:
            if self._file:
                self._file.close()
            self._file = None


def copy_owner(source: Path, target: Path) -> None:
    """A file that root makes for a server must be the server's own."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = source.stat()
        os.chown(target, owner.st_uid, owner.st_gid)


def _is_busy(error: sqlite3.DatabaseError) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")


def _insist(driver: sqlite3.Connection, statement: str, deadline: float) -> None:
    """SQLite's own wait backs off to 100 ms a try, which starves a worker beside a busy one."""
    while True:
        try:
            driver.execute(statement)
            return
        except sqlite3.DatabaseError as error:
            if not _is_busy(error) or time.monotonic() > deadline:
                raise StorageError(f"The database cannot be used: {error}") from error
        time.sleep(0.0003)
