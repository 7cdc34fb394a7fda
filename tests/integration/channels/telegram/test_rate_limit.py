"""A chat that takes one message a second, as Telegram's do."""

from tests.support.waiting import eventually


def test_a_reply_to_a_command_does_not_wait_for_a_backlog_of_cards(group, start):
    group.rate_limit = 1
    sayso = start(group)
    for number in range(10):
        sayso.ask(f"Question {number}?")
    eventually(lambda: group.over_the_limit)
    group.type("/status")
    reply = group.said("No agent has reported")
    assert group.messages.index(reply) < 9
