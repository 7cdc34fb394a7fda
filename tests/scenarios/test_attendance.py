"""Whether the asker of an attended wake counts as still waiting."""

from sayso import Client
from sayso.core.limits import HOUR, MINUTE
from sayso.relay.runtime import signals
from tests.integration.protocols.steps import open_wakes, unread_post
from tests.support.harness import ok
from tests.support.steps import later, once_waiting, path, settle
from tests.support.waiting import meanwhile

COMMAND = {"text": "make deploy"}


async def wake_the_timers(sayso):
    sayso.relay.signals.send(signals.TIMERS)


def test_an_agent_that_slept_with_the_server_is_still_waiting(sayso):
    asking = meanwhile(Client(sayso.url, sayso.token).confirm, "Run?", command=COMMAND)
    once_waiting(sayso)
    sayso.clock.offset += 8 * HOUR  # after a real sleep too, only the timers wake up
    sayso.run(wake_the_timers(sayso))
    settle(sayso)
    sayso.answer(*open_wakes(sayso), "approve")
    assert asking.result(60)


def test_a_caller_that_hung_up_does_not_count_as_waiting(sayso):
    with unread_post(sayso, "/api/wake", {"question": "Run?", "command": COMMAND, "wait_seconds": 300}, {}):
        once_waiting(sayso)
    [wake] = open_wakes(sayso)
    later(sayso, 17 * MINUTE)
    assert ok(sayso.owner.get(path(wake)))["status"] == "cancelled"


def test_a_tool_call_is_withdrawn_only_if_it_is_attended(sayso):
    kept, attended = (sayso.ask("Run?", tool={"name": "refund"}, attended=each) for each in (False, True))
    later(sayso, 17 * MINUTE)
    assert [ok(sayso.owner.get(path(wake)))["status"] for wake in (kept, attended)] == [
        "pending",
        "cancelled",
    ]


def test_the_deadline_of_a_command_follows_how_long_its_agent_stays(start, telegram):
    sayso = start(telegram)
    asking = meanwhile(Client(sayso.url, sayso.token).ask, "Run?", command=COMMAND, wait_seconds=8 * HOUR)
    assert "in 8 h 15 min" in telegram.card("make deploy").text
    sayso.answer(*open_wakes(sayso), "reject")
    assert asking.result(60).decision == "reject"
