"""What an LMS link needs to last for several terms. Every mark is queued again."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _flag(name: str, *, value: bool = False) -> sa.Column[bool]:
    default = sa.true() if value else sa.false()
    return sa.Column(name, sa.Boolean, nullable=False, server_default=default)


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, server_default="0")


def _key(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    _add_columns()
    op.create_table("lti_lendable_quizzes", _key("quiz_id", "quizzes.id"))
    op.create_table(
        "lti_loans", _key("context_id", "lti_contexts.course_id"), _key("quiz_id", "quizzes.id")
    )
    op.execute(
        "INSERT INTO lti_loans (context_id, quiz_id) SELECT DISTINCT context_id, quiz_id "
        "FROM lti_links JOIN quizzes ON quizzes.id = quiz_id WHERE course_id != context_id"
    )
    op.execute(
        "UPDATE courses SET has_time_zone = false "
        "WHERE time_zone = 'UTC' AND id IN (SELECT course_id FROM lti_contexts)"
    )
    # Canvas answered 200 to scores that it did not keep, so no confirmation can be trusted.
    op.execute(
        "UPDATE lti_outbox SET revision = revision + 1, state = 'pending', due_at = 0, tries = 0, "
        "cause = NULL, confirmed = NULL"
    )


def _add_columns() -> None:
    op.add_column("courses", _flag("has_time_zone", value=True))
    op.add_column("lti_platforms", sa.Column("token_audience", sa.Text))
    op.add_column("lti_platforms", _flag("removed"))
    for name in ("site_id", "product", "copied_from", "succeeded_by"):
        op.add_column("lti_contexts", sa.Column(name, sa.Text))
    for name in ("starts_at", "term_starts_at"):
        op.add_column("lti_contexts", sa.Column(name, sa.Double))
    op.add_column("lti_contexts", _flag("copied_whole"))
    op.add_column("lti_contexts", sa.Column("days_moved", sa.Integer))
    op.add_column("lti_subjects", _flag("held_as_assistant"))
    op.add_column("lti_subjects", sa.Column("editor_at", sa.Double))
    op.add_column("lti_links", sa.Column("lms_due_at", sa.Double))
    op.add_column(
        "lti_links", sa.Column("paused_until", sa.Double, nullable=False, server_default="0")
    )
    op.add_column("lti_links", _count("failures"))
    op.add_column("lti_outbox", _count("handed_in"))
    op.add_column("lti_outbox", _flag("dismissed"))
