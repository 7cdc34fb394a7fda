"""A conversation is found by its id. Open wakes are no longer counted in a row that every write must lock."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index("conversations_by_id", "conversations", ["workspace_id", "id", "updated_at"])
    op.drop_column("workspaces", "open_wakes")
