"""The inbox's order, and getting through it."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import COMMAND, picture, signed_in_client
from tests.support.browser import press, unfold
from tests.support.kinds import FORM, TOOL
from tests.support.steps import add_person, later, set_policy

pytestmark = pytest.mark.browsers("chromium", "firefox")


def questions(page):
    return re.findall(r'class="question".*?>(.*?)</a>', page.text)


def card(page, question):
    return page.get_by_role("listitem").filter(has_text=question)


def test_the_gravest_comes_first_however_old_and_then_the_nearest_deadline(sayso):
    sayso.ask("Critical?", severity="critical")
    for minutes in (20, 5, 10):
        sayso.ask(f"In {minutes}?", severity="high", timeout_seconds=f"{minutes}m")
    for number in range(52):
        sayso.ask(f"Low {number}?", severity="low", agent_name=f"agent {number}")
    owner = signed_in_client(sayso)
    first = owner.get("/")
    assert questions(first)[:5] == ["Critical?", "In 5?", "In 10?", "In 20?", "Low 0?"]
    assert "56 waiting for you" in first.text
    second = owner.get(re.search(r'id="more" href="(.*?)"', first.text)[1])
    assert questions(second) == [f"Low {number}?" for number in range(46, 52)]
    assert owner.get("/?page=3").status_code == 303


def test_a_wake_that_waits_past_its_deadline_comes_after_those_that_would_be_lost(sayso):
    set_policy(sayso, on_timeout="pause", timeout_seconds="1h")
    sayso.ask("Paused?")
    later(sayso, 3601)
    sayso.ask("Running?")
    assert questions(signed_in_client(sayso).get("/")) == ["Running?", "Paused?"]


def test_a_flood_of_critical_wakes_leaves_room_for_another_agent(sayso):
    for number in range(55):
        sayso.ask(f"{number}?", severity="critical", agent_name="loop")
    sayso.ask("Mine?", severity="low")
    owner = signed_in_client(sayso)
    first, second = questions(owner.get("/")), questions(owner.get("/?page=2"))
    assert (first[0], first[-1], len({*first, *second})) == ("0?", "Mine?", 56)


def test_no_card_moves_while_the_list_is_in_use(sayso, phone):
    ending = sayso.ask("Restart?", confirm=True)
    sayso.ask("Rename?", confirm=True)
    phone.goto(sayso.url)
    approve = card(phone, "Rename?").get_by_role("button", name="Approve")
    position = approve.bounding_box()
    approve.focus()

    sayso.ask("Fail over?", confirm=True, severity="critical")
    sayso.answer(ending, "reject")
    expect(phone.locator(".question")).to_have_text(["Rename?", "Fail over?"])
    expect(phone.get_by_role("listitem").first).to_contain_text("Rejected by Owner")
    expect(approve).to_be_focused()
    assert approve.bounding_box() == position

    for number in range(11):
        sayso.ask(f"{number}?", agent_name="loop")
    expect(phone.get_by_text("Many are from loop")).to_be_attached()
    assert approve.bounding_box() == pytest.approx(position, abs=1)

    phone.get_by_role("link", name="a critical one is below").tap()
    expect(phone.get_by_role("listitem").first).to_contain_text("Fail over?")


def test_a_list_that_is_left_alone_is_sorted_and_a_card_that_moved_takes_no_tap_at_first(sayso, phone):
    sayso.ask("Rename?", confirm=True)
    phone.clock.install()
    phone.goto(sayso.url)
    phone.clock.fast_forward("01:01")
    phone.clock.set_fixed_time(phone.evaluate("Date.now()") / 1000)
    sayso.ask("Fail over?", confirm=True, severity="critical")
    expect(phone.locator(".question")).to_have_text(["Fail over?", "Rename?"])
    for form in phone.locator(".answer").all():
        expect(form).to_have_css("animation-duration", "1s")


def test_a_short_question_is_shown_whole_and_answered_from_the_list(sayso, phone):
    first, second = (sayso.ask("Run?", command=COMMAND | {"cwd": cwd}) for cwd in ("/srv/a", "/srv/b"))
    phone.goto(sayso.url)
    for text in (COMMAND["text"], COMMAND["reason"], "Branch: main"):
        expect(card(phone, "/srv/b")).to_contain_text(text)
    with phone.expect_navigation():
        card(phone, "/srv/b").get_by_role("button", name="Reject").tap()
    expect(phone.get_by_role("alert")).to_contain_text("Rejected by Owner")
    expect(phone.get_by_role("heading")).to_have_text("1 waiting for you")
    assert [sayso.get(wake)["decision"] for wake in (first, second)] == [None, "reject"]


def test_what_the_list_does_not_show_whole_is_not_answered_from_it(sayso):
    for fields in [
        {"context_summary": "x" * 400},
        {"context_summary": "a line\n" * 7},
        {"diff_snippet": "+a"},
        {"document": "A plan"},
        {"image": picture()},
        {"command": {"text": "x" * 400, "cwd": "/srv/" + "deep/" * 50 + "shop"}},
        {"command": {"text": "ls", "target": "x" * 400}},
        {"options": list("abcde")},
        {"options": [{"label": "a", "summary": "x" * 400}, "b"]},
        {"tool": TOOL},
        {"form": FORM},
        {"secret": True},
        {"text": True},
    ]:
        sayso.ask("Go on?", **fields)
    page = signed_in_client(sayso).get("/")
    assert (len(questions(page)), 'name="choice"' in page.text) == (13, False)
    assert "deep/shop" in page.text


def test_a_tap_in_the_list_that_comes_too_late_says_so(sayso, phone):
    wake = sayso.ask("Deploy?", confirm=True)
    phone.route(
        "**/live", lambda route: route.fulfill(content_type="text/event-stream", body="retry: 99999\n\n")
    )
    phone.goto(sayso.url)
    phone.route("**/readyz", lambda route: (sayso.answer(wake, "approve"), route.continue_()))
    press(phone, "Reject")
    expect(phone.get_by_role("alert")).to_contain_text("Your “Reject” was not sent")
    assert phone.url == wake["room_url"]


def test_no_other_card_takes_a_tap_while_one_is_sent_or_lies_under_a_warning(sayso, phone):
    for number in range(8):
        sayso.ask(f"{number}?", confirm=True)
    phone.goto(sayso.url)
    held = []
    phone.route("**/readyz", lambda route: held.append(route))
    with phone.expect_request("**/readyz"):
        phone.get_by_role("button", name="Approve").first.tap()
    expect(phone.locator("main")).to_have_js_property("inert", True)
    held[0].abort()
    expect(phone.get_by_role("alert")).to_contain_text("Nothing was sent")
    assert (
        phone.evaluate("[1, 195, 389].map(x => !!document.elementFromPoint(x, 830).closest('#unsent'))")
        == [True] * 3
    )


def test_each_answer_leads_to_the_next_wake_and_says_what_became_of_the_last(sayso, phone):
    asked = [sayso.ask(f"{each}?", confirm=True, severity=each) for each in ("low", "critical", "high")]
    phone.goto(asked[1]["room_url"])
    press(phone, "Approve")
    expect(phone.get_by_role("heading", level=1)).to_have_text("high?")
    expect(phone.get_by_role("alert")).to_have_text("Approved by Owner on the web page critical?")
    expect(phone.locator(".answer")).to_have_css("animation-duration", "1s")
    unfold(phone, "Dismiss")
    press(phone, "Dismiss")
    press(phone, "Reject")
    expect(phone.get_by_role("link", name="Back to the inbox")).to_be_visible()
    assert [sayso.get(wake)["decision"] for wake in asked] == ["reject", "approve", None]


def test_the_next_wake_is_never_one_that_the_person_has_voted_on(sayso):
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    first, second = (sayso.ask(question, confirm=True) for question in ("First?", "Second?"))
    owner = signed_in_client(sayso)
    assert 'name="choice"' not in owner.get("/").text
    assert "vote is counted" not in owner.get("/", params={"after": first["wake_id"]}).text
    following = owner.post(first["room_url"], data={"choice": 1}, follow_redirects=True)
    assert re.search("Your vote is counted.*<h1.*>Second", following.text, re.DOTALL)
    last = owner.post(second["room_url"], data={"choice": 1})
    assert last.headers["location"].endswith(f"{second['wake_id']}#progress")
