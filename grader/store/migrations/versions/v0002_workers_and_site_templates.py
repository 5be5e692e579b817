"""Workers and site templates."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The order in which versions were loaded was not kept. The one issued last stands in for the
# newest, and so does a template's only version. Courses' own versions are not the site's.
_LAST_GOOD_VERSIONS = """
INSERT INTO site_templates (template_id, version)
SELECT template_id, version FROM (
    SELECT v.template_id, v.version, max(a.started_at) AS last_issued,
        count(*) OVER (PARTITION BY v.template_id) AS versions,
        row_number() OVER (
            PARTITION BY v.template_id ORDER BY coalesce(max(a.started_at), 0) DESC
        ) AS place
    FROM template_versions v
    LEFT JOIN issued_problems p ON p.version = v.version
    LEFT JOIN attempts a ON a.id = p.attempt_id
    WHERE NOT EXISTS (SELECT 1 FROM template_revisions r WHERE r.version = v.version)
    GROUP BY v.template_id, v.version
) ranked
WHERE place = 1 AND (last_issued IS NOT NULL OR versions = 1)
"""


def upgrade() -> None:
    op.create_table(
        "site_templates",
        sa.Column("template_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("template_id", name=op.f("pk_site_templates")),
    )
    op.execute(_LAST_GOOD_VERSIONS)
    op.create_table(
        "workers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("handled_until", sa.Double(), nullable=False),
        sa.Column("reported_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workers")),
    )
