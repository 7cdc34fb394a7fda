"""`sayso status`, `sayso away` and `sayso back`."""

import time
from datetime import datetime
from typing import Annotated, Any

import typer

from sayso.cli import distributions
from sayso.cli.agent import owner
from sayso.cli.terminal import say, say_json
from sayso.client import wire
from sayso.client.config import Connection
from sayso.core.text import duration, one_line

_COLOURS = {"waiting": "yellow", "failed": "red", "working": "green"}
_ENDED_SHOWN = 5
_AWAY = "You are away: everything rings at once, and agents wait for your reply. `sayso back` ends that."
_AT_THE_DESK = "You are at your desk: a prompt rings after 30 seconds. Run `sayso away` when you leave."


def status(as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False) -> None:
    """Show which agents are working, waiting, idle, failed or ended, with their last words.

    Run it where the server runs, or set `SAYSO_URL` and `SAYSO_OWNER_KEY`.
    """
    found = _call("GET", "/api/conversations") | _call("GET", "/api/away")
    if as_json:
        say_json(found)
        return
    ended = [each for each in found["conversations"] if each["state"] == "ended"]
    running = [each for each in found["conversations"] if each["state"] != "ended"]
    for conversation in running + ended[:_ENDED_SHOWN]:
        _show(conversation)
    if not found["conversations"]:
        say("No agent has reported yet. Set one up with `sayso install AGENT`, then start or restart it.")
    say(f"\n{_AWAY if found['away'] else _AT_THE_DESK}")


def away() -> None:
    """Say that you have left the keyboard: everything rings at once, and agents wait for your reply."""
    _call("PUT", "/api/away", {"away": True})
    say(_AWAY)


def back() -> None:
    """Say that you are at the keyboard again, so that the phone stays quiet."""
    _call("PUT", "/api/away", {"away": False})
    say(_AT_THE_DESK)


def _call(method: str, path: str, body: dict[str, bool] | None = None) -> dict[str, Any]:
    with owner.http_to(_connection()) as http:
        return wire.read(str(http.base_url), http.request(method, path, json=body))


def _connection() -> Connection:
    if distributions.has_server():
        from sayso.cli.server.owner import connection

        return connection()
    return owner.connection_by_key()


def _show(conversation: dict[str, Any]) -> None:
    age = duration(time.time() - datetime.fromisoformat(conversation["updated_at"]).timestamp())
    facts = [
        one_line(conversation["agent"], 60),
        conversation["label"],
        *conversation["remarks"],
        f"{age} ago",
    ]
    typer.secho(f"{conversation['state']:<9}", fg=_COLOURS.get(conversation["state"]), nl=False)
    say(" · ".join(facts))
    if conversation["last_message"]:
        say(f"{'':<9}{one_line(conversation['last_message'], 200)}")
