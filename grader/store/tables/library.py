"""The templates that a course's staff write for it."""

from sqlalchemy import Double, Integer, Table

from grader.store.tables.base import metadata, optional, owner, required

# Append-only. A template's last revision holds.
template_revisions = Table(
    "template_revisions",
    metadata,
    owner("course_id", "courses.id", primary_key=True),
    required("template_id", primary_key=True),
    required("number", Integer, primary_key=True),
    optional("version"),  # In `template_versions`. NULL: the template was withdrawn.
    required("text"),
    required("author"),
    required("created_at", Double),
)
