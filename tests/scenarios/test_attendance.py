"""A command that nobody waits for is withdrawn, and a card states the deadline that applies."""

from sayso import Client
from sayso.core.limits import DAY, HOUR, MINUTE
from sayso.relay.runtime import signals
from tests.integration.protocols.steps import meanwhile, open_wakes, unread_post
from tests.support.harness import ok
from tests.support.steps import later, moment, once_waiting, path, set_policy, settle
from tests.support.waiting import eventually

COMMAND = {"text": "make deploy"}


def seen(sayso, wake):
    """By a person, whose look is no wait."""
    return ok(sayso.owner.get(path(wake)))


def test_a_command_that_nobody_has_waited_on_for_15_minutes_is_withdrawn(start, telegram, time_passes):
    sayso = start(telegram)
    wake, question = sayso.ask("Run?", command=COMMAND), sayso.ask("Well?", confirm=True)
    card = telegram.card("make deploy")
    time_passes(sayso, 3 * MINUTE)
    assert "in 12 min" in card.text and "it is withdrawn, unless the agent asks again" in card.text
    assert moment(seen(sayso, wake)["expires_at"]) - moment(wake["created_at"]) == 15 * MINUTE

    time_passes(sayso, 12 * MINUTE)
    assert "Withdrawn, as the agent had not waited for it for 15 minutes" in card.text
    assert (card.buttons, seen(sayso, wake)["status"]) == ({}, "cancelled")
    assert seen(sayso, question)["status"] == "pending"


def test_asking_again_or_looking_keeps_a_command_open(sayso):
    wake = sayso.ask("Run?", command=COMMAND)
    for attend in (
        lambda: sayso.ask("Run?", command=COMMAND),
        lambda: sayso.get(wake),
        lambda: sayso.wait(wake, 0),
    ):
        later(sayso, 14 * MINUTE)
        assert attend()["wake_id"] == wake["wake_id"]
    later(sayso, 14 * MINUTE)
    assert moment(sayso.get(wake)["expires_at"]) - moment(wake["created_at"]) == DAY


async def wake_the_timers(sayso):
    sayso.relay.runtime.signals.send(signals.TIMERS)


def test_an_agent_that_slept_with_the_server_is_still_waiting(sayso):
    asking = meanwhile(Client(sayso.url, sayso.token).confirm, "Run?", command=COMMAND)
    once_waiting(sayso)
    sayso.clock.offset += 8 * HOUR  # as after a sleep, only the timers come to notice
    sayso.run(wake_the_timers(sayso))
    settle(sayso)
    sayso.answer(*open_wakes(sayso), "approve")
    assert asking.result(60)


def test_a_caller_that_hung_up_does_not_count_as_waiting(sayso):
    with unread_post(sayso, "/api/wake", {"question": "Run?", "command": COMMAND, "wait_seconds": 300}, {}):
        once_waiting(sayso)
    [wake] = open_wakes(sayso)
    later(sayso, 17 * MINUTE)
    assert seen(sayso, wake)["status"] == "cancelled"


def test_the_deadline_of_a_command_follows_how_long_its_agent_stays(start, telegram):
    sayso = start(telegram)
    meanwhile(Client(sayso.url, sayso.token).ask, "Run?", command=COMMAND, wait_seconds=8 * HOUR)
    assert "in 8 h 15 min" in telegram.card("make deploy").text
    sayso.answer(*open_wakes(sayso), "reject")


def test_a_command_whose_outcome_goes_to_a_callback_needs_no_waiter(start):
    sayso = start(SAYSO_CALLBACK_HOSTS="127.0.0.1")
    wake = sayso.ask("Run?", command=COMMAND, callback_url=f"{sayso.url}/elsewhere")
    later(sayso, HOUR)
    assert seen(sayso, wake)["status"] == "pending"


def test_the_agents_own_timeout_ends_a_wake_that_the_policy_only_paused(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, timeout_seconds="1h", on_timeout="pause")
    wake = sayso.ask("Deploy?", confirm=True, timeout_seconds="8h")
    later(sayso, HOUR)
    assert "If nobody answers in 7 h" in telegram.card("Deploy?").text
    sayso.advance(7 * HOUR)
    eventually(lambda: sayso.get(wake)["status"] == "timeout_rejected")
