"""What was typed is never lost, and never said to be sent when it was not."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import address, sign_in, signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.kinds import FORM, TOOL
from tests.support.steps import add_person, later, set_policy

pytestmark = pytest.mark.browsers("chromium", "firefox")


@pytest.fixture
def wake(sayso, phone):
    """A confirmation, with a note typed on the phone."""
    asked = sayso.ask("Deploy?", confirm=True, timeout_seconds=600)
    phone.goto(asked["room_url"])
    phone.get_by_label("Note").fill("after the <b>backup</b>")
    return asked


def on_next_post(page, handle):
    def intercept(route):
        if route.request.method == "POST":
            handle(route)
            page.unroute("**/s/**")
        else:
            route.fallback()  # unlike `continue_`, it does not mind if `unroute` has let go of the request

    page.route("**/s/**", intercept)


def drafts(page):
    return page.evaluate("Object.keys(sessionStorage).filter(name => name.startsWith('sayso draft'))")


def lose_the_reply(sayso, wake, **form):
    """For `on_next_post`: this form arrives, and its reply does not."""
    return lambda route: (signed_in_client(sayso).post(wake["room_url"], data=form), route.abort())


@pytest.mark.parametrize("outcome", ["Approved by Owner", "Timed out"])
def test_a_wake_that_ends_shows_its_outcome_and_the_note_that_was_not_sent(sayso, phone, wake, outcome):
    later(sayso, 600) if outcome == "Timed out" else sayso.answer(wake, "approve")
    for _ in ("at once", "after a reload"):
        expect(phone.get_by_role("alert")).to_contain_text("What you typed was not sent")
        expect(phone.get_by_role("heading", name=outcome)).to_be_visible()
        expect(phone.get_by_text("after the <b>backup</b>")).to_be_in_viewport()
        phone.reload()
    assert sayso.get(wake)["note"] is None


def test_a_note_that_was_erased_is_not_mourned(sayso, phone, wake):
    phone.get_by_label("Note").fill("")
    with phone.expect_response("**/draft"):
        sayso.answer(wake, "approve")
    expect(phone.locator("#late:not([data-redraws])")).to_be_empty()


def test_a_links_form_and_secret_are_said_not_to_be_sent(public, pager, devices):
    sayso, phone = public(pager), devices.new()
    for question, fields, label, shown in [
        ("How?", {"form": FORM}, "Release name", "What you typed was not sent"),
        ("Code?", {"secret": True}, "Secret answer", "Your secret was not sent"),
    ]:
        wake = sayso.ask(question, **fields)
        phone.goto(pager.link(pager.card(question)))
        phone.get_by_label(label).fill("Otter")
        is_stored = "Otter" in phone.evaluate("Object.values(sessionStorage).join()")
        sayso.answer(wake, "skip")
        expect(phone.get_by_role("alert")).to_contain_text(shown)
        assert ("Otter" in phone.content(), is_stored) == ("form" in fields,) * 2
        phone.evaluate("sessionStorage.clear()")


def test_a_reject_that_loses_a_race_is_said_not_to_have_counted(sayso, phone, wake):
    sam = sayso.client(add_person(sayso, "Sam")["key"])

    def arrive_second(route):
        with phone.expect_request("**/live"):  # the page hears of the end while its answer is on the way
            ok(sam.post(f"/api/wakes/{wake['wake_id']}/answer", json={"option_id": "approve"}))
            phone.evaluate("dispatchEvent(new Event('online'))")
        route.continue_()

    on_next_post(phone, arrive_second)
    press(phone, "Reject")
    expect(phone.get_by_role("alert")).to_contain_text("Your “Reject” was not sent")
    expect(phone.get_by_role("alert")).to_be_in_viewport()
    expect(phone.get_by_role("region", name="Outcome")).to_contain_text("after the <b>backup</b>")
    expect(phone.get_by_role("heading", name="Approved by Sam")).to_be_visible()


def test_a_connection_cut_during_the_post_keeps_the_page(sayso, phone, wake):
    on_next_post(phone, lambda route: route.abort())
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("alert")).to_contain_text("may not have been sent")
    press(phone, "Approve")
    assert sayso.get(wake)["note"] == "after the <b>backup</b>"
    assert drafts(phone) == []


def test_an_answer_whose_reply_is_lost_is_shown_to_have_counted(sayso, phone, wake):
    on_next_post(phone, lose_the_reply(sayso, wake, choice=1, note="after the <b>backup</b>"))
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("heading", name="Approved by Owner")).to_be_visible()
    expect(phone.locator("#late:not([data-redraws])")).to_be_empty()
    expect(phone.get_by_role("alert")).to_have_count(0)
    assert drafts(phone) == []


def test_so_is_one_from_the_list(sayso, phone):
    wake = sayso.ask("Deploy?", confirm=True)
    phone.goto(sayso.url)
    on_next_post(phone, lose_the_reply(sayso, wake, choice=1))
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("heading", name="Approved by Owner")).to_be_visible()
    expect(phone.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("fields", "sent", "other"),
    [
        ({"confirm": True}, {"choice": 1, "note": "not now"}, {"note": "no"}),
        ({"confirm": True}, {"do": "dismiss"}, {"do": "reply", "note": "Wait"}),
        ({"command": {"text": "ls"}}, {"do": "grant"}, {"do": "dismiss"}),
        ({}, {"choice": 1, "note": "W7"}, {"choice": 2}),
        ({"secret": True}, {"do": "reply", "secret": "W7"}, {"do": "reply", "secret": "X8"}),
        ({"tool": TOOL}, {"do": "send", "field.0": "100"}, {"field.0": "10"}),
        ({"domain": "vote", "confirm": True}, {"do": "reply", "note": "Checked"}, {"choice": 1}),
        ({"domain": "vote", "confirm": True}, {"choice": 1, "note": "Checked"}, {"choice": 2}),
    ],
)
def test_only_what_did_not_count_is_said_not_to_have_been_sent(sayso, fields, sent, other):
    add_person(sayso, "Sam")
    set_policy(sayso, rules=[{"when": {"domain": "vote"}, "set": {"quorum": 2}}])
    wake, owner = sayso.ask("Go on?", timeout_seconds=600, **fields), signed_in_client(sayso)
    checked = owner.post(wake["room_url"], data=sent)
    if shown := re.search(r'name="shown" value="(\w+)"', checked.text):
        owner.post(wake["room_url"], data=sent | {"shown": shown[1]})
    later(sayso, 600)
    draft = {"withheld" if name == "secret" else name: value for name, value in sent.items()}
    told = [owner.post(f"{wake['room_url']}/draft", data=each).text for each in (draft, other)]
    assert ["It had already ended" in page for page in told] == [False, True]


def test_an_answer_that_may_have_arrived_is_never_said_not_to_have(sayso, phone, wake):
    on_next_post(phone, lambda route: route.fulfill(status=403, body="The proxy says no"))
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("alert")).to_contain_text("may not have been sent")
    sayso.stop()
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("alert")).to_contain_text("may not have been sent")
    expect(phone.get_by_label("Note")).to_have_value("after the <b>backup</b>")


def test_an_older_browser_without_storage_still_answers_and_shows_what_was_not_sent(sayso, devices):
    page = devices.new()
    page.add_init_script(
        "delete AbortSignal.timeout; Object.defineProperty(window, 'sessionStorage', {get() {throw Error()}})"
    )
    first, second = (sayso.ask(question, confirm=True) for question in ("Deploy?", "Restart?"))
    sign_in(page, sayso).goto(first["room_url"])
    press(page, "Approve")
    page.get_by_label("Note").fill("the backup failed")
    sayso.answer(second, "approve")
    expect(page.get_by_text("You wrote: the backup failed")).to_be_visible()


def test_a_draft_is_not_offered_to_another_person(sayso, phone, wake):
    sign_in(phone, sayso, add_person(sayso, "Sam")["key"]).goto(wake["room_url"])
    press(phone, "Approve")
    assert sayso.get(wake)["note"] is None


def test_a_tap_without_a_connection_says_so_and_nothing_covers_the_navigation_afterwards(sayso, phone, wake):
    sayso.stop()
    phone.get_by_role("button", name="Approve").click()
    expect(phone.get_by_role("alert")).to_contain_text("Nothing was sent")
    expect(phone.get_by_text("No connection")).to_be_visible()
    sayso.start()
    expect(phone.get_by_text("No connection")).to_be_hidden()
    assert phone.get_by_role("alert").bounding_box()["y"] > 700
    press(phone, "Approve")
    assert sayso.get(wake)["note"] == "after the <b>backup</b>"


def test_a_note_outlasts_a_reload_a_look_at_the_inbox_and_a_sign_in(sayso, phone, wake):
    phone.reload()
    expect(phone.get_by_text("You typed this earlier")).to_be_visible()
    phone.get_by_role("link", name="Inbox").click()
    expect(phone.get_by_role("button", name="Approve")).to_have_count(0)  # it would leave the note out
    phone.get_by_role("link", name="Deploy?").click()
    expect(phone.get_by_label("Note")).to_have_value("after the <b>backup</b>")

    on_next_post(
        phone, lambda route: (ok(sayso.owner.delete("/api/people/person_owner/devices")), route.continue_())
    )
    press(phone, "Approve")
    expect(phone.get_by_role("alert")).to_contain_text("that was not sent")
    phone.get_by_label("Your key").fill(sayso.key)
    press(phone, "Sign in")
    assert sayso.key not in phone.evaluate("Object.values(sessionStorage).join()")
    press(phone, "Approve")
    assert sayso.get(wake)["note"] == "after the <b>backup</b>"


def test_a_forms_entries_outlast_a_reload_and_can_be_discarded(sayso, phone):
    phone.goto(sayso.ask("How?", form=FORM)["room_url"])
    phone.get_by_label("Release name").fill("Otter")
    phone.get_by_label("asia", exact=True).check()
    phone.reload()
    expect(phone.get_by_label("Release name")).to_have_value("Otter")
    expect(phone.get_by_label("asia", exact=True)).to_be_checked()
    press(phone, "Discard")
    expect(phone.get_by_label("Release name")).to_have_value("")


def test_signing_out_leaves_no_draft(sayso, phone, wake):
    phone.goto(f"{address(sayso)}/settings/account")
    press(phone, "Sign out")
    sign_in(phone, sayso).goto(wake["room_url"])
    expect(phone.get_by_label("Note")).to_have_value("")


def test_looking_keeps_a_typed_secret(sayso, phone):
    wake = sayso.ask("Which code?", secret=True)
    phone.goto(wake["room_url"])
    phone.get_by_label("Secret answer").fill(" 482913 ")
    press(phone, "I’m looking")
    expect(phone.get_by_text("Reminders rest until")).to_be_visible()
    assert "482913" not in phone.content() + phone.evaluate("Object.values(sessionStorage).join()")
    press(phone, "Send the secret")
    assert sayso.get(wake)["answer"] == "482913"


def test_a_note_goes_with_a_dismissal(sayso, phone, wake):
    unfold(phone, "Dismiss")
    press(phone, "Dismiss")
    ended = sayso.get(wake)
    assert (ended["status"], ended["note"]) == ("cancelled", "after the <b>backup</b>")


def test_a_policy_with_new_rules_outlasts_a_reload_and_still_notices_a_change_made_meanwhile(sayso, phone):
    phone.goto(f"{address(sayso)}/settings/policy")
    phone.get_by_label("Deadline", exact=True).first.fill("24")
    for domain in ("billing", "database"):  # each refusal adds a blank rule, which a fresh page lacks
        unfold(phone, "Add a rule")
        phone.get_by_label("Domain is").last.fill(domain)
        press(phone, "Save the policy")
    set_policy(sayso, threshold="high")
    phone.reload()
    expect(phone.get_by_text("You typed this earlier")).to_be_visible()
    phone.get_by_label("Deadline", exact=True).first.fill("24h")
    press(phone, "Save the policy")
    assert ok(sayso.owner.get("/api/policy"))["rules"] == []
    press(phone, "Save the policy")
    saved = ok(sayso.owner.get("/api/policy"))
    assert [rule["when"]["domain"] for rule in saved["rules"]] == ["billing", "database"]
    assert drafts(phone) == []


def test_a_token_form_outlasts_a_reload_and_a_cut_connection_and_is_blank_once_sent(sayso, phone):
    phone.goto(f"{address(sayso)}/settings/tokens")
    phone.get_by_label("Name").fill("nightly")
    phone.get_by_label("Lowest severity").select_option("high")
    phone.reload()
    on_next_post(phone, lambda route: route.abort())
    phone.get_by_role("button", name="Make a token").click()
    expect(phone.get_by_role("alert")).to_contain_text("may not have been sent")
    press(phone, "Make a token")
    expect(phone.get_by_role("button", name="Copy")).to_be_focused()
    expect(phone.get_by_text("at least high")).to_be_visible()
    phone.reload()
    expect(phone.get_by_label("Name")).to_have_value("")
