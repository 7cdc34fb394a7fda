import pytest
from hypothesis import HealthCheck, given, settings

from sayso.channels.base import layout
from sayso.channels.slack import render
from sayso.channels.slack.receive import as_typed
from tests.support.examples import examples
from tests.support.fakes.platform import Message
from tests.support.fakes.slack_blocks import draw
from tests.unit.channels.any_card import any_card


@settings(max_examples=examples(100), suppress_health_check=list(HealthCheck))
@given(any_card())
def test_any_card_is_within_the_limits_and_nothing_in_it_is_lost_or_comes_alive(card):
    draw(seen := Message("", "", ""), render.card(card, text_shown=True))
    elsewhere = "".join(part.text for part in layout.parts(render.body(card)))
    wanted = [card.question, card.context, card.diff, card.command and card.command.text]
    assert all(text in seen.text or text in elsewhere for text in wanted if text)
    assert (card.outcome or card.deadline) in seen.text
    assert seen.live == []
    assert len(seen.buttons) > len(card.choices) if card.is_open else not seen.buttons


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("a &lt;b&gt; &amp;&amp; &amp;lt; &copy;", "a <b> && &lt; &copy;"),
        ("<https://example.com/?a=1&amp;b=2>", "https://example.com/?a=1&b=2"),
        ("use <http://example.com|example.com>", "use example.com"),
        ("<mailto:ada@example.com|ada@example.com>", "ada@example.com"),
        ("<tel:4155550100|415-555-0100>", "415-555-0100"),
        ("see <https://example.com/7|the ticket>", "see the ticket (https://example.com/7)"),
        ("<@U1> in <#C1|ops>, <!here>", "@U1 in #ops, @here"),
    ],
)
def test_a_reply_reaches_the_agent_as_it_was_typed(stored, typed):
    assert as_typed(stored) == typed
