"""Everything in one file, which either kind of database can load.

The file is gzipped JSON lines: a header that counts each table's rows, then batches of those rows.
It holds no SQL.
"""

import gzip
import json
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from alembic.migration import MigrationContext
from sqlalchemy import func, select

from grader.store.database import Database
from grader.store.tables import metadata, site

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
    tables = [table for table in metadata.sorted_tables if table is not site.workers]
    with database.snapshot() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        counts = {t.name: connection.scalar(select(func.count()).select_from(t)) for t in tables}
        yield {"format": FORMAT, "revision": revision, "counts": counts}
        for table in tables:
            result = connection.execute(select(table).execution_options(yield_per=_BATCH))
            for rows in result.partitions():
                batch = [tuple(row) for row in rows]
                yield {"table": table.name, "columns": table.columns.keys(), "rows": batch}
