"""Every table. A module listed here is migrated, backed up and restored."""

from grader.store.tables import lti, people, quizzes, site
from grader.store.tables.base import metadata, new_id

__all__ = ["lti", "metadata", "new_id", "people", "quizzes", "site"]
