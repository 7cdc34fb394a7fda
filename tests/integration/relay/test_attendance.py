"""A command that nobody waits for is withdrawn, and its card says so."""

from sayso.core.limits import DAY, HOUR, MINUTE
from tests.support.steps import later, moment

COMMAND = {"text": "make deploy"}


def test_a_command_that_nobody_has_waited_on_for_15_minutes_is_withdrawn(start, chat, time_passes):
    sayso = start(chat)
    wake, question = sayso.ask("Run?", command=COMMAND), sayso.ask("Well?", confirm=True)
    message = chat.message("Run?")
    time_passes(sayso, 3 * MINUTE)
    assert "in 12 min" in message.card.deadline
    assert "it is withdrawn, unless the agent asks again" in message.card.deadline
    assert moment(sayso.get(wake, by=sayso.owner)["expires_at"]) - moment(wake["created_at"]) == 15 * MINUTE

    time_passes(sayso, 12 * MINUTE)
    assert "Withdrawn, as the agent had not waited for it for 15 minutes" in message.card.outcome
    assert [sayso.get(each, by=sayso.owner)["status"] for each in (wake, question)] == [
        "cancelled",
        "pending",
    ]


def test_asking_again_or_reading_keeps_a_command_open(sayso):
    wake = sayso.ask("Run?", command=COMMAND)
    for attend in (lambda: sayso.ask("Run?", command=COMMAND), lambda: sayso.get(wake)):
        later(sayso, 14 * MINUTE)
        assert attend()["wake_id"] == wake["wake_id"]
    later(sayso, 14 * MINUTE)
    assert moment(sayso.get(wake)["expires_at"]) - moment(wake["created_at"]) == DAY


def test_a_command_whose_outcome_goes_to_a_callback_needs_no_waiter(start):
    sayso = start(callback_hosts=("hooks.test",))
    wake = sayso.ask("Run?", command=COMMAND, callback_url="https://hooks.test/done")
    later(sayso, HOUR)
    assert sayso.get(wake, by=sayso.owner)["status"] == "pending"
