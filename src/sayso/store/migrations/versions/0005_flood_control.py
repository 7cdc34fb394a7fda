"""Flood control, the mute, and each destination's reminder clock and health."""

import json
import math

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
    op.add_column("deliveries", sa.Column("lapsed_at", sa.Double))
    _partial("deliveries_lapsed", "deliveries", ["destination_id", "lapsed_at"], "lapsed_at IS NOT NULL")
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
    _mark_held_wakes()


def _mark_held_wakes() -> None:
    """Quiet hours used to move only a wake's first step, so its deadline could pass before it rang."""
    connection = op.get_bind()
    held = "SELECT 1 FROM events WHERE wake_id = wakes.id AND events.body LIKE :event"
    found = f"SELECT id, body FROM wakes WHERE decided_at IS NULL AND status = 'pending' AND EXISTS ({held})"
    for wake_id, body in connection.execute(sa.text(found), {"event": '{"kind":"held"%'}).all():
        wake = json.loads(body)
        if wake["steps_rung"] or wake["step_at"] is None or wake["shortened"]:
            continue
        until, own_deadline = wake["step_at"], wake.get("agents_deadline") or math.inf
        expires_at = min(until + wake["terms"]["timeout_seconds"], own_deadline)
        wake |= {
            "hush": {"by": "quiet_hours", "until": until},
            "held": "quiet_hours",
            "expires_at": expires_at,
        }
        save = sa.text("UPDATE wakes SET body = :body, due_at = :due_at WHERE id = :id")
        body = json.dumps(wake, separators=(",", ":"))
        connection.execute(save, {"id": wake_id, "body": body, "due_at": min(until, expires_at)})


def _partial(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))
