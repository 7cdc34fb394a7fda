"""A delivery knows that a send may have gone out without being recorded."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("deliveries", sa.Column("unsure_since", sa.Double))
