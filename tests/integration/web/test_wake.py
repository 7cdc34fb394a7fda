"""A wake's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import COMMAND, MIGRATION, picture, sign_in, signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import add_person, set_policy

pytestmark = pytest.mark.browsers("chromium", "firefox")


def test_all_that_decides_fits_a_phones_first_screen_and_an_option_carries_a_note(sayso, phone):
    wake = sayso.ask(**MIGRATION)
    phone.goto(wake["room_url"])
    for words in ("migration-bot", "high severity", "Then it is rejected", "Recommended", "gone for good"):
        expect(phone.get_by_text(words).first).to_be_in_viewport(ratio=1)
    removed, added = phone.locator(".diff .removed"), phone.locator(".diff .added")
    expect(removed).to_have_text("-  DROP COLUMN legacy_email;")
    assert added.bounding_box()["y"] > removed.bounding_box()["y"]

    phone.get_by_label("Note").fill("Take a backup first.")
    press(phone, "Rename it")
    ended = sayso.get(wake)
    assert (ended["decision"], ended["note"]) == ("rename", "Take a backup first.")
    expect(phone.get_by_role("region", name="Outcome")).to_contain_text("Take a backup first.")
    expect(phone.get_by_role("button", name="Rename it")).to_have_count(0)


def test_a_picture_zooms_where_it_is_tapped_and_its_question_takes_words(sayso, phone):
    wake = sayso.ask("What does it say?", image=picture())
    phone.goto(wake["room_url"])
    phone.get_by_role("img", name="picture").tap(position={"x": 350, "y": 100})
    zoomed = phone.get_by_role("dialog").get_by_role("img")
    expect(zoomed).to_have_js_property("naturalWidth", 1280)
    assert zoomed.bounding_box()["x"] == 390 - 1280
    phone.get_by_role("button", name="Close").tap()

    phone.get_by_role("button", name="Send the reply").tap()
    expect(phone.get_by_label("Reply")).to_be_focused()
    phone.keyboard.type("W7 KQ4")
    press(phone, "Send the reply")
    ended = sayso.get(wake)
    assert (ended["decision"], ended["answer"], ended["note"]) == ("reply", "W7 KQ4", None)


def test_done_after_typing_an_answer_sends_what_was_typed(sayso, phone):
    typed, untyped = sayso.ask("What does it say?"), sayso.ask("Have you signed in?")
    for wake, text in [(typed, "W7 KQ4"), (untyped, "")]:
        phone.goto(wake["room_url"])
        phone.get_by_label("Reply").fill(text)
        press(phone, "Done")
    assert [sayso.get(wake)["answer"] for wake in (typed, untyped)] == ["W7 KQ4", "Done"]


def test_the_note_stands_above_the_options_and_a_phone_leaves_its_spelling_alone(sayso, phone):
    phone.goto(sayso.ask("Which?", options=list("abcdefghij"))["room_url"])
    note = phone.get_by_label("Note")
    assert note.bounding_box()["y"] < phone.locator(".option").first.bounding_box()["y"]
    left_alone = [note.get_attribute(name) for name in ("autocapitalize", "autocorrect", "spellcheck")]
    assert left_alone == ["off", "off", "false"]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        (" w7 Kq4 \r\n", "w7 Kq4"),
        ("\r\n\u202d482913\u202c\xa0", "482913"),
        ("\r\n  if a:\r\n    b\r\n\r\n", "  if a:\n    b"),
    ],
)
def test_what_is_typed_arrives_without_stray_blanks(sayso, typed, sent):
    owner, form = signed_in_client(sayso), {"properties": {"code": {"type": "string"}}}
    text, secret, filled = (sayso.ask("Code?", **kind) for kind in ({}, {"secret": True}, {"form": form}))
    owner.post(text["room_url"], data={"do": "reply", "note": typed})
    owner.post(secret["room_url"], data={"do": "reply", "secret": typed})
    owner.post(filled["room_url"], data={"do": "send", "field.0": typed})
    assert [sayso.get(wake)["answer"] for wake in (text, secret)] == [sent, sent]
    assert sayso.get(filled)["values"] == {"code": sent}


def test_a_script_and_a_commands_target_are_named(sayso):
    script = {"host": "build-7", "cwd": "/srv/<b>"}
    wake = sayso.ask("Push?", command=COMMAND | {"target": "Branch: main"}, script=script)
    page = signed_in_client(sayso).get(wake["room_url"]).text
    assert "/srv/&lt;b&gt; on build-7" in page and "Branch: main" in page


def test_a_long_command_is_shown_in_full_above_approve(sayso, phone):
    text = "echo ok" + " " * 3000 + "\n" * 200 + "x" * 3000 + "; echo the end"
    phone.goto(sayso.ask("Run?", command={"text": text})["room_url"])
    command = phone.locator("pre")
    assert command.text_content() == text
    assert command.evaluate(
        "pre => [pre.scrollWidth - pre.clientWidth, pre.scrollHeight - pre.clientHeight]"
    ) == [0, 0]
    box = command.bounding_box()
    assert phone.get_by_role("button", name="Approve").bounding_box()["y"] > box["y"] + box["height"]
    expect(phone.get_by_role("link", name="Skip to the answer")).to_have_count(0)


def test_a_tap_that_lands_as_the_page_appears_hits_no_button(sayso, phone):
    phone.goto(sayso.ask("Deploy?", confirm=True)["room_url"])
    phone.evaluate("document.getAnimations().forEach(each => { each.pause(); each.currentTime = 250 })")
    expect(phone.get_by_role("button", name="Approve")).to_have_css("pointer-events", "none")


def test_a_secret_is_masked_sent_by_enter_and_never_shown_again(sayso, phone):
    wake = sayso.ask("Which code?", secret=True)
    phone.goto(wake["room_url"])
    field = phone.get_by_label("Secret answer")
    field.fill("tulip 482913")
    expect(field).to_have_attribute("type", "password")
    expect(phone.get_by_role("button", name="Done")).to_be_hidden()
    phone.get_by_role("button", name="Show").tap()
    expect(field).to_have_attribute("type", "text")
    field.press("Enter")
    expect(phone.get_by_role("heading", name="Secret answer given by Owner")).to_be_visible()
    assert sayso.get(wake)["answer"] == "tulip 482913"

    owner = signed_in_client(sayso)
    late = owner.post(wake["room_url"], data={"do": "reply", "secret": "tulip 482913"})
    pages = [late, *map(owner.get, [wake["room_url"], "/history", "/history.csv", "/history.jsonl"])]
    assert [page.url for page in pages if "tulip" in page.text or "Which code?" not in page.text] == []


def test_a_key_that_a_password_manager_fills_in_never_reaches_the_agent(sayso):
    wake = sayso.ask("Which code?", secret=True)
    for key in (sayso.key, add_person(sayso, "Sam")["key"]):
        refused = signed_in_client(sayso, key).post(wake["room_url"], data={"do": "reply", "secret": key})
        assert "password manager" in refused.text
        assert key not in refused.text
    assert sayso.get(wake)["status"] == "pending"


def test_a_vote_shows_on_the_other_phone_and_the_second_one_decides(sayso, phone, devices):
    sam = sign_in(devices.new(), sayso, add_person(sayso, "Sam")["key"])
    set_policy(sayso, quorum=2)
    wake = sayso.ask("Run?", command=COMMAND)
    sam.goto(wake["room_url"])
    approve = sam.get_by_role("button", name="Approve")
    position = approve.bounding_box()
    expect(sam.get_by_role("button", name="Allow this")).to_have_count(0)

    phone.goto(wake["room_url"])
    press(phone, "Approve")
    expect(phone.get_by_role("button", name="Approve")).to_contain_text("Your vote")
    expect(phone.get_by_role("heading", name="Votes so far")).to_be_in_viewport()
    expect(sam.get_by_role("region", name="Votes so far")).to_contain_text("1 of 2")
    assert approve.bounding_box() == position
    assert sayso.get(wake)["status"] == "pending"

    press(sam, "Approve")
    expect(phone.get_by_role("heading", name="Approved by Owner and Sam")).to_be_visible()


def test_a_grant_is_made_beside_approve_and_revoked_in_the_settings(sayso, phone):
    phone.goto(sayso.ask("Run?", command=COMMAND)["room_url"])
    press(phone, "Allow this for an hour")
    sayso.ask("Run?", command=COMMAND)  # which collects the answer
    assert sayso.ask("Run?", command=COMMAND)["decided_by"]["kind"] == "grant"
    phone.get_by_role("link", name="See grants").tap()
    expect(phone.get_by_role("listitem")).to_contain_text(COMMAND["text"])
    press(phone, "Revoke")
    assert sayso.ask("Run?", command=COMMAND)["status"] == "pending"


def test_looking_keeps_a_half_written_note_and_dismissing_cancels(sayso, phone):
    wake = sayso.ask("Deploy?", confirm=True, diff_snippet="+line\n" * 100)
    phone.goto(wake["room_url"])
    phone.get_by_label("Note").fill("\nonly if")
    press(phone, "I’m looking")
    expect(phone.get_by_text("Reminders rest until")).to_be_in_viewport()
    expect(phone.get_by_label("Note")).to_have_value("\nonly if")
    assert sayso.get(wake)["status"] == "acked"
    unfold(phone, "Dismiss")
    press(phone, "Dismiss")
    assert sayso.get(wake)["status"] == "cancelled"


def test_typing_approve_does_not_approve(sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    page = signed_in_client(sayso).post(
        wake["room_url"], data={"do": "reply", "note": "approve"}, follow_redirects=True
    )
    assert "not an approval" in page.text
    assert sayso.get(wake)["decision"] == "reply"


def test_a_tap_after_the_deadline_shows_what_stands_and_gives_the_note_back(sayso):
    wake, owner = sayso.ask("Deploy?", confirm=True, timeout_seconds=600), signed_in_client(sayso)
    sayso.advance(601)
    late = owner.post(wake["room_url"], data={"choice": "1", "note": "after the backup"})
    assert late.status_code == 409
    assert re.search("changed nothing.*after the backup.*Timed out and rejected", late.text, re.DOTALL)
    assert "Approved" not in late.text


def test_the_timeline_tells_a_night_and_a_paused_wake_takes_the_mornings_answer(start, telegram):
    sayso = start(telegram)
    set_policy(sayso, on_timeout="pause", timeout_seconds="1h")
    wake, owner = sayso.ask("Deploy?", confirm=True, agent_name="bot"), signed_in_client(sayso)
    telegram.tap(telegram.card(), "Approve", user=telegram.stranger)
    telegram.settle()
    sayso.advance(8 * 3600)
    assert sayso.wait(wake, 5)["status"] == "timeout_paused"
    assert "You can still answer" in owner.get(wake["room_url"]).text
    page = owner.post(wake["room_url"], data={"choice": "1"}, follow_redirects=True)
    assert set(re.findall(r"</time><span>(.*?)</span></li>", page.text)) == {
        "bot asked, with the token “agent”",
        "Delivered to “telegram” on Telegram",
        "Sam (user 2002) was not allowed to answer on Telegram",
        "The deadline passed, and the agent kept waiting",
        "Owner answered on the web page",
    }


def test_a_failed_delivery_is_shown_with_its_cause(start, telegram, devices):
    telegram.refusals["sendMessage"] = (403, "Forbidden: bot was kicked from the group chat")
    sayso = start(telegram)
    phone = sign_in(devices.new(), sayso)
    phone.goto(sayso.ask("Deploy?")["room_url"])
    expect(phone.locator("#progress")).to_contain_text(
        re.compile("Not delivered to “telegram” on Telegram.*kicked")
    )
    phone.goto(sayso.url)
    expect(phone.get_by_role("listitem")).to_contain_text("It reached no chat")


def test_a_form_that_makes_no_sense_names_the_cause_and_decides_nothing(sayso, subtests):
    wake, owner = sayso.ask("Deploy?", confirm=True), signed_in_client(sayso)
    for form, status, cause in [
        (b"", 422, "Pick one of the options"),
        (b"choice=0&note=%ff%00\xfe", 422, "Pick one of the options"),
        (b"choice=approve", 422, "Pick one of the options"),
        (b"do=reply&note=+", 422, "Type your answer first"),
        (b"do=grant", 422, "is not offered here"),
        (b"choice=1&secret=x", 422, "You typed a secret"),
        (b"choice=1&note=" + b"x" * 16_001, 422, "16,000 characters"),
        (b"choice=1&note=" + b"x" * 3 * 2**20, 413, "limit of 3 MB"),
    ]:
        with subtests.test(form=form[:40]):
            refused = owner.post(wake["room_url"], content=form)
            assert (refused.status_code, cause in refused.text) == (status, True)
    assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("option_id", ["two\nlines", "2", "ünï/cöde &=?"])
def test_any_option_id_comes_back_as_it_was(sayso, option_id):
    wake = sayso.ask("Which?", options=[{"id": option_id, "label": "This"}, "That"])
    signed_in_client(sayso).post(wake["room_url"], data={"choice": "1"})
    assert ok(sayso.owner.get(f"/api/wakes/{wake['wake_id']}"))["decision"] == option_id
