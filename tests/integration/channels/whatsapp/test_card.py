"""What a person sees and does on WhatsApp while the 24-hour window is open."""

import io
import re

import pytest
from PIL import Image

from sayso.core import limits
from sayso.core.picture import data_url
from tests.integration.channels.steps import backlog, delivery, posted, status
from tests.support.fakes.whatsapp import scoped
from tests.support.harness import ok
from tests.support.steps import add_person, linking_code, set_policy
from tests.support.waiting import eventually


def quoted_by(phone, words):
    """The id of the message that the newest one with these words replies to."""
    return phone.sent[phone.messages.index(phone.said(words))]["context"]["message_id"]


def test_three_options_are_buttons_and_four_a_list(phone, sayso):
    _, three = posted(sayso, phone, "Which of three?", options=["A", "B", "C"])
    wake, four = posted(sayso, phone, "Which of four?", options=["A", "B", "C", "D"])
    assert [each["interactive"]["type"] for each in phone.sent] == ["button", "list"]
    assert list(three.buttons) == ["A", "B", "C"]
    assert list(four.buttons) == ["A", "B", "C", "D", "📝 Add note", "👀 Looking"]
    phone.tap(four, "D")
    assert sayso.get(wake)["decision"] == "D"


def test_labels_that_are_alike_once_cut_are_numbered(phone, sayso):
    labels = [f"Roll the deployment back to version {n}" for n in (41, 42)]
    wake, card = posted(sayso, phone, "How far?", options=labels)
    assert f"1. {labels[0]}\n2. {labels[1]}" in card.text
    phone.tap(card, "2.")
    assert sayso.get(wake)["answer"] == labels[1]


def test_a_reminder_quotes_its_card_and_has_the_buttons_that_did_not_fit(phone, sayso):
    wake, card = posted(sayso, phone, "Which?", options=["A", "B", "C"])
    sayso.advance(10 * limits.MINUTE + 1)
    reminder = phone.card("Still waiting")
    assert quoted_by(phone, "Still waiting") == card.id
    phone.tap(reminder, "Looking")
    phone.told("no reminders")
    assert status(sayso, wake) == "acked"


def test_a_picture_of_a_kind_that_whatsapp_refuses_goes_as_a_jpeg(phone, sayso):
    saved = io.BytesIO()
    Image.new("RGB", (64, 48), "teal").save(saved, "WEBP")
    wake, _ = posted(sayso, phone, "What is this?", image=data_url(saved.getvalue(), "image/webp"))
    picture = phone.messages[0]
    assert Image.open(io.BytesIO(picture.files["picture"])).format == "JPEG"
    phone.type("A colour", replying_to=picture)
    assert sayso.get(wake)["answer"] == "A colour"


@pytest.mark.parametrize(
    ("kind", "mode", "grey", "sent_as"),
    [
        ("PNG", "RGBA", (128, 128, 128, 255), "PNG"),
        ("PNG", "P", (128, 128, 128), "JPEG"),
        ("PNG", "L", 128, "JPEG"),
        ("PNG", "I;16", 128 * 257, "JPEG"),
        ("JPEG", "L", 128, "JPEG"),
        ("JPEG", "CMYK", (0, 0, 0, 127), "JPEG"),
    ],
)
def test_a_picture_goes_as_8_bit_colour_and_looks_the_same(phone, sayso, kind, mode, grey, sent_as):
    saved = io.BytesIO()
    Image.new(mode, (64, 48), grey).save(saved, kind)
    posted(sayso, phone, "What is this?", image=data_url(saved.getvalue(), f"image/{kind.lower()}"))
    shown = Image.open(io.BytesIO(phone.messages[0].files["picture"]))
    assert (shown.format, shown.getpixel((9, 9))[:3]) == (sent_as, pytest.approx((128,) * 3, abs=3))


def test_a_card_names_its_own_messages_as_they_may_arrive_in_any_order(phone, sayso, screenshot):
    for word in ("first", "second"):
        start = len(phone.messages)
        long = {"command": {"text": f"echo {word} " * 100}, "context_summary": "context " * 600}
        posted(sayso, phone, f"Run the {word}?", image=screenshot(), **long)
        *parts, card = phone.messages[start:]
        [tag] = set(re.findall(r"#\w{4}", card.text))
        assert [each for each in phone.messages if tag in each.text] == [*parts, card]
        assert len(parts) == 4  # the picture, two pages of context, and the details
    assert "above" not in phone.shown


def test_with_two_open_only_a_quoted_reply_counts(phone, sayso):
    (first, card), (second, _) = posted(sayso, phone, "First?"), posted(sayso, phone, "Second?")
    phone.type("Go on")
    phone.told("Which question")
    phone.type("Go on", replying_to=card)
    assert [status(sayso, first), status(sayso, second)] == ["resolved", "pending"]


def test_a_note_goes_along_with_the_choice(phone, sayso):
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    phone.tap(card, "Add note")
    phone.told("Type your note")
    phone.type("Take a backup first")
    phone.told("note is saved")
    phone.tap(card, "Approve")
    ended = sayso.get(wake)
    assert (ended["decision"], ended["note"]) == ("approve", "Take a backup first")


