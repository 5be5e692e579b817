"""Which revision of each of a course's own templates holds now."""

from sqlalchemy import Connection, bindparam, func, select, tuple_

from grader.store.tables.library import template_revisions

MAX_TEMPLATES = 100  # A course's own. All of them fit in the archive's cache.

_revision = template_revisions.c
_OF_COURSE = _revision.course_id == bindparam("course")
_LAST = select(_revision.template_id, func.max(_revision.number)).where(_OF_COURSE)
IS_CURRENT = (
    _OF_COURSE
    & tuple_(_revision.template_id, _revision.number).in_(_LAST.group_by(_revision.template_id))
    & _revision.version.is_not(None)
)
_VERSIONS = select(_revision.template_id, _revision.version).where(IS_CURRENT)


def own_versions(connection: Connection, course_id: str) -> dict[str, str]:
    """By template id."""
    rows = connection.execute(_VERSIONS, {"course": course_id})
    return {row.template_id: row.version for row in rows}
