"""A wake's state in a few words, the same in every command."""

from sayso.core.card import place
from sayso.core.report import Report
from sayso.core.request import REJECT, REPLY
from sayso.core.text import one_line
from sayso.core.wake import CAUSES, Status

_UNANSWERED = {
    Status.PENDING: "Waiting",
    Status.ACKED: "Someone is looking",
    Status.PAUSED: "Past its deadline, but still answerable",
    Status.REJECTED: "Nobody answered in time",
}


def outcome(wake: Report) -> str:
    if wake.status in _UNANSWERED:
        votes = ", ".join(f"{vote.name}: {vote.option_id}" for vote in wake.votes)
        return _UNANSWERED[wake.status] + (f" ({one_line(votes, 200)}; needs {wake.quorum})" if votes else "")
    if wake.cause:
        return f"Withdrawn, as {CAUSES[wake.cause]}"
    if wake.status is Status.CANCELLED:
        return f"Dismissed {_by(wake)}" if wake.decided_by else "Withdrawn by the agent"
    answer = one_line(wake.answer or "", 200)
    if wake.decision == REPLY:
        if wake.request is None or wake.request.get("secret"):
            return f"Secret answer given {_by(wake)}"
        caveat = " (not an approval)" if wake.request.get("confirm") else ""
        return f"Reply “{answer}”{caveat} typed {_by(wake)}"
    if wake.status is Status.AUTO_RECOMMENDED:
        return f"Nobody answered in time, so policy took “{answer}”"
    if wake.approved or wake.decision == REJECT:
        return f"{'Approved' if wake.approved else 'Rejected'} {_by(wake)}"
    return f"“{answer}” chosen {_by(wake)}"


def failed_deliveries(wake: Report) -> list[str]:
    return [
        one_line(f"Not delivered to {delivery.channel}: {delivery.error}", 500)
        for delivery in wake.deliveries
        if delivery.state == "failed"
    ]


def _by(wake: Report) -> str:
    by = wake.decided_by
    if by is None or by.kind == "policy":
        return "by policy"
    agreed = [vote.name for vote in wake.votes if vote.option_id == wake.decision]
    if len(agreed) > 1:
        return f"by {one_line(' and '.join(agreed), 200)}"
    name = one_line(by.name, 60)
    return f"by a grant from {name}" if by.kind == "grant" else f"by {name} {place(by.channel)}".rstrip()
