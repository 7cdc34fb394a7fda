"""Any document, tool call or form is within each platform's limits, and nothing in it comes alive."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.agents.events import Question, Questions
from sayso.channels.base import layout, sheets, styled, wording
from sayso.channels.discord import fields as discord_fields
from sayso.channels.discord import markup
from sayso.channels.discord import render as discord
from sayso.channels.slack import fields as slack_fields
from sayso.channels.slack import render as slack
from sayso.channels.telegram import render as telegram
from sayso.channels.telegram import steps
from sayso.channels.whatsapp import render as whatsapp
from sayso.core import lifecycle, limits
from sayso.core.ask import Ask
from sayso.core.card import card
from sayso.core.ids import new_id
from sayso.core.policy import Terms
from sayso.core.sheet import Sheet
from sayso.core.wake import Wake
from sayso.hook import prompt_asks
from sayso.relay.channel import Sender
from tests.support.examples import examples
from tests.support.fakes import discord_forms, discord_markdown, slack_blocks, telegram_rules, whatsapp_rules
from tests.support.fakes.platform import Message
from tests.unit.channels.any_card import NOW, texts

SLOW = {"suppress_health_check": list(HealthCheck)}
BITS = [
    "**W** ",
    "*W*",
    "`W`",
    "~~W~~ ",
    "@**W** ",
    "/*W* ",
    "\n# W\n",
    "\n- W",
    "\n> W",
    "\n\n",
    "||W|| ",
    "😀",
]
BITS += ["\n```\nW ```\n```\n", "[W](https://example.com/W_) ", "\n|W|W|\n|-|-|\n|W|W|\n\n", "<@1> ", "W "]


def asked(**fields):
    request = Ask.model_validate({"question": "Go?", **fields}).to_request(str)
    return lifecycle.begin(
        Wake(new_id("wk", NOW), "ws", "tk", "bot", None, request, Terms(), NOW, NOW + 600)
    ).wake


def drawn(draw, content):
    draw(seen := Message("", "", ""), content)
    return seen


def on_telegram(fields):
    telegram_rules.check_keyboard(fields)
    assert telegram_rules.comes_alive(fields) == []
    return telegram_rules.check_text(fields)


def on_whatsapp(content):
    whatsapp_rules.read(content, seen := Message("", "", ""), media={})
    return seen.text


def on_discord(content):
    seen = drawn(discord_markdown.draw, content)
    assert not [each for each in seen.live if each[0] in "<@[|"]
    return seen.text


def everywhere(shown):
    """All that each chat shows of a card, on it and ahead of it."""

    def ahead(body, message):
        return [part.text if part.filename else message(part) for part in layout.parts(body)]

    yield [
        on_telegram(telegram.card_message(shown)),
        *ahead(telegram.body(shown), lambda part: on_telegram(telegram.part_message(part))),
    ]
    own = filter(None, [whatsapp.card_message(shown), whatsapp.details(shown)])
    yield [
        *map(on_whatsapp, own),
        *ahead(whatsapp.body(shown), lambda part: on_whatsapp(whatsapp.part_message(shown, part))),
    ]
    yield [
        drawn(slack_blocks.draw, slack.card(shown, text_shown=True)).text,
        *ahead(slack.body(shown), lambda part: part.text),
    ]
    pages = [
        page
        for section in discord.body(shown)
        for part in section.overflow
        for page in layout.pages(
            section, styled.split(part.runs, discord.PAGE, lambda runs: 2 * len(markup.styled(runs)))
        )
    ]
    yield [on_discord(each) for each in (discord.card(shown, text_shown=True), *map(discord.page, pages))]


@settings(max_examples=examples(60), **SLOW)
@given(
    st.lists(st.sampled_from(BITS), min_size=1, max_size=5),
    st.sampled_from([1, 20, 60, 150, 400]),
    st.booleans(),
)
def test_any_document_arrives_whole(bits, times, is_a_notice):
    numbers = iter(range(10**6))
    document = re.sub("W", lambda _: f"w{next(numbers)}w", "".join(bits) * times) + "."
    shown = card(asked(document=document, notice=is_a_notice, confirm=not is_a_notice), NOW)
    for messages in everywhere(shown):
        lost = set(re.findall(r"w\d+w", document)) - set(re.findall(r"w\d+w", "".join(messages)))
        assert len(lost) < len(messages)  # a message may end inside a word


@st.composite
def any_sheet(draw):
    label, summary = draw(texts(limits.LABEL - 2)), draw(texts(limits.SUMMARY))
    count, typed = draw(st.sampled_from([1, 3, limits.FIELDS])), draw(texts(limits.ANSWER))
    if draw(st.booleans()):
        arguments = {
            f"{number}{label}": draw(st.sampled_from([typed[:9_000], [summary], 1, True]))
            for number in range(count)
        }
        wake = asked(tool={"name": label, "arguments": arguments, "editable": list(arguments)})
    else:
        options = [
            {"const": number, "title": f"{number}{label}"}
            for number in range(draw(st.sampled_from([1, 11, 50])))
        ]
        options[0]["description"] = summary
        kinds = [{"type": "string"}, {"oneOf": options}, {"type": "array", "items": {"anyOf": options}}]
        properties = {str(number): {"type": "number", "title": label} for number in range(count)}
        properties["0"] = {"title": label, "description": summary} | draw(st.sampled_from(kinds))
        wake = asked(form={"properties": properties, "required": list(properties)})
    entered = dict.fromkeys(range(count), (f"{typed}!",)) if draw(st.booleans()) else {}
    return card(wake, NOW), Sheet.of(wake).entering(entered)


@settings(max_examples=examples(60), **SLOW)
@given(any_sheet())
def test_any_sheet_can_be_shown_at_its_start_and_at_its_end(given_sheet):
    shown, start = given_sheet
    assert len(list(everywhere(shown))) == 4
    for sheet in (start, start.at(len(start.fields))):
        on_telegram(steps.step(shown, sheet, Sender("1", "@Olive " * 30, "-1", private=False), "x" * 200))
        on_discord(discord.with_buttons(*sheets.progress(sheet, "x" * 200, discord.PAGE, 4_000)))
        drawn(slack_blocks.draw, slack.with_buttons(*sheets.progress(sheet, "x" * 200, slack.ROOM, 3_000)))
    if form := discord_fields.modal(start, "data"):
        discord_forms.check(form)
    for block in (slack_fields.modal(shown, start, "") or {}).get("blocks", ()):
        slack_blocks.read_block(block, [])


def test_a_change_at_the_end_of_a_long_value_is_what_the_review_shows():
    body = "word " * 500
    wake = asked(tool={"name": "send", "arguments": {"body": body + "Ann"}, "editable": ["body"]})
    _, lines = sheets.review(Sheet.of(wake).entering({0: (body + "Bob",)}), 400)
    assert ("word Ann → …" in lines, lines.endswith("word Bob")) == (True, True)


@pytest.mark.parametrize("more", ["", "\nIt must be small.", " It must be small." * 20])
@pytest.mark.parametrize("options", [{}, {"SQLite": "", "PostgreSQL": ""}])
def test_an_agents_single_question_is_said_once_and_its_options_are_on_the_card(more, options):
    question = Question(text=f"Which database?{more}", header="", options=options, several=False)
    ask = prompt_asks.of(Questions([question]))
    wake = asked(question=ask.question, **ask.fields)
    shown = card(wake, NOW)
    plain = [shown.question, *wording.plain_texts(shown, "").values()]
    for text in map(" ".join, [*everywhere(shown), plain]):
        assert text.count("Which database?") == 1
        assert all(label in text for label in options)
    assert str(slack_fields.modal(shown, Sheet.of(wake), "")).count("Which database?") == 1
