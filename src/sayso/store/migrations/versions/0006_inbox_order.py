"""The deadline by which the inbox is sorted."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_PAUSED_LIFE = 30 * 24 * 3600


def upgrade() -> None:
    op.add_column("wakes", sa.Column("answer_by", sa.Double))
    connection, save = op.get_bind(), sa.text("UPDATE wakes SET answer_by = :at WHERE id = :id")
    for wake_id, body in connection.execute(
        sa.text("SELECT id, body FROM wakes WHERE decided_at IS NULL")
    ).all():
        wake = json.loads(body)
        has_time = wake["status"] == "timeout_paused" or wake.get("held")
        connection.execute(
            save, {"id": wake_id, "at": wake["expires_at"] + (_PAUSED_LIFE if has_time else 0)}
        )
