"""A wake's audit events, as sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from sayso.core.card import place
from sayso.core.change import Event
from sayso.core.text import one_line
from sayso.core.wake import CAUSES, Status, Wake
from sayso.web.times import Now

_SENTENCES = {
    "asked": "{agent} asked",
    "held": "Held for quiet hours, until {until}",
    "escalated": "Moved to step {step} of the ladder",
    "delivery_sent": "Delivered {where}",
    "delivery_queued": "Queued again {where}",
    "delivery_failed": "Not delivered {where}: {error}",
    "acked": "{name} was looking {there}",
    "refused": "{name} (user {user_id}) was not allowed to answer {there}",
    "voted": "{name} voted for “{option}” {there}",
    "vote_struck": "The vote of a person who was removed no longer counts",
    "commented": "{name} commented {there}: {text}",
    "granted": "{name} allowed the same command until {until}",
    "unattended": "The agent stopped waiting",
    "taken_back": "The approval was taken back before the agent collected it",
    "asked_again": "Asked again, for another asker of the same question",
    "collected": "The agent collected the answer",
    "secret_erased": "The secret answer was erased",
    "callback_sent": "Sent to the callback at {host}",
    "callback_failed": "The callback at {host} failed: {error}",
    Status.PAUSED: "The deadline passed, and the agent kept waiting",
    Status.REJECTED: "Timed out and rejected",
    Status.AUTO_RECOMMENDED: "Timed out, and the recommended “{option}” was chosen",
    (Status.RESOLVED, "human"): "{name} answered {there}",
    (Status.RESOLVED, "policy"): "“{option}” was chosen without asking, as it is below the threshold",
    (Status.RESOLVED, "grant"): "Approved under a grant",
    (Status.CANCELLED, "human"): "{name} dismissed it {there}",
    (Status.CANCELLED, "policy"): "Cancelled, as nobody answered",
    (Status.CANCELLED, None): "The agent withdrew the question",
}


def told(wake: Wake, events: Sequence[tuple[float, Event]], now: Now) -> Iterator[tuple[float, str]]:
    """Oldest first. A night of reminders is one line."""
    for kind, run in groupby(events, lambda entry: entry[1].kind):
        if kind != "reminded":
            yield from ((at, _sentence(wake, event, now)) for at, event in run)
        elif len(moments := [at for at, _ in run]) == 1:
            yield moments[0], "Reminded"
        else:
            yield moments[0], f"Reminded {len(moments)} times, until {now.when(moments[-1])}"


def _sentence(wake: Wake, event: Event, now: Now) -> str:
    by, detail = event.by, event.detail
    words = defaultdict(str, {name: one_line(str(value or ""), 2000) for name, value in detail.items()})
    option = wake.request.option(str(detail.get("decision")))
    words["agent"] = one_line(wake.agent, 60)
    if by:
        words["name"], words["there"] = one_line(by.name, 60), place(by.channel)
    words["where"] = place(words["channel"])
    words["option"] = one_line(option.label, 60) if option else ""
    words["until"] = now.when(float(detail.get("until") or 0))
    if event.kind == Status.CANCELLED and wake.outcome and wake.outcome.cause:
        return f"Withdrawn, as {CAUSES[wake.outcome.cause]}"
    sentence = _SENTENCES.get((event.kind, by.kind if by else None)) or _SENTENCES.get(event.kind)
    said = sentence.format_map(words) if sentence else event.kind.replace("_", " ").capitalize()
    return f"{said}: {words['note']}" if words["note"] else said
