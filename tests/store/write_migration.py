"""Writes a migration from the tables: `python -m tests.store.write_migration 0002 add_a_column`.

Naming a revision that exists writes it afresh, which is safe only until it has been released.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext

from grader.store.database import MIGRATIONS
from grader.store.sqlite import Sqlite
from grader.store.tables import metadata

MODULE = '''"""{title}."""

import sqlalchemy as sa
from alembic import op

revision = {revision!r}
down_revision = {previous!r}


def upgrade() -> None:
{operations}
'''


def operations_since(previous):
    with TemporaryDirectory() as folder:
        database = Sqlite(Path(folder, "scratch.sqlite3"))
        if previous:
            database.migrate(previous)
        with database.read() as connection:
            changes = produce_migrations(MigrationContext.configure(connection), metadata)
        database.close()
    code = render_python_code(changes.upgrade_ops, render_as_batch=previous is not None)
    return "\n".join(line for line in code.splitlines() if "# ###" not in line)


def main(revision, name):
    previous = f"{int(revision) - 1:04}" if int(revision) > 1 else None
    path = MIGRATIONS / "versions" / f"v{revision}_{name}.py"
    title = name.replace("_", " ").capitalize()
    operations = operations_since(previous)
    path.write_text(
        MODULE.format(title=title, revision=revision, previous=previous, operations=operations)
    )
    subprocess.run([sys.executable, "-m", "ruff", "format", path], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
