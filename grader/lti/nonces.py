"""Values that are good once, on whichever server asks first."""

from grader.courses import clock
from grader.store import Database
from grader.store.tables.lti import used_nonces

_MARGIN_SECONDS = 3600  # Servers' clocks differ.


def spend(database: Database, nonce: str, expires_at: float) -> bool:
    """False if it has been spent before."""
    row = {"nonce": nonce, "expires_at": expires_at + _MARGIN_SECONDS}
    insert = database.insert(used_nonces).on_conflict_do_nothing()
    with database.write() as connection:
        connection.execute(used_nonces.delete().where(used_nonces.c.expires_at < clock.now()))
        added = connection.execute(insert.execution_options(preserve_rowcount=True), row)
        return bool(added.rowcount)
