"""What every channel does. Each test runs on each platform's strict fake, and on the real ntfy server."""

import asyncio
import io
import re
import secrets
from contextlib import ExitStack

import pytest
from PIL import Image

from sayso.core import limits
from sayso.relay.delivery.outgoing import StoredOutgoing
from tests.integration.channels.steps import delivery, posted, problem
from tests.support.fakes.ntfy import FakeNtfy
from tests.support.fakes.registry import all_fakes, groups
from tests.support.fakes.slack import FakeSlackHttp
from tests.support.fakes.telegram import FakeTelegram
from tests.support.pictures import drawing
from tests.support.waiting import eventually

FAKES = all_fakes()
WITH_BUTTONS = [kind for kind in FAKES if kind.has_buttons]
CHATS = [kind for kind in FAKES if kind.is_chat]
WITH_WEBHOOKS = [kind for kind in FAKES if kind.has_webhook]

AWKWARD = [
    "snake_case_name *stars* **bold** ~~gone~~ `tick` ```fence``` ||spoiler|| \\n \\",
    "<b>bold</b> <unclosed &amp; && a < b > c",
    "@everyone @here <!channel> <@U0123> <@123456789012345678> @somebody /start",
    "[harmless](https://example.com/a) <https://example.com/b|harmless> https://example.com/c",
    "{{1}} {0} %s ${HOME} =?UTF-8?B?eA==?= 👩‍👩‍👧 مرحبا 日本語",
]


def on(kinds):
    return pytest.mark.parametrize("fake", kinds, indirect=True)


def sending(kinds):
    """For a test in which nobody answers from the platform."""
    return [kind for kind in kinds if not kind.sends_as_its_base]


@pytest.fixture(params=groups(), ids=lambda group: "+".join(kind.__name__ for kind in sending(group)))
def fakes(request):
    """Several platforms on one server, for a test whose question is costly to ask."""
    with ExitStack() as running:
        yield [running.enter_context(kind()) for kind in sending(request.param)]


@pytest.fixture
def sayso(fake, start):
    return start(fake)


def is_sent(sayso, wake, fake):
    return delivery(sayso, wake, fake)["state"] == "sent"


