"""Every table. A module listed here is migrated, backed up and restored."""

from grader.store.tables import library, lti, people, quizzes, regrades, site
from grader.store.tables.base import metadata, new_id

__all__ = ["library", "lti", "metadata", "new_id", "people", "quizzes", "regrades", "site"]
