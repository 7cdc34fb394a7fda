"""A wake's audit events, as sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import cast

from sayso.core import endings
from sayso.core.change import Event
from sayso.core.text import one_line
from sayso.core.wake import HeldBy, Status, Wake
from sayso.web.direction import isolated
from sayso.web.times import Now

_SENTENCES = {
    "asked": "{agent} asked{token}",
    "notified": "{agent} sent a notice{token}",
    "escalated": "Moved to step {step} of the ladder",
    "delivery_sent": "Delivered {to}",
    "delivery_queued": "Queued again {to}",
    "delivery_failed": "Not delivered {to}: {error}",
    "acked": "{name} was looking {where}",
    "refused": "{name} (user {user_id}) was not allowed to answer {where}",
    "voted": "{name} voted for “{option}” {where}",
    "vote_struck": "The vote of a person who was removed no longer counts",
    "commented": "{name} commented {where}: {text}",
    "granted": "{name} allowed the same command until {until}",
    "grant_revoked": "{name} revoked its grant {where}",
    "unattended": "The agent stopped waiting",
    "taken_back": "The approval was taken back before the agent collected it",
    "asked_again": "Asked again, for another asker of the same question",
    "outdated": "The agent moved on",
    "collected": "The agent collected the answer",
    "used": "The agent went ahead on the answer",
    "secret_erased": "The secret answer was erased",
    "callback_sent": "Sent to the callback at {host}",
    "callback_failed": "The callback at {host} failed: {error}",
    Status.PAUSED: "The deadline passed, and the agent kept waiting",
}
_GRANT_WENT_WITH = {
    "token_revoked": "Its grant was revoked along with its token{by}",
    "person_removed": "Its grant was revoked, as the person who gave it was removed{by}",
}


def sentences_of(
    wake: Wake, events: Sequence[tuple[float, Event]], now: Now, titles: Mapping[str, str]
) -> Iterator[tuple[float, str]]:
    """Oldest first. A night of reminders is one line."""
    for kind, run in groupby(events, lambda entry: entry[1].kind):
        if kind != "reminded":
            yield from ((at, _sentence(wake, event, now, titles)) for at, event in run)
        elif len(moments := [at for at, _ in run]) == 1:
            yield moments[0], "Reminded"
        else:
            yield moments[0], f"Reminded {len(moments)} times, until {now.when(moments[-1])}"


def _sentence(wake: Wake, event: Event, now: Now, titles: Mapping[str, str]) -> str:
    by, detail = event.by, event.detail
    words = defaultdict(str, {name: _words(str(value or ""), 2000) for name, value in detail.items()})
    option = wake.request.option(str(detail.get("decision")))
    words["agent"] = _words(wake.agent, 60)
    words["name"] = _words(by.name, 60) if by else ""
    words["where"] = endings.where(by.channel if by else words["channel"], titles)
    words["by"] = f", by {words['name']} {words['where']}" if by else ""
    words["to"] = f"to “{words['destination']}” {words['where']}" if words["destination"] else words["where"]
    words["token"] = f", with the token “{words['token']}”" if words["token"] else ", without a token"
    words["option"] = _words(option.label, 60) if option else ""
    words["until"] = now.when(float(detail.get("until") or 0))
    if wake.outcome and event.kind == wake.status:
        line, cause = endings.IN_A_TIMELINE[endings.ending_of(wake)], wake.outcome.cause
        name, where = words["name"], words["where"]
        return endings.in_words(line, answer=words["option"], cause=cause, name=name, where=where)
    if event.kind == "held":
        held = endings.HELD[cast(HeldBy, detail.get("by", "quiet_hours"))]
        return f"{held}, until {words['until']}" if detail.get("until") else held
    sentence = _GRANT_WENT_WITH.get(words["cause"]) or _SENTENCES.get(event.kind)
    said = sentence.format_map(words) if sentence else event.kind.replace("_", " ").capitalize()
    return f"{said}: {words['note']}" if words["note"] else said


def _words(text: str, most: int) -> str:
    return isolated(one_line(text, most))
