"""A link that was sent to a destination opens that one wake, without signing in."""

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import COMMAND, address, picture
from tests.support.browser import press
from tests.support.steps import add_person, set_policy

pytestmark = pytest.mark.browsers("chromium", "firefox")


@pytest.fixture
def sayso(public, pager):
    return public(pager)


@pytest.fixture
def linked(sayso, pager):
    def ask(question, **fields):
        return sayso.ask(question, **fields), pager.link(pager.card(question)).removeprefix(address(sayso))

    return ask


def test_it_shows_the_wake_takes_an_answer_and_dies(sayso, linked, devices):
    (wake, link), phone = linked("Deploy?", confirm=True, image=picture()), devices.new()
    phone.goto(address(sayso) + link)
    expect(phone.get_by_role("img", name="picture")).to_have_js_property("naturalWidth", 1280)
    phone.get_by_label("Note").fill("slowly")
    press(phone, "Approve")
    expect(phone.get_by_role("heading")).to_have_text("Approved by the link’s holder on Apprise")
    ended = sayso.get(wake)
    assert (ended["decision"], ended["note"]) == ("approve", "slowly")
    assert link.split("/")[-1] not in repr(ended)

    assert "Deploy?" not in sayso.nobody.get(link).text
    assert sayso.nobody.get(f"{link}/picture").status_code == 409
    assert "changed nothing" in sayso.nobody.post(link, data={"choice": 2}).text
    assert sayso.get(wake)["decision"] == "approve"


def test_a_preview_neither_decides_nor_uses_it_up(sayso, linked):
    wake, link = linked("Deploy?", confirm=True)
    for method in ("GET", "HEAD"):
        assert sayso.nobody.request(method, link, params={"choice": 1, "do": "ack"}).status_code == 200
    assert sayso.get(wake)["status"] == "pending"
    sayso.nobody.post(link, data={"choice": 2})
    assert sayso.get(wake)["decision"] == "reject"


def test_it_opens_nothing_else_and_cannot_grant_or_dismiss(sayso, linked):
    (wake, link), holder = linked("Run?", command=COMMAND), sayso.client()
    page = holder.get(link).text
    assert "Allow this" not in page
    assert "Timeline" not in page
    assert not any(word in page.lower() for word in ("token", "delivered"))
    assert holder.post(link, data={"do": "grant"}).status_code == 403
    assert holder.post(link, data={"do": "dismiss"}).status_code == 422
    assert holder.post("/sign-in", data={"key": link.split("/")[-1]}).status_code == 401
    assert holder.get(f"/wakes/{wake['wake_id']}").status_code == 401
    assert sayso.get(wake)["status"] == "pending"


def test_it_is_no_vote_but_may_reject(sayso, linked):
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    wake, link = linked("Deploy?", confirm=True)
    refused = sayso.nobody.post(link, data={"choice": 1})
    assert (refused.status_code, "A link cannot vote" in refused.text) == (403, True)
    assert "Votes so far" not in refused.text
    sayso.nobody.post(link, data={"choice": 2})
    assert sayso.get(wake)["decision"] == "reject"
