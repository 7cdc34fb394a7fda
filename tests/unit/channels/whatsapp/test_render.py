from hypothesis import HealthCheck, given, settings

from sayso.channels.base import layout
from sayso.channels.whatsapp import render
from tests.support.examples import examples
from tests.support.fakes.platform import Message
from tests.support.fakes.whatsapp_rules import TEMPLATE, read
from tests.unit.channels.any_card import any_card


def seen(content):
    message = Message("wamid.1", "15550100001", "")
    read(content, message, media={})
    return message


def without_look_alikes(text):
    return text.replace("\N{MODIFIER LETTER GRAVE ACCENT}", "`")


@settings(max_examples=examples(120), suppress_health_check=list(HealthCheck))
@given(any_card().filter(lambda card: card.is_open))
def test_any_card_is_within_the_limits_and_no_character_is_taken_for_formatting(card):
    parts = layout.parts(render.body(card))
    ahead = [part.text if part.filename else seen(render.part_message(card, part)).text for part in parts]
    with_buttons = seen(render.card_message(card))
    details = render.details(card)
    chat = "\n".join([*ahead, seen(details).text if details else "", with_buttons.text])

    if card.command:
        assert card.command.text in chat
    for section in render.body(card):
        for text in (section.text, *(part.text for part in section.overflow)):
            assert without_look_alikes(text).strip() in without_look_alikes(chat)
    assert set(with_buttons.buttons.values()) >= {choice.button.data for choice in card.choices}
    assert card.deadline in with_buttons.text
    assert "Still waiting" in seen(render.reminder([card])).text
    assert seen(render.template(TEMPLATE, card.question)).buttons
