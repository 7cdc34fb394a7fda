"""How `sayso log` lays out wakes and a wake's timeline."""

import shutil
import time
from datetime import UTC, datetime
from typing import Any

from sayso import channels
from sayso.cli.outcome import failed_deliveries, outcome
from sayso.cli.terminal import say
from sayso.core.conversation import Conversation
from sayso.core.data import as_text
from sayso.core.endings import where
from sayso.core.kind import Kind
from sayso.core.outcome_groups import OutcomeGroup
from sayso.core.report import Report, ShownEvent
from sayso.core.text import code_line, duration, one_line, visible_code

_INDENT = " " * 4


def show_overview(wakes: list[Report]) -> None:
    ended, missed = [wake for wake in wakes if not wake.is_open], OutcomeGroup.MISSED.endings
    groups = {
        ("Waiting for you", "yellow"): [wake for wake in wakes if wake.is_open],
        ("Nobody answered", "red"): [wake for wake in ended if wake.ending in missed],
        ("Settled", "green"): [wake for wake in ended if wake.ending not in missed],
    }
    width = max(shutil.get_terminal_size((200, 0)).columns - len(_INDENT), 40)
    for (title, colour), group in groups.items():
        if group:
            say(f"{title} ({len(group)})", colour=colour, bold=True)
        for wake in group:
            request = wake.request or {}
            say(f"  {_heading(wake)}")
            say(_INDENT + one_line(request.get("question", ""), width), bold=True)
            if command := request.get("command"):
                say(_INDENT + code_line(f"$ {command['text']}", width))
            if tool := request.get("tool"):
                say(_INDENT + code_line(f"{tool['name']} {as_text(tool['arguments'])}", width))
            for line in _result(wake):
                say(_INDENT + line)
            say(f"{_INDENT}{wake.room_url if wake.is_open else wake.wake_id}\n", colour="bright_black")


def show_timeline(wake: Report, events: list[dict[str, Any]]) -> None:
    request = wake.request or {}
    say(_heading(wake))
    # The bar keeps an agent's multi-line text from passing for this command's own output.
    command = request.get("command") and f"$ {visible_code(request['command']['text'])}"
    tool = request.get("tool") and visible_code(
        f"{request['tool']['name']} {as_text(request['tool']['arguments'], 2)}"
    )
    form = request.get("form") and "Fields: " + ", ".join(request["form"]["properties"])
    for text in (
        request.get("question"),
        command,
        tool,
        form,
        *map(request.get, ("context_summary", "document")),
    ):
        if text:
            say("\n".join(f"│ {line}" for line in text.replace("\r\n", "\n").split("\n")))
    say("\n".join([*_result(wake, most=16_000), wake.room_url, ""]))
    for event in map(ShownEvent.model_validate, events):
        by = f" by {event.by.name} {where(event.by.channel, channels.titles())}" if event.by else ""
        details = ", ".join(_detail(name, value) for name, value in event.detail.items() if value is not None)
        what = event.kind.replace("_", " ") + by + (f" ({details})" if details else "")
        say(f"{event.at.astimezone():%Y-%m-%d %H:%M:%S}  {code_line(what, 2000)}")


def _heading(wake: Report) -> str:
    request = wake.request or {}
    agent = one_line(wake.agent or request.get("agent_name", ""), 60)
    label = Conversation(**given).label if (given := request.get("conversation")) else None
    parts = (f"{wake.created_at.astimezone():%Y-%m-%d %H:%M}", agent, label, request.get("severity"))
    return " · ".join(filter(None, parts))


def _result(wake: Report, most: int = 300) -> list[str]:
    until = wake.decided_at.timestamp() if wake.decided_at else time.time()
    waited = duration(until - wake.created_at.timestamp())
    when = f" · asked {waited} ago" if wake.is_open else f" · after {waited}"
    lines = [outcome(wake, channels.titles()) + ("" if wake.kind is Kind.NOTICE else when)]
    if form := (wake.request or {}).get("form"):
        for name, value in (wake.values or {}).items():
            title = one_line(form["properties"][name].get("title") or name, 200)
            lines.append(f"“{title}”: {code_line(as_text(value), most)}")
    elif wake.values is not None:
        lines.append(f"Values: {code_line(as_text(wake.values), most)}")
    if wake.note:
        lines.append(f"Note: {one_line(wake.note, most)}")
    return lines + failed_deliveries(wake)


def _detail(name: str, value: object) -> str:
    if name == "until" and isinstance(value, int | float):
        return f"until {datetime.fromtimestamp(value, UTC).astimezone():%H:%M}"
    return f"{name}: {value}"
