"""Flood control, the mute, and each destination's reminder clock and health."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("workspaces", sa.Column("muted_until", sa.Double, nullable=False, server_default="0"))
    op.add_column("wakes", sa.Column("muted_until", sa.Double))
    _partial("wakes_muted", "wakes", ["workspace_id", "muted_until"], "muted_until IS NOT NULL")

    op.add_column("destinations", sa.Column("checked_at", sa.Double))
    op.add_column("destinations", sa.Column("reminded_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("destinations", sa.Column("listening_problem", sa.Text))
    op.add_column("destinations", sa.Column("listening_failed_at", sa.Double))

    op.add_column("deliveries", sa.Column("token_id", sa.Text))
    op.add_column("deliveries", sa.Column("source", sa.Text, nullable=False, server_default=""))
    op.add_column("deliveries", sa.Column("rank", sa.Integer, nullable=False, server_default="2"))
    op.add_column("deliveries", sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false()))
    op.drop_index("deliveries_by_chat", "deliveries")
    op.create_index("deliveries_by_chat", "deliveries", ["channel", "address", "ended_at", "held"])
    op.drop_index("deliveries_due", "deliveries")
    outbox = ["channel", "address", "rank", "errand", "due_at", "attempts"]
    _partial("deliveries_due", "deliveries", outbox, "due_at IS NOT NULL")
    queue = ["destination_id", "source", "rank", "id", "token_id"]
    _partial("deliveries_held", "deliveries", queue, "held AND ended_at IS NULL")
    _partial("deliveries_of_notices", "deliveries", ["destination_id", "held", "id"], "ended_at = 0")

    op.create_table(
        "piles",
        sa.Column("destination_id", sa.Text, primary_key=True),
        sa.Column(
            "workspace_id", sa.Text, sa.ForeignKey("workspaces.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )


def _partial(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))
