"""A destination may belong to a person, and a session names its device."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("destinations", sa.Column("person_id", sa.Text))
    op.add_column("passes", sa.Column("device", sa.Text))
    # Each was a cookie alone, which browsers also sent to other ports.
    op.execute("DELETE FROM passes WHERE kind = 'session'")
