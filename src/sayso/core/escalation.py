"""Turning the steps of a ladder into deliveries."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from sayso.core import flood, ids, timers
from sayso.core.change import Change
from sayso.core.delivery import Delivery, Destination
from sayso.core.policy import Step
from sayso.core.wake import Wake


def ring(
    change: Change,
    deliveries: Sequence[Delivery],
    destinations: Sequence[Destination],
    deliver: Callable[[Wake, Destination], Delivery],
    now: float,
) -> tuple[Change, list[Delivery]]:
    """Give each destination of `change.ring` a delivery, or a reminder if it has a delivery already.

    A step that reaches nobody is skipped at once. `deliver` makes a new delivery.
    """
    rung, steps = {delivery.destination_id: delivery for delivery in deliveries}, change.ring
    while steps:
        wake = change.wake
        for destination in destinations:
            if includes(wake, steps, destination):
                delivery = rung.get(destination.id) or deliver(wake, destination)
                was_sent = delivery.state == "sent"
                rung[destination.id] = replace(delivery, step=wake.steps_rung, remind=was_sent)
        if not reached_nobody(wake, rung.values()):
            break
        further = timers.skip_to_next_step(wake, now)
        change, steps = change.then(further), further.ring
        if destinations and not (steps or rung or change.wake.step_at):
            steps = (Step(),)  # the ladder names no destination that exists, so ring all that do
    return change, list(rung.values())


def includes(wake: Wake, steps: Sequence[Step], destination: Destination) -> bool:
    """A device that the wake's ladder leaves out joins its first step: its person has asked to be rung."""
    ladder = wake.terms.steps
    if destination.is_a_device and not _names(ladder, destination):
        return ladder[0] in steps
    return _names(steps, destination)


def _names(steps: Sequence[Step], destination: Destination) -> bool:
    return any(step.to is None or destination.name in step.to for step in steps)


def new_delivery(wake: Wake, destination: Destination, channels: Collection[str], now: float) -> Delivery:
    """`channels` are the channels that are set up."""
    channel, address, name = destination.channel, destination.address, destination.name
    new_id = ids.new_id("dl", now)
    delivery = Delivery(
        new_id, wake.id, destination.id, channel, address, wake.steps_rung, destination_name=name
    )
    delivery = replace(delivery, token_id=wake.token_id, source=flood.source(wake), rank=flood.rank(wake))
    if channel in channels or destination.from_settings:  # some replica has the channel
        return delivery
    return replace(delivery, state="failed", error=f"The server's settings no longer set up {channel}.")


def reached_nobody(wake: Wake, deliveries: Collection[Delivery]) -> bool:
    """Whether every delivery of the latest step has failed."""
    return all(delivery.state == "failed" for delivery in deliveries if delivery.step == wake.steps_rung)