def numbered(word, length):
    """Text of this length in which no two words are alike, so that a lost piece shows."""
    words = (f"{word}{number:05}" + ("\n" if number % 8 == 7 else " ") for number in range(length // 7))
    return "".join(words)[:length].rsplit(" ", 1)[0]


def missing(text, fake):
    return set(text.split()) - set(re.findall(r"\w+", fake.shown))


def approve_data(card):
    return next(data for label, data in card.buttons.items() if "Approve" in label)


# What a person sees


@on(sending(FAKES))
def test_the_card_says_who_asks_what_and_what_silence_means(fake, sayso):
    wake = sayso.ask(
        "Migrate now?",
        agent_name="night-shift",
        severity="critical",
        context_summary="The table has 4 million rows.",
        diff_snippet="-old line\n+new line",
        options=[{"id": "a", "label": "Go", "summary": "Locks the table.", "recommended": True}, "Wait"],
    )
    eventually(lambda: is_sent(sayso, wake, fake))
    expected = ["night-shift", "CRITICAL", "Migrate now?", "4 million rows", "+new line", "Locks the table."]
    assert [words for words in expected if words not in fake.shown] == []
    assert "recommended" in fake.shown.lower()
    assert "it is rejected" in fake.shown


@on(sending(FAKES))
def test_awkward_text_arrives_and_stays_text(fake, sayso):
    text = "\n".join(AWKWARD)
    options = [{"id": str(n), "label": line, "summary": line} for n, line in enumerate(AWKWARD)]
    wake = sayso.ask(
        text,
        agent_name=AWKWARD[2],
        domain=AWKWARD[3],
        context_summary=text,
        diff_snippet=text,
        options=options,
    )
    eventually(lambda: is_sent(sayso, wake, fake))
    assert missing("snake_case_name stars unclosed amp everyone harmless مرحبا 日本語", fake) == set()

    sayso.answer(wake, "2", note=text)
    if fake.has_buttons:
        eventually(lambda: fake.shows_the_end("chosen by"))
    assert [live for message in fake.messages for live in message.live] == []


@on(sending(FAKES))
def test_hidden_characters_are_spelt_out(fake, sayso):
    sayso.ask("Open photo\u202egnp.exe\x1b[2J\x00?", command={"text": "ls\u200b -l"})
    fake.card()
    assert "⟨U+202E⟩" in fake.shown
    assert "ls⟨U+200B⟩ -l" in fake.shown
    assert not re.search("[\u202e\x1b\x00]", fake.shown)


@on(sending(FAKES))
def test_flags_and_direction_marks_are_spelt_out_only_in_code(fake, sayso):
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    question = f"להעביר\u200f את \u2068Sam\u2069 אל {scotland}?"
    sayso.ask(question, command={"text": "ls\u200f -l"}, diff_snippet="+admin\u200e")
    fake.card()
    assert question in fake.shown
    assert "ls⟨U+200F⟩ -l" in fake.shown
    assert "admin⟨U+200E⟩" in fake.shown


@on(WITH_BUTTONS)
def test_the_longest_texts_arrive_in_full_and_can_be_answered(fake, sayso, after_retries):
    question, context = numbered("q", limits.QUESTION), numbered("c", limits.CONTEXT)
    diff = numbered("d", limits.DIFF)
    wake = sayso.ask(question, context_summary=context, diff_snippet=diff, confirm=True)
    after_retries(sayso, lambda: not missing(f"{question} {context} {diff}", fake))
    fake.tap(fake.card(), "Approve")
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: fake.shows_the_end("Approved"))


@pytest.mark.parametrize("character", ["😀", "<", "*"])
def test_text_that_grows_when_it_is_encoded_still_fits(fakes, start, after_retries, character):
    sayso = start(*fakes)
    options = [{"id": str(n), "label": character * 200, "summary": character * 1000} for n in range(2)]
    wake = sayso.ask(
        character * 1500, agent_name=character * 200, context_summary=character * 4000, options=options
    )
    for fake in fakes:
        after_retries(sayso, lambda fake=fake: is_sent(sayso, wake, fake))
        assert fake.violations == []


@on(WITH_BUTTONS)
def test_ten_long_options_are_all_shown_and_the_last_can_be_chosen(fake, sayso, after_retries):
    options = [
        {"id": f"id{n}", "label": "alike " * 31 + f"label{n}", "summary": numbered(f"s{n}x", limits.SUMMARY)}
        for n in range(10)
    ]
    wake = sayso.ask("Which?", options=options)
    after_retries(sayso, lambda: is_sent(sayso, wake, fake))
    assert missing(" ".join(f"{each['label']} {each['summary']}" for each in options), fake) == set()

    holder = next(each for each in fake.messages if any("10" in label for label in each.buttons))
    fake.tap(holder, "10")
    assert sayso.wait(wake)["decision"] == "id9"
    eventually(lambda: fake.shows_the_end("label9"))


@on(sending(WITH_BUTTONS))
@pytest.mark.parametrize("length", [200, 2500, limits.COMMAND])
def test_approve_appears_only_once_the_whole_command_is_there(fake, sayso, length):
    command = "echo " + numbered("w", length - 5)
    sayso.ask("Run it?", command={"text": command, "cwd": "/srv/app", "reason": "It writes."})
    eventually(lambda: any("Approve" in label for label in fake.buttons))
    assert missing(command, fake) == set()
    assert "/srv/app" in fake.shown


@pytest.mark.parametrize("size", [(320, 200), (120, 12_000), (1800, 1800)], ids=["small", "tall", "heavy"])
def test_a_picture_arrives(fakes, start, screenshot, size):
    start(*fakes).ask("What does it say?", image=screenshot(*size))
    for fake in fakes:
        fake.card("What does it say?")
        if fake.has_buttons:  # with only a link, the picture is on the page
            (data,) = eventually(lambda fake=fake: [data for m in fake.messages for data in m.files.values()])
            width, height = Image.open(io.BytesIO(data)).size
            assert width / height == pytest.approx(size[0] / size[1], rel=0.05), fake.name


@on(sending(WITH_BUTTONS))
def test_a_transparent_picture_arrives_on_a_backdrop_that_shows_its_ink(fake, sayso):
    sayso.ask("What does it say?", image=drawing("white"))
    (data,) = eventually(lambda: [data for message in fake.messages for data in message.files.values()])
    assert Image.open(io.BytesIO(data)).convert("RGBA").getpixel((1, 1)) == (0, 0, 0, 255)


@on(sending(FAKES))
def test_an_unanswered_wake_rings_again(fake, sayso):
    wake = sayso.ask("Still there?")
    eventually(lambda: is_sent(sayso, wake, fake))
    rung = len([body for body in fake.requests if b"Still there" in body])
    sayso.advance(10 * limits.MINUTE + 1)
    eventually(lambda: len([body for body in fake.requests if b"Still there" in body]) > rung)


# What a person does


@on(WITH_BUTTONS)
def test_a_tap_decides_and_the_card_then_shows_the_outcome(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    fake.tap(card, "Approve")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["decided_by"]["channel"]) == ("approve", fake.name)
    eventually(lambda: fake.shows_the_end(f"Approved by {ended['decided_by']['name']}"))
    assert "Deploy?" in card.text


@on([FakeTelegram, FakeSlackHttp, FakeNtfy])
def test_a_tap_that_overtakes_the_reply_to_the_post_leaves_the_delivery_sent(fake, sayso, monkeypatch):
    send_once = StoredOutgoing.send_once

    async def slowly(send):
        message_id = await send()
        await asyncio.sleep(0.2)
        return message_id

    monkeypatch.setattr(
        StoredOutgoing, "send_once", lambda each, part, send: send_once(each, part, lambda: slowly(send))
    )
    wake = sayso.ask("Deploy?", confirm=True)
    fake.tap(fake.card(), "Approve")
    assert sayso.wait(wake)["deliveries"] == [{"channel": fake.name, "state": "sent", "error": None}]


@on(WITH_BUTTONS)
def test_a_tap_decides_only_its_own_wake(fake, sayso):
    first, second = sayso.ask("Deploy first?", confirm=True), sayso.ask("Deploy second?", confirm=True)
    fake.card("second")
    fake.tap(fake.card("first"), "Reject")
    assert sayso.wait(first)["decision"] == "reject"
    assert sayso.get(second)["status"] == "pending"


@on(CHATS)
def test_a_typed_reply_reaches_the_agent_and_never_approves(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    eventually(lambda: is_sent(sayso, wake, fake))
    fake.type("Approve <if> a & b_c 👍", replying_to=card)
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["answer"]) == ("reply", "Approve <if> a & b_c 👍")


@on(sending(WITH_BUTTONS))
def test_the_card_names_a_commands_target_and_a_scripts_folder(fake, sayso):
    command, script = (
        {"text": "git push -f", "target": "Branch: main"},
        {"host": "build-7", "cwd": "/srv/staging"},
    )
    posted(sayso, fake, "Push?", command=command, script=script)
    assert "Branch: main" in fake.shown and "/srv/staging on build-7" in fake.shown


@on(CHATS)
def test_a_question_that_wants_text_has_no_done(fake, sayso):
    wake, card = posted(sayso, fake, "What does it say?", text=True)
    assert [option["id"] for option in wake["request"]["options"]] == ["skip"]
    fake.type("W7 KQ4", replying_to=card)
    assert sayso.wait(wake)["answer"] == "W7 KQ4"


@on(CHATS)
def test_a_message_that_looks_like_a_command_is_never_an_answer(fake, sayso):
    wake, card = posted(sayso, fake, "Which folder?")
    write = getattr(fake, "write", fake.type)  # into the chat, also where there are forms
    for number, command in enumerate(["/stop", " /Cancel now", "/no!"], 1):
        write(command, replying_to=card)
        eventually(lambda number=number: sum("no such command" in text for text in fake.feedback) >= number)
    write("/var/log", replying_to=card)
    assert sayso.wait(wake)["answer"] == "/var/log"


@on(CHATS)
def test_a_secret_answer_reaches_the_agent_and_is_never_echoed(fake, sayso):
    wake, code = sayso.ask("Which code?", secret=True), secrets.token_hex(6)
    card = fake.card("Which code?")
    eventually(lambda: is_sent(sayso, wake, fake))
    fake.type(code, replying_to=card)
    assert sayso.wait(wake)["answer"] == code
    eventually(lambda: fake.shows_the_end("Secret answer given"))
    assert not [body for body in fake.requests if code.encode() in body]


@on(CHATS)
def test_a_stranger_decides_nothing(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    fake.tap(card, "Approve", user=fake.stranger)
    if fake.answers_strangers:
        eventually(lambda: any(fake.stranger in told for told in fake.feedback))
    assert sayso.get(wake)["status"] == "pending"
    fake.tap(card, "Reject")
    assert sayso.wait(wake)["decision"] == "reject"


@on(WITH_BUTTONS)
def test_a_duplicate_tap_changes_nothing(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    data = approve_data(card)
    fake.press(card, data, fake.owner)
    ended = sayso.wait(wake)
    eventually(lambda: fake.shows_the_end("Approved"))
    told = len(fake.feedback)
    fake.press(card, data, fake.owner)
    eventually(lambda: any("Approved" in each for each in fake.feedback[told:]))
    assert sayso.get(wake)["receipt"] == ended["receipt"]


@on(WITH_BUTTONS)
def test_a_late_tap_is_told_the_outcome_that_stands(fake, sayso, after_retries):
    wake = sayso.ask("Deploy?", confirm=True, timeout_seconds=60)
    card = fake.card("Deploy?")
    data = approve_data(card)
    sayso.advance(61)
    after_retries(sayso, lambda: fake.shows_the_end("Timed out"))
    told = len(fake.feedback)
    fake.press(card, data, fake.owner)
    eventually(lambda: any("Timed out" in each for each in fake.feedback[told:]))
    assert sayso.get(wake)["status"] == "timeout_rejected"
    assert "Approved" not in fake.shown + "".join(fake.feedback)


@on(sending(WITH_BUTTONS))
def test_an_answer_given_elsewhere_closes_the_card(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    sayso.answer(wake, "reject", note="Not on a Friday")
    eventually(lambda: fake.shows_the_end("Rejected by"))
    assert "Deploy?" in card.text
    assert "Not on a Friday" in fake.shown


@on(WITH_BUTTONS)
def test_an_old_button_answers_after_a_restart(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    eventually(lambda: is_sent(sayso, wake, fake))
    sayso.restart()
    assert len([each for each in fake.messages if "Deploy?" in each.text]) == 1
    fake.tap(fake.card("Deploy?"), "Approve")
    assert sayso.wait(wake)["decision"] == "approve"
    eventually(lambda: fake.shows_the_end("Approved"))


@on(WITH_WEBHOOKS)
def test_a_tap_with_a_bad_signature_is_refused(fake, sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    card = fake.card("Deploy?")
    assert fake.forge(card, approve_data(card)) in (401, 403)
    fake.tap(card, "Reject")
    assert sayso.wait(wake)["decision"] == "reject"


@on(WITH_WEBHOOKS)
def test_bad_signatures_show_in_health_only_until_a_good_one_proves_the_secret(fake, sayso):
    wake, card = posted(sayso, fake, "Deploy?", confirm=True)
    data = approve_data(card)
    eventually(lambda: fake.forge(card, data) and "_SECRET" in str(problem(sayso, fake)))
    fake.tap(card, "Reject")
    sayso.wait(wake)
    fake.forge(card, data)
    assert problem(sayso, fake) is None


# When the platform fails


@on(sending(FAKES))
@pytest.mark.parametrize("status", [429, 500])
def test_a_failed_send_is_tried_again_and_arrives_once(fake, sayso, after_retries, status):
    fake.failures += [status, status]
    wake = sayso.ask("Deploy?", confirm=True)
    after_retries(sayso, lambda: is_sent(sayso, wake, fake))
    assert fake.failures == []
    assert len([each for each in fake.messages if "Deploy?" in each.text]) == 1


@on(sending(WITH_BUTTONS))
@pytest.mark.parametrize("status", [429, 500])
def test_a_card_is_closed_even_if_that_fails_at_first(fake, sayso, after_retries, status):
    wake = sayso.ask("Deploy?", confirm=True)
    eventually(lambda: is_sent(sayso, wake, fake))
    fake.failures.append(status)
    sayso.answer(wake, "approve")
    after_retries(sayso, lambda: fake.shows_the_end("Approved"))
    assert fake.failures == []


@on(FAKES)
def test_a_revoked_token_is_reported_with_its_fix_and_the_channel_recovers(fake, sayso, after_retries):
    fake.revoked = True
    wake = sayso.ask("Deploy?", confirm=True)
    error = after_retries(sayso, lambda: delivery(sayso, wake, fake)["error"])
    assert re.search("TOKEN|credentials", error)
    assert not is_sent(sayso, wake, fake)

    fake.revoked = False
    after_retries(sayso, lambda: is_sent(sayso, wake, fake))
    if fake.has_buttons:
        fake.tap(fake.card("Deploy?"), "Approve")
        assert sayso.wait(wake)["decision"] == "approve"


@on(FAKES)
@pytest.mark.parametrize("fault", ["down", "stalled"])
def test_a_channel_in_trouble_delays_no_other_and_recovers(fake, start, after_retries, fault):
    with FakeNtfy() if fake.name == "telegram" else FakeTelegram() as other:
        fake.failures, fake.stall = ([503] * 1000, 0) if fault == "down" else ([], 600)
        sayso = start(fake, other)
        answered, waiting = (
            sayso.ask("Deploy first?", confirm=True),
            sayso.ask("Deploy second?", confirm=True),
        )
        other.card("second")
        other.tap(other.card("first"), "Approve")
        assert sayso.wait(answered)["decision"] == "approve"
        assert fake.messages == []

        fake.failures, fake.stall = [], 0
        after_retries(sayso, lambda: is_sent(sayso, waiting, fake))
        assert "Deploy second?" in fake.shown
