"""What all servers of one site share, whatever the course."""

from sqlalchemy import Table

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
