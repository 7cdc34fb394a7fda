"""Turning the steps of a ladder into deliveries."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sayso.core import ids, timers
from sayso.core.change import Change
from sayso.core.delivery import Delivery, Destination
from sayso.core.policy import Step
from sayso.core.wake import Wake


def ring(
    change: Change,
    copies: Sequence[Delivery],
    places: Sequence[Destination],
    channels: Collection[str],
    now: float,
) -> tuple[Change, list[Delivery]]:
    """Give each destination of `change.ring` a copy, or a reminder if it has one.

    A step that nobody can receive moves on at once. `channels` are those that are set up.
    """
    by_place, steps = {copy.destination_id: copy for copy in copies}, change.ring
    while steps:
        wake = change.wake
        for place in places:
            if names(steps, place):
                copy = by_place.get(place.id) or first_copy(wake, place, channels, now)
                by_place[place.id] = replace(copy, step=wake.steps_rung, remind=copy.state == "sent")
        if not reached_nobody(wake, by_place.values()):
            break
        further = timers.move_on(wake, now)
        change, steps = change.then(further), further.ring
        if places and not (steps or by_place or change.wake.step_at):
            steps = (Step(),)  # every destination that the ladder names is gone, so ring those that are left
    return change, list(by_place.values())


def names(steps: Sequence[Step], place: Destination) -> bool:
    return any(step.to is None or place.name in step.to for step in steps)


def first_copy(wake: Wake, place: Destination, channels: Collection[str], now: float) -> Delivery:
    copy = Delivery(ids.new_id("dl", now), wake.id, place.id, place.channel, place.address, wake.steps_rung)
    if place.channel in channels or place.from_settings:  # then this replica or another has the channel
        return copy
    return replace(copy, state="failed", error=f"The server's settings no longer set up {place.channel}.")


def reached_nobody(wake: Wake, copies: Collection[Delivery]) -> bool:
    """Whether the step that rang last has no copy that arrived or still might."""
    return all(copy.state == "failed" for copy in copies if copy.step == wake.steps_rung)
