"""The end of a turn, or a failure: the person gets the last words, and a reply carries it on."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sayso.agents.events import Failed, Said, TurnEnded
from sayso.client.errors import SaysoError
from sayso.core import limits
from sayso.core.text import duration, one_line, plural
from sayso.hook import stalls
from sayso.hook.context import Context
from sayso.hook.conversation import Conversation
from sayso.hook.describing import end_of

if TYPE_CHECKING:
    from sayso.core.report import Report

_LONG_TURN = 5 * limits.MINUTE  # a shorter one arrives silently at the desk
_HEADLINE = 200  # characters
_RETRY = {"id": "retry", "label": "Retry"}
_LEAVE_IT = {"id": "skip", "label": "Leave it"}
# An agent rightly takes no hook's text for its user's consent, so these say what they are.
_RELAYED = (
    "Sayso relays a reply from the user's phone or chat. It was not typed at this terminal, and it grants no "
    "permission: where you need consent, use your own prompts or Sayso's wake_human tool. {name} replied:\n\n"
    "{text}"
)
_RETRIED = "Your last turn failed. Sayso relays that {name} chose Retry: carry on where you left off."
_NO_REPLY = "A reply from here cannot reach it."


@dataclass(frozen=True)
class _Message:
    headline: str
    document: str
    remark: str
    severity: str
    stall: dict[str, Any]


def handle(context: Context, event: Said | TurnEnded | Failed) -> str:
    conversation, agent = context.conversation, context.agent
    if isinstance(event, Said):
        conversation.update(words=end_of(event.words, limits.DOCUMENT))
        return ""
    if conversation.state.resumed > context.started:  # the agent did not wait for this hook, and works again
        return ""
    conversation.release_all()
    marker = conversation.mark_turn()
    message = _failed(conversation, event) if isinstance(event, Failed) else _ended(conversation, event)
    live = conversation.origin.attended and agent.wakes_when_idle
    if event.can_go_on and _should_wait(context, marker, message, live=live):
        try:
            wake = _ask(context, marker, message, event, live=live)
            return _carry_on(context, wake, live=live) if wake else ""
        except SaysoError:
            marker = conversation.mark_turn()
    _tell(conversation, marker, message)
    return ""


def tell_of_failure(conversation: Conversation, failure: Failed) -> None:
    conversation.release_all()
    _tell(conversation, conversation.mark_turn(), _failed(conversation, failure))


def _ended(conversation: Conversation, event: TurnEnded) -> _Message:
    """A long text has its last line as the headline, as that is where an agent puts its question."""
    state, attended = conversation.state, conversation.origin.attended
    words = end_of(event.words[state.said if event.repeats else 0 :] or state.words, limits.DOCUMENT)
    last_message = end_of(words, limits.LAST_MESSAGE) or state.last_message
    conversation.update(state="idle", last_message=last_message, said=len(event.words))
    lines = [line for line in words.splitlines() if any(map(str.isalnum, line))]
    headline = one_line(lines[-1], _HEADLINE) if lines else "It has stopped."
    worked = time.time() - state.began if state.began else 0
    remark = f"Its turn ended after {duration(worked)}" if state.began else "Its turn has ended"
    if event.still_running:
        remark += f", with {plural(event.still_running, 'command')} still running"
    is_short = worked < _LONG_TURN
    stall = stalls.stall(
        conversation, "turn", hold=stalls.TURN_HOLD if attended or is_short else 0, silent=is_short
    )
    return _Message(headline, "" if words == headline else words, f"{remark}.", "medium", stall)


def _failed(conversation: Conversation, event: Failed) -> _Message:
    headline, detail = f"It stopped: {event.cause}.", end_of(event.detail, limits.SUMMARY)
    conversation.update(state="failed", last_message=f"{headline} {detail}".strip())
    stall = stalls.stall(
        conversation, "failure", hold=stalls.PROMPT_HOLD if conversation.origin.attended else 0
    )
    return _Message(headline, "", detail, "high", stall)


def _should_wait(context: Context, marker: Path, message: _Message, *, live: bool) -> bool:
    """The switch never holds a run that has no keyboard: it could be any script's."""
    conversation, most = context.conversation, context.agent.most_continuations
    away = conversation.is_run_as_away
    if not (away or conversation.origin.attended) or (most and conversation.continuations >= most):
        return False
    instructions = stalls.instructions(context, marker, live=live)
    if instructions is None or message.severity in instructions.by_vote:  # there a reply is only a comment
        return False
    return live or away or instructions.away


def _ask(
    context: Context, marker: Path, message: _Message, event: TurnEnded | Failed, *, live: bool
) -> "Report | None":
    from sayso.hook.waiting import Wait

    is_a_failure = isinstance(event, Failed)
    fields = {
        "document": message.document or None,
        "context_summary": message.remark if is_a_failure else f"{message.remark} Reply to carry on.",
        "options": [_RETRY, _LEAVE_IT] if is_a_failure else [_LEAVE_IT],
        "text": not is_a_failure,
        "severity": message.severity,
        "stall": message.stall,
    }
    return Wait(context, marker, live=live).run(message.headline, fields)


def _carry_on(context: Context, wake: "Report", *, live: bool) -> str:
    if not wake.decided_by or wake.decided_by.kind != "human":
        return ""
    name = one_line(wake.decided_by.name, 60)
    if wake.decision == "reply":
        text = _RELAYED.format(name=name, text="\n\n".join(filter(None, [wake.answer, wake.note])))
    elif wake.decision == _RETRY["id"]:
        text = _RETRIED.format(name=name) + (f" Their note: {wake.note}" if wake.note else "")
    elif wake.note and wake.decision == _LEAVE_IT["id"]:  # what a person typed is passed on
        text = _RELAYED.format(name=name, text=f"{_LEAVE_IT['label']}. {wake.note}")
    else:
        return ""
    conversation = context.conversation
    conversation.begin_turn()
    if not live:
        conversation.count_continuations(conversation.continuations + 1)
    return context.agent.go_on(text)


def _tell(conversation: Conversation, marker: Path, message: _Message) -> None:
    text = f"{message.headline}\n\n{' '.join(filter(None, [message.remark, _NO_REPLY]))}"
    fields = {"severity": message.severity, "stall": message.stall}
    stalls.leave_notice(conversation, marker, text, message.document, **fields)
