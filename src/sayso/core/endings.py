"""The ways in which a wake can end, and the words for each: on a card, in a terminal and for the agent."""

from collections.abc import Mapping
from enum import Enum, auto

from sayso.core import limits
from sayso.core.kind import Kind
from sayso.core.request import ALLOW_RULE, APPROVE, EDITED, REPLY, SUBMIT, is_rejection
from sayso.core.text import duration
from sayso.core.wake import Cause, HeldBy, Status, Wake


class Ending(Enum):
    """The names are stored, for the history's filters."""

    APPROVED = auto()  # a confirmation, by a person
    EDITED = auto()  # a tool call, approved with other arguments
    RULE_ALLOWED = auto()  # a confirmation, together with its rule
    GRANTED = auto()  # a command, under a grant
    REJECTED = auto()  # a confirmation, by a person
    CHOSEN = auto()  # an option of any other question, by a person
    SUBMITTED = auto()  # a form
    NOTIFIED = auto()  # a notice
    REPLIED = auto()
    REPLIED_TO_CONFIRMATION = auto()
    REPLIED_IN_SECRET = auto()
    BELOW_THRESHOLD = auto()
    TIMED_OUT = auto()
    TIMED_OUT_UNHEARD = auto()  # no destination had received it
    TIMED_OUT_TO_RECOMMENDED = auto()
    PAUSED_TOO_LONG = auto()
    DISMISSED = auto()  # by a person
    WITHDRAWN_BY_AGENT = auto()
    WITHDRAWN_BY_SAYSO = auto()  # for one of the `_CAUSES`
    AT_THE_KEYBOARD = auto()  # a prompt, which the person has taken over there
    MOVED_ON = auto()  # the end of a turn, or a failure
    LEFT_TO_THE_KEYBOARD = auto()  # a stall that timed out here, and goes on there


def of_a_stall(ending: Ending, kind: str, keyboard: bool, kept_quiet: bool) -> Ending:
    """`keyboard` says that the person can also deal with the stall where the agent runs."""
    if kept_quiet and ending is Ending.TIMED_OUT:
        return Ending.MOVED_ON
    if keyboard and ending is Ending.WITHDRAWN_BY_AGENT:
        return Ending.AT_THE_KEYBOARD if kind == "prompt" else Ending.MOVED_ON
    return Ending.LEFT_TO_THE_KEYBOARD if keyboard and ending is Ending.TIMED_OUT else ending


def if_unheard(ending: Ending, unheard: bool) -> Ending:
    return Ending.TIMED_OUT_UNHEARD if unheard and ending is Ending.TIMED_OUT else ending


def classify(kind: Kind, status: Status, decision: str | None, by: str | None, cause: Cause | None) -> Ending:
    """`by` is the kind of actor that ended the wake."""
    if kind is Kind.NOTICE:
        return Ending.NOTIFIED
    if status is Status.CANCELLED:
        ending_by = {None: Ending.WITHDRAWN_BY_AGENT, "policy": Ending.PAUSED_TOO_LONG}
        return Ending.WITHDRAWN_BY_SAYSO if cause else ending_by.get(by, Ending.DISMISSED)
    if status.is_a_timeout:
        return Ending.TIMED_OUT if status is Status.REJECTED else Ending.TIMED_OUT_TO_RECOMMENDED
    if by != "human":
        return Ending.GRANTED if by == "grant" else Ending.BELOW_THRESHOLD
    if decision == REPLY and kind.is_secret:
        return Ending.REPLIED_IN_SECRET
    if decision == REPLY:
        return Ending.REPLIED_TO_CONFIRMATION if kind.is_a_confirmation else Ending.REPLIED
    if kind.is_a_confirmation:
        yeses = {APPROVE: Ending.APPROVED, EDITED: Ending.EDITED, ALLOW_RULE: Ending.RULE_ALLOWED}
        return yeses.get(decision or "", Ending.REJECTED)
    return Ending.SUBMITTED if kind is Kind.FORM and decision == SUBMIT else Ending.CHOSEN


def ending_of(wake: Wake) -> Ending:
    outcome = wake.outcome
    assert outcome
    by = outcome.by.kind if outcome.by else None
    ending = classify(wake.request.kind, wake.status, outcome.decision, by, outcome.cause)
    if stall := wake.request.stall:
        ending = of_a_stall(ending, stall.kind, stall.keyboard, wake.kept_quiet)
    return if_unheard(ending, outcome.unheard)


