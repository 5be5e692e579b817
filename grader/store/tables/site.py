"""What all servers of one site share, whatever the course."""

from sqlalchemy import Double, Table

from grader.store.tables.base import metadata, required

secrets = Table(
    "secrets",
    metadata,
    required("name", primary_key=True),
    required("value"),
)

template_versions = Table(
    "template_versions",
    metadata,
    required("version", primary_key=True),  # The content hash.
    required("template_id"),
    required("frozen"),
)

# The version of each of the site's templates that was loaded last, even if its file has gone.
site_templates = Table(
    "site_templates",
    metadata,
    required("template_id", primary_key=True),
    required("version"),
)

WORKER_BEAT_SECONDS = 1

# The worker processes that are running. Each rewrites its row at every beat.
workers = Table(
    "workers",
    metadata,
    required("id", primary_key=True),
    required("handled_until", Double),
    required("reported_at", Double),
)
