import asyncio

import pytest

from sayso.channels.base.tasks import best_effort
from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError

DOWN = ChannelError("Down.")


@pytest.mark.parametrize(
    ("errors", "retry", "result", "calls"),
    [
        ([DOWN], True, "sent", 2),
        ([DOWN, DOWN], True, None, 2),
        ([ChannelError("Wait.", retry_after=0.001)] * 3, True, "sent", 4),
        ([DOWN], False, None, 1),
        ([ChannelError("Blocked.", permanent=True)], True, None, 1),
        ([ChannelError("Wait.", retry_after=600)], True, None, 1),
        ([Unavailable("The database is away.")], True, None, 1),
    ],
)
def test_a_best_effort_call_raises_nothing_and_is_retried_if_that_can_help(errors, retry, result, calls):
    made = []

    async def send():
        made.append(True)
        if len(made) <= len(errors):
            raise errors[len(made) - 1]
        return "sent"

    assert (asyncio.run(best_effort(send, retry=retry)), len(made)) == (result, calls)


def test_a_best_effort_call_that_hangs_is_given_up():
    assert asyncio.run(best_effort(asyncio.Event().wait, 0)) is None
