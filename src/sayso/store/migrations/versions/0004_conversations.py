"""Conversations, and the one that a wake belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column(
            "workspace_id", sa.Text, sa.ForeignKey("workspaces.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("conversations_by_age", "conversations", ["workspace_id", "updated_at"])
    op.add_column("wakes", sa.Column("conversation_key", sa.Text))
    has_one = sa.text("conversation_key IS NOT NULL")
    op.create_index(
        "wakes_by_conversation",
        "wakes",
        ["conversation_key", "seq"],
        sqlite_where=has_one,
        postgresql_where=has_one,
    )
