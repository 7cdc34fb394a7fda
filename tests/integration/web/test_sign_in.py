import re

import pytest
from playwright.sync_api import expect

from sayso import web
from sayso.core.limits import DAY, HOUR
from sayso.web.request import COOKIE
from tests.integration.web.steps import enter, sign_in, sign_in_link, signed_in_client
from tests.support.browser import press
from tests.support.harness import ok


def is_signed_in(client):
    return client.get("/history").status_code == 200


def test_a_link_survives_previews_and_then_works_once(sayso):
    link, previewer, first, second = sign_in_link(sayso), sayso.client(), sayso.client(), sayso.client()
    for method in ("GET", "HEAD", "GET"):
        assert previewer.request(method, link, follow_redirects=True).status_code == 200
    enter(first, first.post(link))
    assert "already used" in second.post(link).text
    assert [is_signed_in(each) for each in (previewer, first, second)] == [False, True, False]


def test_a_link_that_is_followed_again_leads_someone_who_is_signed_in_to_the_inbox(sayso, devices):
    link, phone = sign_in_link(sayso), devices.new()
    phone.goto(link)
    press(phone, "Sign in")
    phone.goto(link)
    expect(phone.get_by_role("heading")).to_have_text("Nothing is waiting")


def test_addresses_stay_plain_and_a_reload_or_a_new_tab_stays_signed_in_until_the_session_ends(sayso, phone):
    wake, tab = sayso.ask("Deploy?"), phone.context.new_page()
    tab.goto(wake["room_url"])
    tab.reload()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Deploy?")
    assert tab.url == wake["room_url"]

    ok(sayso.owner.delete("/api/people/person_owner/devices"))
    tab.reload()
    expect(tab.get_by_role("heading")).to_have_text("Sign in to Sayso")


def test_a_link_lasts_an_hour_and_a_session_thirty_days(sayso):
    link, owner = sign_in_link(sayso), signed_in_client(sayso)
    sayso.advance(HOUR + 1)
    assert "has expired" in sayso.client().post(link).text
    sayso.advance(29 * DAY)
    assert is_signed_in(owner)
    sayso.advance(DAY)
    assert not is_signed_in(owner)


def test_a_wakes_address_shows_nothing_until_a_pasted_link_leads_back_to_it(public, devices):
    sayso, phone = public(), devices.new()
    phone.goto(sayso.ask("Deploy?")["room_url"])
    assert "Deploy?" not in phone.content()
    phone.get_by_label("Your key").fill(f" {sign_in_link(sayso)} ")
    press(phone, "Sign in")
    expect(phone.get_by_role("heading")).to_have_text("Deploy?")
    assert COOKIE not in phone.evaluate("document.cookie")


def test_nothing_that_an_agent_holds_signs_in_or_answers(sayso):
    wake = sayso.ask("Deploy?", confirm=True)
    for held in (sayso.token, wake["wake_id"], wake["room_url"], f"/sign-in/{sayso.token}"):
        assert sayso.agent.post("/sign-in", data={"key": held}).status_code == 401
        reply = sayso.agent.post(wake["room_url"], data={"choice": 1}, headers={"cookie": f"{COOKIE}={held}"})
        assert reply.status_code in (401, 403)
    assert sayso.agent.post(f"/answer/{wake['wake_id']}", data={"choice": 1}).status_code == 404
    assert sayso.get(wake)["status"] == "pending"


def test_an_answer_from_someone_signed_out_is_said_not_to_have_been_sent(sayso):
    assert "that was not sent" in sayso.nobody.post(sayso.ask("Deploy?")["room_url"], data={"choice": 1}).text


def test_signing_out_ends_the_session_on_the_server(sayso):
    owner = signed_in_client(sayso)
    old_cookie = {"cookie": f"{COOKIE}={owner.cookies[COOKIE]}"}
    owner.post("/sign-out")
    assert COOKIE not in owner.cookies
    assert sayso.nobody.get(f"/s/{owner.page_key}/history", headers=old_cookie).status_code == 401


def led_to(sayso, then):
    location = sayso.client().post("/sign-in", data={"key": sayso.key, "then": then}).headers["location"]
    return re.sub(r"^/s/\w+", "", location)


def test_signing_in_leads_back_to_every_page_and_from_anywhere_else_to_a_page(sayso):
    owner, wake_id = signed_in_client(sayso), sayso.ask("Deploy?")["wake_id"]
    routes = [each for each in web.routes(sayso.relay) if getattr(each, "methods", None)]
    for route in (each for each in routes if not re.search("link|sign-in", each.path)):
        path = route.path.format(wake_id=wake_id, page="people")
        if "GET" in route.methods and "text/html" in owner.head(path).headers.get("content-type", ""):
            assert led_to(sayso, path) == path or path.endswith("/picture")  # this wake has none
        landing = owner.get(led_to(sayso, path), follow_redirects=True)
        assert (landing.status_code, "<h1" in landing.text) == (200, True), path


@pytest.mark.parametrize("path", ["/agents", "/history?q=%22a+b%22&agent=ci:~/x", "/settings/tokens"])
def test_a_browser_lands_on_the_page_that_it_asked_for(sayso, devices, path):
    phone = devices.new()
    phone.goto(sayso.url + path)
    phone.get_by_label("Your key").fill("a wrong one")
    press(phone, "Sign in")
    phone.get_by_label("Your key").fill(f"<{sign_in_link(sayso)}>.")
    press(phone, "Sign in")
    expect(phone).to_have_url(sayso.url + path)


def test_a_button_pressed_when_signed_out_leads_through_the_sign_in_to_the_inbox(sayso, devices):
    phone = sign_in(devices.new(java_script_enabled=False), sayso)  # a script would notice the end first
    phone.get_by_role("link", name="Inbox").tap()
    phone.get_by_text("Nothing is waiting").wait_for()
    phone.context.clear_cookies()
    press(phone, "Mute for an hour")
    phone.get_by_label("Your key").fill(sayso.key)
    press(phone, "Sign in")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Nothing is waiting")


def test_signing_in_leads_only_to_our_own_pages(sayso):
    assert led_to(sayso, "/history.csv?q=a+b") == "/history?q=a+b"
    elsewhere = ["//other.test", "/\\other.test", "http://other.test", "/\r\nSet-Cookie: a=b", "/history\n"]
    assert {led_to(sayso, then) for then in elsewhere} == {"/"}


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_behind_a_proxy_the_cookie_and_every_address_follow_the_public_url(start, scheme):
    sayso = start(SAYSO_PUBLIC_URL=f"{scheme}://home.test/sayso")
    entered = sayso.client().post(
        "/sign-in", data={"key": sayso.key}, headers={"origin": f"{scheme}://home.test"}
    )
    session, *terms = entered.headers["set-cookie"].split("; ")
    [keyed] = re.fullmatch(r"/sayso(/s/\w+)/", entered.headers["location"]).groups()
    assert {"HttpOnly", "SameSite=lax", "Path=/sayso"} <= set(terms)
    assert ("Secure" in terms) == (scheme == "https")

    for path in ("/", "/history", "/settings/account", f"/wakes/{sayso.ask('Deploy?')['wake_id']}"):
        page = sayso.nobody.get(keyed + path, headers={"cookie": session}).raise_for_status().text
        assert page.count('="/') == page.count('="/sayso') > 0
