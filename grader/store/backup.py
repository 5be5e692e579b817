"""Everything in one file, which either kind of database can load.

The file is gzipped JSON lines: a header, then batches of rows by table. It holds no SQL, and
gzip's checksum exposes one that was cut short.
"""

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from alembic.migration import MigrationContext
from sqlalchemy import Connection, MetaData, select

from grader.errors import InputError
from grader.store.database import Database, upgrade
from grader.store.tables import metadata, people

FORMAT = "entropy-grader backup"
_BATCH = 1000


def write_backup(database: Database, path: Path) -> int:
    """Saves one consistent moment, and returns the number of rows. Writers are not held up."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        try:
            rows = 0
            with gzip.open(file, "wt", compresslevel=4, encoding="ascii") as lines:
                for record in _records(database):
                    lines.write(json.dumps(record) + "\n")
                    rows += len(record.get("rows", ()))
            file.flush()
            os.fsync(file.fileno())
            file.close()
            Path(file.name).replace(path)  # An older backup stays until this one is whole.
        finally:
            file.close()
            Path(file.name).unlink(missing_ok=True)
    return rows


def _records(database: Database) -> Iterator[dict[str, Any]]:
    with database.snapshot() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        yield {"format": FORMAT, "revision": revision}
        for table in metadata.sorted_tables:
            result = connection.execute(select(table).execution_options(yield_per=_BATCH))
            for rows in result.partitions():
                batch = [tuple(row) for row in rows]
                yield {"table": table.name, "columns": table.columns.keys(), "rows": batch}


def restore_backup(database: Database, path: Path, *, replace: bool = False) -> int:
    """Loads a backup of this or any earlier version, wholly or not at all."""
    try:
        with gzip.open(path, "rt", encoding="ascii") as lines, database.write() as connection:
            return _load(connection, map(json.loads, lines), replace=replace)
    except InputError:
        raise
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError) as error:
        raise InputError(f"{path} is not a whole backup. Nothing was changed.") from error


def _load(connection: Connection, records: Iterator[Any], *, replace: bool) -> int:
    header = next(records, None)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise KeyError("format")
    if not replace and connection.scalar(select(people.courses.c.id).limit(1)):
        raise InputError("This site already holds courses. Add --replace to discard them.")
    metadata.drop_all(connection)
    connection.exec_driver_sql("DELETE FROM alembic_version")
    # The rows go into the schema that wrote them, and then through the usual migrations.
    upgrade(connection, header["revision"])
    schema = MetaData()
    schema.reflect(connection)
    count = 0
    for batch in records:
        rows = [dict(zip(batch["columns"], row, strict=True)) for row in batch["rows"]]
        connection.execute(schema.tables[batch["table"]].insert(), rows)
        count += len(rows)
    upgrade(connection, "head")
    return count
