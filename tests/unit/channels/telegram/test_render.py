from hypothesis import HealthCheck, given, settings

from sayso.channels.base import layout
from sayso.channels.telegram import render
from tests.support.examples import examples
from tests.support.fakes.telegram_rules import check_keyboard, check_text, comes_alive
from tests.unit.channels.any_card import any_card


@settings(max_examples=examples(120), suppress_health_check=list(HealthCheck))
@given(any_card())
def test_any_card_is_within_the_limits_and_nothing_in_it_is_lost_or_comes_alive(card):
    parts = layout.parts(render.body(card))
    fields = render.card_message(card)
    for message in [fields, *(render.part_message(part) for part in parts if not part.filename)]:
        check_text(message)
        assert comes_alive(message) == []

    ahead = "".join(part.text for part in parts)
    wanted = [card.question, card.context, card.diff, *(choice.summary for choice in card.choices)]
    if card.command:
        wanted += [card.command.text, card.command.cwd, card.command.reason]
    assert all(text in fields["text"] or text in ahead for text in wanted if text)
    assert (card.outcome or card.deadline) in fields["text"]

    buttons = set(check_keyboard(fields).values())
    assert buttons >= {choice.button.data for choice in card.choices} if card.is_open else not buttons
