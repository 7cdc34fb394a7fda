"""The chat commands about coding agents: `/status`, `/away`, `/back` and `/stop TAG`."""

from sayso.core.text import duration, one_line
from sayso.core.wake import Actor
from sayso.relay.channel import Feedback
from sayso.relay.chat.standing import Standing
from sayso.relay.wakes import tracking
from sayso.relay.workspace import conversations
from sayso.relay.workspace.conversations import Overview
from sayso.store.queries import workspaces

_LISTED = 6  # conversations, which keeps the message under 2,000 characters
_EMOJI = {"waiting": "✋", "failed": "⚠️", "working": "⚙️", "idle": "💤", "ended": "🏁"}
_AWAY = "You are away: everything rings at once, and agents wait for your reply. /back ends that."
_AT_THE_DESK = "You are at your desk: a prompt rings after 30 seconds. Send /away when you leave."


def run(standing: Standing, command: str, argument: str | None) -> Feedback:
    if not (actors := standing.actors()):
        return standing.may_not()
    if command == "status":
        return _status(standing, list(actors))
    if command == "stop":
        return _stop(standing, actors, (argument or "").removeprefix("#").lower())
    for workspace_id, by in actors.items():
        conversations.switch_away(standing.ctx, standing.tx, workspace_id, by, command == "away")
    return Feedback(_AWAY if command == "away" else _AT_THE_DESK)


def _status(standing: Standing, workspace_ids: list[str]) -> Feedback:
    tx, now = standing.tx, standing.ctx.clock.now()
    found = [each for workspace_id in workspace_ids for each in conversations.overviews(tx, workspace_id)]
    parts = [_lines(each, now) for each in found[:_LISTED]] or ["No agent has reported yet."]
    if len(found) > _LISTED:
        parts.append(f"…and {len(found) - _LISTED} more on the Agents page.")
    if running := [each.progress.conversation.tag for each in found if each.state in ("working", "waiting")]:
        parts.append(f"To stop one, send its tag, as in /stop {running[0]}")
    if (muted_for := max(workspaces.muted_until(tx, each) for each in workspace_ids) - now) > 0:
        parts.append(f"🔕 Muted for another {duration(muted_for)}. /unmute ends that.")
    away = any(tracking.is_away(tx, workspace_id) for workspace_id in workspace_ids)
    return Feedback("\n\n".join([*parts, _AWAY if away else _AT_THE_DESK]))


def _lines(overview: Overview, now: float) -> str:
    progress = overview.progress
    since = duration(now - progress.updated_at)
    state = ", ".join([overview.state, *progress.remarks(now), f"{since} ago"])
    lines = [
        f"{_EMOJI[overview.state]} {one_line(progress.agent, 24)} · {progress.conversation.label}",
        state,
    ]
    return "\n".join(
        [*lines, f"“{one_line(progress.last_message, 100)}”"] if progress.last_message else lines
    )


def _stop(standing: Standing, actors: dict[str, Actor], tag: str) -> Feedback:
    found = [
        (each.progress, by)
        for workspace_id, by in actors.items()
        for each in conversations.overviews(standing.tx, workspace_id)
        if each.progress.conversation.tag == tag and each.state != "ended"
    ]
    if len(found) != 1:
        return Feedback("Nothing was stopped: that is not the tag of one conversation. See /status.", False)
    [(progress, by)] = found
    conversations.stop_one(standing.ctx, standing.tx, progress, by)
    return Feedback(
        f"{one_line(progress.agent, 60)} · {progress.conversation.label} stops at its next tool call."
    )
