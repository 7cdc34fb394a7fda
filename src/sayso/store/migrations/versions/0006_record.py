"""A token's last use, a delivery's destination, where a grant applies, and what a setting was before."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Json = dict[str, Any]


def upgrade() -> None:
    op.add_column("tokens", sa.Column("used_at", sa.Double))
    for token_id, last_ask in _run("SELECT token_id, max(created_at) FROM wakes GROUP BY token_id").all():
        _run("UPDATE tokens SET used_at = :at WHERE id = :id", id=token_id, at=last_ask)
    ended = sa.text("decided_at IS NOT NULL")
    op.create_index(
        "wakes_ended_by_token",
        "wakes",
        ["token_id", "decided_at"],
        sqlite_where=ended,
        postgresql_where=ended,
    )

    op.add_column("deliveries", sa.Column("destination_name", sa.Text))
    name = "SELECT name FROM destinations WHERE destinations.id = deliveries.destination_id"
    op.execute(f"UPDATE deliveries SET destination_name = ({name})")

    _describe_grants()
    _add_what_it_was("policy_changed", {"policy": "{}"}, lambda old: {"was": old["policy"]})
    _add_what_it_was(
        "retention_changed",
        {"pictures_seconds": 30 * 86_400, "wakes_seconds": 0},
        lambda old: {f"was_{name}": period for name, period in old.items()},
    )


def _describe_grants() -> None:
    for grant_id, body in _run("SELECT id, body FROM grants").all():
        grant = json.loads(body)
        token = _run("SELECT name FROM tokens WHERE id = :id", id=grant["token_id"]).scalar()
        wake = _run("SELECT body FROM wakes WHERE id = :id", id=grant["wake_id"]).scalar()
        command = json.loads(wake)["request"]["command"] if wake else {}
        grant |= {"token_name": token, "cwd": command.get("cwd"), "target": command.get("target")}
        _run("UPDATE grants SET body = :body WHERE id = :id", id=grant_id, body=_text(grant))


def _add_what_it_was(kind: str, at_first: Json, as_former: Callable[[Json], Json]) -> None:
    """Each such event holds the whole setting, so the one before it says what the setting was."""
    found = (
        "SELECT seq, workspace_id, body FROM events WHERE wake_id IS NULL AND body LIKE :kind ORDER BY seq"
    )
    latest: dict[str, Json] = {}
    for seq, workspace_id, body in _run(found, kind=f'{{"kind":"{kind}"%').all():
        event = json.loads(body)
        was, latest[workspace_id] = latest.get(workspace_id, at_first), event["detail"]
        event["detail"] = event["detail"] | as_former(was)
        _run("UPDATE events SET body = :body WHERE seq = :seq", seq=seq, body=_text(event))


def _run(statement: str, **values: object) -> sa.CursorResult[*tuple[Any, ...]]:
    return op.get_bind().execute(sa.text(statement), values)


def _text(body: Json) -> str:
    return json.dumps(body, separators=(",", ":"))
