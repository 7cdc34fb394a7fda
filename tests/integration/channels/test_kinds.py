"""Notices, documents, tool calls and forms on every platform."""

import re
from contextlib import ExitStack

import pytest

from sayso.core import limits
from tests.support.fakes.registry import groups
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.fakes.whatsapp_rules import TEMPLATE
from tests.support.kinds import FORM, HOSTILE, HOSTILE_WORDS, PLAN, TOOL, notify
from tests.support.steps import settle
from tests.support.waiting import eventually


@pytest.fixture
def fakes():
    """One of each platform."""
    with ExitStack() as running:
        yield {kind.name: running.enter_context(kind()) for kind in groups()[0]}


@pytest.fixture
def sayso(start, fakes):
    return start(*fakes.values(), SAYSO_PUBLIC_URL="https://sayso.example.com")


def having(fakes, holds):
    return {name for name, fake in fakes.items() if holds(fake)}


def test_a_short_turn_at_the_desk_goes_only_where_it_makes_no_sound(sayso, fakes):
    turn = {"conversation": {"id": "c1", "name": "shop"}, "stall": {"kind": "turn", "silent": True}}
    sayso.ask("All done.", text=True, **turn)
    settle(sayso)
    reached = having(fakes, lambda fake: "All done." in fake.shown)
    assert {name.split()[0] for name in reached} == {"telegram", "slack", "discord", "ntfy"}
    assert having(fakes, lambda fake: any(each.silent for each in fake.messages)) >= reached - {"slack"}
    assert not having(fakes, lambda fake: any(each.live for each in fake.messages))


def test_a_prompt_shows_its_conversation_and_its_rule_everywhere(sayso, fakes):
    about = {"conversation": {"id": "c1", "name": "shop", "branch": "main"}, "rule": "Bash(make:*)"}
    sayso.ask("May I?", command={"text": "make"}, **about)
    settle(sayso)
    assert having(fakes, lambda fake: "Bash(make:*)" in fake.shown) == set(fakes)
    assert having(fakes, lambda fake: "shop (main)" in fake.shown) == set(fakes)


def test_a_notice_has_nothing_to_answer_and_a_low_one_makes_no_sound_where_a_platform_allows(sayso, fakes):
    notice = notify(sayso, "The tests pass\nAll 412 of them.", severity="low", document=PLAN)
    settle(sayso)
    assert {each["state"] for each in sayso.get(notice)["deliveries"]} == {"sent"}
    assert having(fakes, lambda fake: "All 412 of them." in fake.shown and "Redis" in fake.shown) == set(
        fakes
    )
    assert (
        having(fakes, lambda fake: fake.buttons or re.search(r"(?i)(?<!/)(answer|reply)", fake.shown))
        == set()
    )
    silent = having(fakes, lambda fake: all(message.silent for message in fake.messages))
    assert silent == {"telegram", "discord", "ntfy"}


def test_a_document_has_each_chats_own_formatting_and_only_the_first_line_is_a_headline(sayso, fakes):
    sayso.ask("Go on?\nIt takes *a week*.", document=PLAN, confirm=True)
    settle(sayso)
    for name, fake in fakes.items():
        assert "the ticket (https://example.com/t/42)" in fake.shown, name
        assert "It takes *a week*." in fake.shown, name
        assert not any(mark in fake.shown for mark in ("# ", "**", "```", "|--")), name
    for name in ("telegram", "slack", "discord", "whatsapp"):
        styled = [piece.strip() for message in fakes[name].messages for piece in message.styled]
        assert {"Go on?", "Move sessions to Redis", "login", "postgres"} <= set(styled), name
        assert any(piece.startswith("def load") for piece in styled), name


def test_a_document_loads_mentions_and_hides_nothing(sayso, fakes):
    sayso.ask("Go on?", document=HOSTILE, confirm=True)
    settle(sayso)
    for name, fake in fakes.items():
        assert [word for word in HOSTILE_WORDS if word not in fake.shown] == [], name
        assert [each for message in fake.messages for each in message.live] == [], name


def test_a_long_document_and_a_long_call_are_attached_whole_before_anyone_can_approve(sayso, fakes):
    document = "\n".join(f"- step **s{number}s**" for number in range(3_000))
    call = {"name": "write", "arguments": {"lines": [f"a{number}a" for number in range(3_000)]}}
    sayso.ask("Go on?", document=document, tool=call)
    settle(sayso)
    assert "On the page: call, document" in fakes.pop("apprise").shown
    for name, fake in fakes.items():
        before = fake.messages[: fake.messages.index(fake.card("Go on?"))]
        attached = b"".join(data for message in before for data in message.files.values()).decode()
        assert len(set(re.findall(r"s\d+s|a\d+a", attached))) == 6_000, name
        assert ("Approve" in fake.buttons, len(fake.messages) <= 4) == (True, True), name


@pytest.mark.parametrize("fields", [{"form": FORM}, {"tool": TOOL}])
def test_a_platform_without_inputs_links_to_the_page(sayso, fakes, fields):
    sayso.ask("Go on?", **fields)
    settle(sayso)
    links = [re.findall(r"https://sayso\S+", fakes[name].shown)[0] for name in ("whatsapp", "apprise")]
    links.append(fakes["ntfy"].published(fakes["ntfy"].card("Go on?"))["click"])
    for link in links:
        assert 'name="field.0"' in sayso.nobody.get(link.removeprefix("https://sayso.example.com")).text


def test_a_notice_that_whatsapp_could_only_announce_follows_once_the_person_writes(start):
    with FakeWhatsApp() as whatsapp:
        whatsapp.window_open = False
        sayso = start(whatsapp, WHATSAPP_TEMPLATE=TEMPLATE)
        notify(sayso, "The report is ready", document=PLAN)
        template = whatsapp.card("The report is ready")
        settle(sayso)
        whatsapp.window_open = True
        whatsapp.tap(template, "Show")
        eventually(lambda: "Move sessions to Redis" in whatsapp.shown)


def test_the_link_of_a_notice_opens_it_for_two_days(start, pager):
    sayso = start(pager, SAYSO_PUBLIC_URL="https://sayso.example.com")
    notify(sayso, "The report is ready", document=PLAN * 20)
    link = pager.link(pager.card("On the page: document")).removeprefix("https://sayso.example.com")
    assert "Move sessions to Redis" in sayso.nobody.get(link).text
    sayso.advance(2 * limits.DAY)
    assert "Redis" not in sayso.nobody.get(link).text