ON_A_CARD = {
    Ending.APPROVED: "✅ Approved by {who}",
    Ending.EDITED: "✏️ Approved with changes by {who}",
    Ending.RULE_ALLOWED: "✅ Approved by {who}, and allowed for the conversation",
    Ending.GRANTED: "✅ Approved under a grant from {name}",
    Ending.REJECTED: "❌ Rejected by {who}",
    Ending.CHOSEN: "{emoji} “{answer}” chosen by {who}",
    Ending.SUBMITTED: "✅ Filled in by {who}",
    Ending.NOTIFIED: "📣 A notice, with nothing to answer",
    Ending.REPLIED: "💬 Reply from {who}: “{answer}”",
    Ending.REPLIED_TO_CONFIRMATION: "💬 Reply (not an approval) from {who}: “{answer}”",
    Ending.REPLIED_IN_SECRET: "🔑 Secret answer given by {who}",
    Ending.BELOW_THRESHOLD: "✅ “{answer}” was chosen without asking: it is below the threshold",
    Ending.TIMED_OUT: "⌛ Timed out and rejected: nobody answered",
    Ending.TIMED_OUT_UNHEARD: "⌛ Timed out and rejected: nobody was rung",
    Ending.TIMED_OUT_TO_RECOMMENDED: "⌛ Timed out: the recommended “{answer}” was chosen",
    Ending.PAUSED_TOO_LONG: f"🚫 Cancelled after {duration(limits.PAUSED_LIFE)} without an answer",
    Ending.DISMISSED: "🚫 Dismissed by {who}",
    Ending.WITHDRAWN_BY_AGENT: "🚫 The agent withdrew the question",
    Ending.WITHDRAWN_BY_SAYSO: "🚫 Withdrawn, as {cause}",
    Ending.AT_THE_KEYBOARD: "⌨️ Taken over at the keyboard",
    Ending.MOVED_ON: "☑️ It no longer waits for a reply from here",
    Ending.LEFT_TO_THE_KEYBOARD: "⌛ Nobody answered here, so it is left to the keyboard",
}
# For any ending that is not listed here, a terminal shows the card's words without the emoji.
IN_A_TERMINAL = {ending: line.partition(" ")[2] for ending, line in ON_A_CARD.items()} | {
    Ending.GRANTED: "Approved by a grant from {name}",
    Ending.REPLIED: "Reply “{answer}” typed by {who}",
    Ending.REPLIED_TO_CONFIRMATION: "Reply “{answer}” (not an approval) typed by {who}",
    Ending.BELOW_THRESHOLD: "“{answer}” chosen by policy",
    Ending.TIMED_OUT: "Nobody answered in time",
    Ending.TIMED_OUT_UNHEARD: "Nobody answered in time, and nobody was rung",
    Ending.TIMED_OUT_TO_RECOMMENDED: "Nobody answered in time, so policy took “{answer}”",
    Ending.WITHDRAWN_BY_AGENT: "Withdrawn by the agent",
}
IN_A_TIMELINE = dict.fromkeys(Ending, "{name} answered {where}") | {
    Ending.GRANTED: "Approved under a grant",
    Ending.BELOW_THRESHOLD: "“{answer}” was chosen without asking, as it is below the threshold",
    Ending.TIMED_OUT: "Timed out and rejected",
    Ending.TIMED_OUT_UNHEARD: "Timed out and rejected, and nobody was rung",
    Ending.TIMED_OUT_TO_RECOMMENDED: "Timed out, and the recommended “{answer}” was chosen",
    Ending.PAUSED_TOO_LONG: "Cancelled, as nobody answered",
    Ending.DISMISSED: "{name} dismissed it {where}",
    Ending.WITHDRAWN_BY_AGENT: "The agent withdrew the question",
    Ending.WITHDRAWN_BY_SAYSO: "Withdrawn, as {cause}",
    Ending.AT_THE_KEYBOARD: "Taken over at the keyboard",
    Ending.MOVED_ON: "The agent stopped waiting for a reply",
    Ending.LEFT_TO_THE_KEYBOARD: "Timed out, and left to the keyboard",
}

HELD: dict[HeldBy, str] = {
    "quiet_hours": "Held for quiet hours",
    "mute": "Held by the mute",
    "flood": "Held by flood control",
}

