"""What a caller is told while it waits."""

from collections.abc import Iterator

from sayso.core.endings import HELD
from sayso.core.report import DeliveryReport, Report
from sayso.core.wake import Status

_STATUS_LINES = {
    Status.ACKED: "A person is looking at it",
    Status.PAUSED: "The deadline passed, but a person can still answer",
}


def progress_lines(report: Report, *, to_everyone: bool) -> list[str]:
    """A line for each thing that is true of an open wake. `to_everyone` is false under a ladder."""
    lines = list(_of_deliveries(report.deliveries, to_everyone))
    if report.held:
        lines = [f"{HELD[report.held.by]}: only the web inbox has the question so far"]
    if report.reminders:
        reached = any(delivery.state == "sent" for delivery in report.deliveries)
        lines.append(f"Reminder #{report.reminders} sent" + ("" if reached else " to no channel"))
    if report.votes:
        lines.append(f"{len(report.votes)} voted, and {report.quorum} must agree")
    if report.status in _STATUS_LINES:
        lines.append(_STATUS_LINES[report.status])
    return lines


def _of_deliveries(deliveries: list[DeliveryReport], to_everyone: bool) -> Iterator[str]:
    sent = [delivery.channel for delivery in deliveries if delivery.state == "sent"]
    for delivery in deliveries:
        if delivery.state == "failed":
            yield f"Notification to {delivery.channel} failed: {delivery.error}"
    if any(delivery.state == "queued" for delivery in deliveries):
        return
    if not sent:
        yield "No channel has the question: only the web inbox has it"
    elif to_everyone and len(sent) == len(deliveries):
        yield "Notification sent to all configured channels"
    else:
        yield f"Notification sent to {', '.join(dict.fromkeys(sent))}"
    for delivery in deliveries:
        if delivery.state == "sent" and delivery.error:
            yield f"On {delivery.channel}: {delivery.error}"
