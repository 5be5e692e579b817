"""Archived courses, the makers of invitations, and forms that were sent just now."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "courses", sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("invitations", sa.Column("made_by", sa.Text))
    op.create_table(
        "sent_forms",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("sent_at", sa.Double, nullable=False),
        sa.Column("location", sa.Text),
        sa.Column("new_pass", sa.Text),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_sent_forms")),
    )