def test_the_outcome_follows_once_as_a_reply_to_the_card(phone, sayso):
    _, card = posted(sayso, phone, "Deploy?", confirm=True)
    phone.tap(card, "Approve")
    assert quoted_by(phone, "Approved by Olive on WhatsApp") == card.id
    eventually(lambda: not backlog(sayso))
    assert len(phone.messages) == 2


def test_each_change_of_the_votes_follows_and_nothing_else_does(phone, sayso):
    add_person(sayso, "Cleo")
    set_policy(sayso, quorum=2)
    wake, _ = posted(sayso, phone, "Which?", options=["Blue", "Green"])
    ok(sayso.owner.post(f"/api/wakes/{wake['wake_id']}/ack"))
    for colour in ("Blue", "Green", "Blue"):
        eventually(lambda: not backlog(sayso))
        sayso.answer(wake, colour)
    eventually(lambda: not backlog(sayso))
    assert ["Blue" in each.text for each in phone.messages[1:]] == [True, False, True]


def test_a_typed_secret_counts_and_the_person_is_told_that_the_chat_keeps_it(phone, sayso):
    wake, card = posted(sayso, phone, "Which code?", secret=True)
    assert "This chat keeps what you type" in card.text
    phone.type("314159")
    assert sayso.get(wake)["answer"] == "314159"
    phone.told("delete it yourself")


def test_someone_who_hides_their_number_is_known_by_the_id_that_a_status_gave(phone, sayso):
    phone.hides_numbers = True
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    phone.report(card.id)
    phone.tap(card, "Reject", user=phone.stranger)
    phone.tap(card, "Approve")
    assert sayso.get(wake)["decision"] == "approve"


def test_a_scoped_id_is_sent_to_as_a_recipient_and_answers(phone, start):
    phone.hides_numbers = True
    sayso = start(phone, WHATSAPP_TO=scoped(phone.owner))
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    assert (phone.sent[0].get("to"), phone.sent[0]["recipient"]) == (None, scoped(phone.owner))
    phone.tap(card, "Approve")
    assert sayso.get(wake)["decision"] == "approve"


def test_a_stranger_is_never_written_to(phone, sayso):
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    phone.tap(card, "Approve", user=phone.stranger)
    for text in ("Hello?", "/start", "/help", "/login"):
        phone.type(text, user=phone.stranger)
    phone.type("/help")
    phone.told(f"Your user id is {phone.owner}")
    assert {each.address for each in phone.messages} == {phone.owner}
    assert status(sayso, wake) == "pending"


def test_a_second_number_is_a_destination_and_its_person_links_by_code(phone, sayso):
    second = {"name": "sam", "channel": "whatsapp", "address": "+1 555 010 0002"}
    ok(sayso.owner.post("/api/destinations", json=second))
    phone.type(linking_code(sayso, add_person(sayso, "Samira")), user=phone.stranger)
    phone.told("Linked")
    wake = sayso.ask("Deploy?", confirm=True)
    [card] = eventually(lambda: [m for m in phone.messages if m.buttons and m.address == phone.stranger])
    phone.tap(card, "Approve", user=phone.stranger)
    assert sayso.get(wake)["decided_by"]["name"] == "Samira"


def test_a_card_that_fails_later_is_a_visible_failure_and_is_sent_again(phone, sayso, after_retries):
    phone.fails_late, phone.refusals = True, {"interactive": 131026}
    wake = sayso.ask("Deploy?", confirm=True)
    eventually(
        lambda: "Check that the number is on WhatsApp" in (delivery(sayso, wake, phone)["error"] or "")
    )
    assert delivery(sayso, wake, phone)["state"] == "failed"
    phone.refusals = {}
    after_retries(sayso, lambda: phone.buttons)
    eventually(
        lambda: delivery(sayso, wake, phone) == {"channel": "whatsapp", "state": "sent", "error": None}
    )


def test_a_card_points_at_no_file_that_was_refused(phone, sayso):
    phone.refusals = {"document": 131053}
    _, card = posted(sayso, phone, "Run it?", command={"text": "echo " + "word " * 2000})
    assert "The command could not be sent" in card.text
    assert "above" not in phone.shown
    assert "Approve" not in card.buttons


def test_approve_counts_only_while_the_chat_holds_the_whole_command(phone, sayso, after_retries):
    phone.fails_late, phone.refusals = True, {"document": 131053}
    wake, card = posted(sayso, phone, "Run it?", command={"text": "echo " + "word " * 2000})
    eventually(lambda: "131053" in (delivery(sayso, wake, phone)["error"] or ""))
    for label in ("Approve", "Allow"):
        phone.tap(card, label)
    phone.told("the command has not arrived")
    assert status(sayso, wake) == "pending"
    assert len([body for body in phone.requests if b'"document"' in body]) == 1  # a tap is no cause to resend

    phone.refusals = {}
    after_retries(sayso, lambda: "word word" in phone.shown)
    eventually(lambda: not backlog(sayso))
    phone.tap(card, "Approve")
    assert sayso.get(wake)["decision"] == "approve"