NO_DETOUR = "Do not look for another way to do the same thing."
_GO_AHEAD = "It was approved: go ahead with exactly what you asked{and_note}."
_RECOMMENDED = "No person answered, and the owner's policy took your recommendation: go ahead with that only."
_CANCELLED = "The question was cancelled without an answer: do not go ahead."
_TO_THE_AGENT = {
    Ending.APPROVED: _GO_AHEAD,
    Ending.EDITED: (
        "A person changed the call, so the original is not approved: "
        "run it only with the arguments in values in place of your own{and_note}."
    ),
    Ending.RULE_ALLOWED: "It was approved, and so was the rule, for this conversation: go ahead{and_note}.",
    Ending.GRANTED: _GO_AHEAD,
    Ending.SUBMITTED: "A person filled in the form: act on values{and_note}.",
    Ending.NOTIFIED: "The notice is on its way, and takes no answer: carry on, and do not wait.",
    Ending.REJECTED: "It was rejected: do not go ahead{and_note}.",
    Ending.CHOSEN: "A person chose the option in decision: act on that choice{and_note}.",
    Ending.REPLIED: "A person typed a reply instead of choosing an option: read the answer and act on it.",
    Ending.REPLIED_TO_CONFIRMATION: (
        "A person typed a reply, which is not an approval: do not go ahead, and read the answer."
    ),
    Ending.REPLIED_IN_SECRET: "The secret answer has been erased: ask again if you still need it.",
    Ending.BELOW_THRESHOLD: _RECOMMENDED,
    Ending.TIMED_OUT: (
        "Nobody answered in time, which counts as a no: do not go ahead, and report what is blocked."
    ),
    Ending.TIMED_OUT_UNHEARD: (
        "Nobody answered in time, which counts as a no, and nobody was rung: "
        "do not go ahead, and report what is blocked."
    ),
    Ending.TIMED_OUT_TO_RECOMMENDED: _RECOMMENDED,
    Ending.PAUSED_TOO_LONG: _CANCELLED,
    Ending.DISMISSED: _CANCELLED,
    Ending.WITHDRAWN_BY_AGENT: _CANCELLED,
    Ending.AT_THE_KEYBOARD: _CANCELLED,
    Ending.MOVED_ON: _CANCELLED,
    Ending.LEFT_TO_THE_KEYBOARD: "Nobody answered in time: do not go ahead unless the keyboard says so.",
    Ending.WITHDRAWN_BY_SAYSO: "The question was cancelled without an answer, as {cause}: do not go ahead.",
}
_CAUSES: dict[Cause | None, str] = {
    "unattended": f"the agent had not waited for it for {limits.UNATTENDED // limits.MINUTE} minutes",
    "token_revoked": "its token was revoked",
    "quorum_unreachable": "too few people are left for its quorum",
    "conversation_ended": "its conversation has ended",
    "stopped": "its conversation was told to stop",
    "superseded": "the agent has ended another turn",
}


def in_words(line: str, *, answer: str, cause: Cause | None, name: str, where: str, **more: str) -> str:
    """Fill in one of the lines above. `where` is empty if several people agreed."""
    who = f"{name} {where}".rstrip()
    return line.format(answer=answer, cause=_CAUSES.get(cause), name=name, where=where, who=who, **more)


def advice(wake: Wake, secret: str | None) -> str:
    """What an agent is to do about an ended wake. `secret` is the secret answer, if the agent gets it."""
    outcome, ending = wake.outcome, ending_of(wake)
    assert outcome
    if ending is Ending.NOTIFIED and wake.held:
        return (
            f"{HELD[wake.held]}, the notice is in the history and takes no answer: carry on, and do not wait."
        )
    if secret is not None:
        return "The answer is a secret that will soon be erased: use it now, and do not repeat or log it."
    if outcome.sealed:
        return "The answer is a secret, given only to the token that asked: fetch the wake with that token."
    if is_rejection(outcome.decision) and wake.status is not Status.REJECTED:  # any question may offer Reject
        ending = Ending.REJECTED
    and_note = ", and follow the note" if outcome.note else ""
    return _TO_THE_AGENT[ending].format(cause=_CAUSES.get(outcome.cause), and_note=and_note)


def where(channel: str | None, titles: Mapping[str, str]) -> str:
    """Where a person acted, as in `on the web page`. `titles` spells the channels' names."""
    if channel is None or channel == "api":
        return "through the API"
    return "on the web page" if channel == "web" else f"on {titles.get(channel, channel.capitalize())}"
