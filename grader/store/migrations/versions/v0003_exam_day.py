"""A student's own terms, the time of a draft and why an attempt finished; no fingerprints."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.drop_table("guarded_numbers")
    op.add_column("attempts", sa.Column("finished_by", sa.Text()))
    op.add_column("grades", sa.Column("opens_at", sa.Double()))
    op.add_column("grades", sa.Column("more_minutes", sa.Integer()))
    op.add_column("grades", sa.Column("more_attempts", sa.Integer()))
    op.add_column("issued_problems", sa.Column("typed_at", sa.Double()))
