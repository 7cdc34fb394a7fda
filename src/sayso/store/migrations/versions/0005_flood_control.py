"""Flood control, the mute, and each destination's reminder clock and health."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("destinations", sa.Column("checked_at", sa.Double))
