"""Finding a wake by its ending, by a part of its agent's name, and by more of its text, and sorting it."""

import sqlalchemy as sa
from alembic import op

from sayso.store.queries.bodies import from_json
from sayso.store.queries.wakes import search_columns

revision = "0007"
down_revision = "0006"

_BATCH = sa.text("SELECT seq, body FROM wakes WHERE seq > :after ORDER BY seq LIMIT 200")
_SAVE = sa.text(
    "UPDATE wakes SET answer_by = :answer_by, ending = :ending, agent_words = :agent_words, words = :words"
    " WHERE seq = :seq"
)


def upgrade() -> None:
    op.add_column("wakes", sa.Column("answer_by", sa.Double))
    op.add_column("wakes", sa.Column("ending", sa.Text))
    op.add_column("wakes", sa.Column("agent_words", sa.Text, nullable=False, server_default=""))
    # Today's code fills these in, as they must agree with how today's code searches them.
    connection, after = op.get_bind(), 0
    while rows := connection.execute(_BATCH, {"after": after}).all():
        connection.execute(_SAVE, [{"seq": seq, **search_columns(from_json(body))} for seq, body in rows])
        after = rows[-1].seq
