"""Forms, tool calls, documents and notices on the page."""

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in
from tests.support.browser import press
from tests.support.kinds import FORM, HOSTILE, HOSTILE_WORDS, PLAN, TOOL, VALUES, notify

pytestmark = pytest.mark.browsers("chromium", "firefox")


def fill_in(page, replicas):
    page.get_by_label("Release name").fill("Otter")
    for label in ("eu", "asia", "At once", "No"):
        page.get_by_label(label, exact=True).check()
    page.get_by_label("Replicas").fill(replicas)


@pytest.mark.parametrize(("question", "is_drawn"), [("Which database?", False), ("Set it up?", True)])
def test_a_single_field_does_not_repeat_the_question(sayso, phone, question, is_drawn):
    field = {"title": "Which database?", "enum": ["SQLite", "PostgreSQL"]}
    form = {"type": "object", "properties": {"db": field}, "required": ["db"]}
    phone.goto(sayso.ask(question, form=form)["room_url"])
    legend = phone.get_by_role("group", name="Which database?").locator("legend")
    assert (legend.bounding_box()["width"] > 1) == is_drawn


def test_a_form_has_real_inputs_and_a_bad_value_keeps_the_rest(sayso, phone):
    wake = sayso.ask("How shall I release?", form=FORM)
    phone.goto(wake["room_url"])
    expect(phone.get_by_label("Replicas")).to_have_attribute("inputmode", "numeric")
    expect(phone.get_by_label("Budget")).to_have_attribute("inputmode", "decimal")
    fill_in(phone, "30")
    phone.get_by_label("Note").fill("Ping me")
    press(phone, "I’m looking")
    press(phone, "Send")
    expect(phone.get_by_role("alert")).to_have_text("Nothing was sent: check “Replicas”.")
    expect(phone.get_by_label("Replicas")).to_have_accessible_description(
        "A whole number, from 1 to 9. “Replicas” must be from 1 to 9."
    )
    expect(phone.get_by_label("Replicas")).to_be_focused()
    phone.get_by_label("Replicas").fill("3")
    with phone.expect_navigation():
        phone.keyboard.press("Enter")
    ended = sayso.wait(wake)
    assert (ended["values"], ended["note"]) == (VALUES, "Ping me")
    expect(phone.locator(".outcome")).to_contain_text("eu, asia")


def test_each_format_has_its_input_and_a_time_is_in_the_readers_zone(sayso, phone):
    formats = {"email": "ada@example.com", "uri": "https://example.com", "date": "2030-01-31"}
    properties = {name: {"type": "string", "format": name} for name in formats} | {
        "at": {"type": "string", "format": "date-time", "default": "2030-07-01T08:30:00Z"},
        "offset": {"type": "integer"},
        "land": {"enum": list("abcdefghi")},
    }
    wake = sayso.ask("Details?", form={"properties": properties})
    phone.goto(wake["room_url"])
    types = phone.locator(".sheet input").evaluate_all("inputs => inputs.map(input => input.type)")
    assert types == ["email", "url", "date", "datetime-local", "number"]
    expect(phone.locator("[type=datetime-local]")).to_have_value("2030-07-01T10:30")
    for index, text in enumerate([*formats.values(), "2030-01-31T09:30", "-4"]):
        phone.locator(".sheet input").nth(index).fill(text)
    phone.get_by_label("land").select_option(label="i")
    press(phone, "Send")
    assert sayso.wait(wake)["values"] == formats | {
        "at": "2030-01-31T09:30:00+01:00",
        "offset": -4,
        "land": "i",
    }


@pytest.mark.browsers("chromium")
def test_what_was_entered_too_late_is_shown_back(sayso, devices):
    wake, page = sayso.ask("How?", form=FORM), sign_in(devices.new(java_script_enabled=False), sayso)
    page.get_by_role("link", name="Inbox").press("Enter")
    page.get_by_role("link", name="How?").press("Enter")
    page.get_by_label("Release name").fill("Otter")
    sayso.answer(wake, "skip")
    page.get_by_label("Release name").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("already ended")
    expect(page.locator(".said")).to_contain_text("Otter")


def test_a_change_is_seen_before_it_is_sent_whichever_button_is_pressed(sayso, phone):
    wake = sayso.ask("Refund?", tool=TOOL)
    phone.goto(wake["room_url"])
    expect(phone.get_by_role("row", name="items")).to_contain_text('"sku": "lamp-7"')
    with phone.expect_navigation():
        phone.get_by_label("euros").press("Enter")
    phone.get_by_label("euros").fill("10")
    press(phone, "Approve")
    expect(phone.locator(".changes")).to_contain_text("250 → 10")
    phone.get_by_label("euros").fill("100")
    press(phone, "Approve with changes")
    expect(phone.locator(".changes")).to_contain_text("250 → 100")
    assert sayso.get(wake)["status"] == "pending"
    press(phone, "Approve with changes")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"]) == ("edited", {"euros": 100})
    expect(phone.locator(".outcome")).to_contain_text("250 → 100")


def test_inputs_that_nobody_touched_change_nothing(sayso, phone):
    arguments = {
        "a": "\none\r\ntwo\r",
        "b": "",
        "c": " 1 ",
        "d": 1e21,
        "e": None,
        "f": True,
        "g": [{}],
        "h": -0.5,
    }
    wake = sayso.ask("Run?", tool={"name": "run", "arguments": arguments, "editable": list(arguments)})
    phone.goto(wake["room_url"])
    press(phone, "Approve")
    assert (sayso.get(wake)["decision"], sayso.get(wake)["values"]) == ("approve", None)


def test_a_document_is_laid_out_under_a_headline_of_one_line(sayso, phone):
    phone.goto(sayso.ask("Go on?\nIt takes **a week**.", document=PLAN, confirm=True)["room_url"])
    expect(phone.locator("h1")).to_have_text("Go on?")
    expect(phone.get_by_text("It takes **a week**.")).to_be_visible()
    document = phone.get_by_role("region", name="Document")
    expect(document.get_by_role("heading")).to_have_text(["Move sessions to Redis", "Steps"])
    expect(document.locator("ol ul li")).to_have_count(2)
    expect(document.get_by_role("cell")).to_have_text(["login", "high", "search", "none"])
    expect(document.locator("pre .syntax").first).to_have_text("def")
    expect(document.get_by_role("link")).to_have_text("https://example.com/t/42")


def test_a_document_loads_runs_and_hides_nothing(sayso, phone):
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(notify(sayso, "Report", document=HOSTILE)["room_url"])
    document = phone.get_by_role("region", name="Document")
    assert [word for word in HOSTILE_WORDS if word not in document.inner_text()] == []
    expect(document.locator("script, img")).to_have_count(0)
    assert document.locator("a").evaluate_all("links => links.every(link => link.href === link.innerText)")
    assert all(url.startswith(sayso.url) for url in requests)
    expect(phone.locator("form")).to_have_count(0)
