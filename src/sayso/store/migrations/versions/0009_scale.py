"""Indexes for conversations, and no count of open wakes, as every write had to lock its row."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index("conversations_by_id", "conversations", ["workspace_id", "id", "updated_at"])
    is_open = sa.text("conversation_key IS NOT NULL AND decided_at IS NULL")
    op.create_index(
        "wakes_open_by_conversation",
        "wakes",
        ["conversation_key", "decided_at", "seq"],
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.drop_column("workspaces", "open_wakes")
