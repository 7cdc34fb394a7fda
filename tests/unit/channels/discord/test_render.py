from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.channels.base import layout, styled
from sayso.channels.discord import markup, render
from tests.support.examples import examples
from tests.support.fakes.discord_markdown import draw, read
from tests.support.fakes.platform import Message
from tests.unit.channels.any_card import any_card

BITS = [*"\\*_~`|<>[]()#-+:. \na1", "```", "@everyone", "<@1>", "https://", "e.com/a_b", "1. ", "-# ", ":a:"]
awkward = st.lists(st.sampled_from(BITS), min_size=1, max_size=12).map("".join)


@settings(max_examples=examples(100), suppress_health_check=list(HealthCheck))
@given(any_card())
def test_any_card_is_within_the_limits_and_nothing_in_it_is_lost_or_comes_alive(card):
    pings = [str(10**19 + number) for number in range(10)] if card.is_open else []
    draw(seen := Message("", "", ""), render.card(card, text_shown=True, pings=pings))
    elsewhere = "".join(part.text for part in layout.parts(render.body(card)))
    wanted = [card.question, card.context, card.diff, card.command and card.command.text]
    assert all(text in seen.text or text in elsewhere for text in wanted if text)
    assert (card.outcome or card.deadline)[:10] in seen.text
    assert seen.live == [f"<@{user}>" for user in pings]
    assert len(seen.buttons) > len(card.choices) if card.is_open else not seen.buttons


@settings(max_examples=examples(500))
@given(awkward)
def test_escaped_text_is_shown_as_it_is(text):
    assert read(markup.prose(text)) == (text, [])
    assert read(markup.code(text)) == (text, [])


def test_an_ipv6_address_grows_no_emoji_and_a_time_is_left_alone():
    assert read(markup.prose("2001:a:b:100::1")) == ("2001:a:b:100::1", [])
    assert markup.prose("at 12:30:45") == "at 12:30:45"


def test_a_plain_address_can_still_be_tapped():
    text = "Sign in at https://example.com/a_b?c=d_e."
    assert markup.prose(text) == text


def test_an_address_cannot_swallow_the_mark_that_keeps_code_from_hiding_text():
    text, live = read(markup.styled(styled.of_document("https://example.com/a`b ||hidden||`")))
    assert (text, live) == ("https://example.com/a b ||hidden||", ["`b ||hidden||`"])
