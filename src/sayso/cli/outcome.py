"""A wake's state in a few words, the same in every command."""

from collections.abc import Mapping

from sayso.core import endings
from sayso.core.endings import Ending
from sayso.core.report import Held, Report
from sayso.core.request import APPROVE, REJECT
from sayso.core.text import one_line
from sayso.core.wake import Status

_OPEN = {
    Status.PENDING: "Waiting",
    Status.ACKED: "Someone is looking",
    Status.PAUSED: "Past its deadline, but still answerable",
}


def outcome(wake: Report, channel_titles: Mapping[str, str] | None = None) -> str:
    if wake.is_open:
        votes = ", ".join(f"{vote.name}: {vote.option_id}" for vote in wake.votes)
        state = _held(wake.held) if wake.held else _OPEN[wake.status]
        return state + (f" ({one_line(votes, 200)}; needs {wake.quorum})" if votes else "")
    name = where = ""
    if len(agreed := [vote.name for vote in wake.votes if vote.option_id == wake.decision]) > 1:
        name = one_line(" and ".join(agreed), 200)
    elif by := wake.decided_by:
        name, where = one_line(by.name, 60), endings.where(by.channel, channel_titles or {})
    ending = wake.ending
    if ending is Ending.CHOSEN:  # any question may offer these two options
        ending = {APPROVE: Ending.APPROVED, REJECT: Ending.REJECTED}.get(wake.decision or "", ending)
    line, answer = endings.IN_A_TERMINAL[ending], one_line(wake.answer or "", 200)
    return endings.in_words(line, answer=answer, cause=wake.cause, name=name, where=where)


def _held(held: Held) -> str:
    return endings.HELD[held.by] + (f" until {held.until.astimezone():%H:%M}" if held.until else "")


def failed_deliveries(wake: Report) -> list[str]:
    return [
        one_line(f"Not delivered to {delivery.channel}: {delivery.error}", 500)
        for delivery in wake.deliveries
        if delivery.state == "failed"
    ]
