"""What a browser is shown at a wrong address, and that programs are not shown it."""

import re

import pytest
from playwright.sync_api import expect

from sayso.relay.workspace import status
from tests.integration.web.steps import sign_in_link, signed_in_client
from tests.support.waiting import eventually

BROWSER = {"accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}
JAVA = {"accept": "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2", "user-agent": "Java/17.0.9"}
WRONG = [
    ("GET", "/nothing", 404),
    ("GET", "/nothing/", 404),
    ("GET", "/s/", 404),
    ("GET", "/s/0/nothing", 404),
    ("GET", "/s/%3F/nothing%0A", 404),
    ("GET", "/wakes/wk_0/more/of/it", 404),
    ("GET", "/static/nothing.css", 404),
    ("GET", "/api/wakes", 401),
    ("GET", "/api/wakes/wk_0/wait?timeoutSec=soon", 422),
    ("GET", "/mcp", 401),
    ("GET", "/sign-out", 405),
    ("GET", "/s/0/quiet", 405),
    ("POST", "/history", 405),
    ("POST", "/history/", 404),
    ("PUT", "/settings/people", 405),
]


def test_a_browser_gets_a_page_and_a_program_its_json(sayso):
    for method, path, code in WRONG:
        page = sayso.nobody.request(method, path, headers=BROWSER)
        assert (page.status_code, "Go to the inbox" in page.text) == (code, True), path
        assert "default-src 'none'" in page.headers["content-security-policy"]
        assert ("allow" in page.headers) == (code == 405)
        for headers in ({}, {"accept": "application/json"}, JAVA):
            reply = sayso.nobody.request(method, path, headers=headers)
            assert (reply.status_code, "message" in reply.json()["error"]) == (code, True), path
    assert sayso.agent.get("/api/nothing", headers=BROWSER).json()["error"]["code"] == "not_found"
    assert sayso.nobody.get("/healthz", headers=BROWSER).json()["status"] == "ok"


def test_a_crash_is_a_page_too_and_is_logged(sayso, monkeypatch, caplog):
    monkeypatch.setattr(status, "channel_problems", lambda _: 1 / 0)
    page = sayso.client().get("/healthz", headers=BROWSER)
    assert (page.status_code, "<p>Sayso failed." in page.text) == (500, True)
    eventually(lambda: "ZeroDivisionError" in caplog.text)
    assert sayso.client().get("/healthz").json()["error"]["code"] == "internal"


def test_an_unknown_address_under_a_page_key_keeps_the_person_signed_in(sayso, phone):
    page_key = phone.evaluate("Object.values(localStorage).find(kept => /^[0-9a-f]{32}$/.test(kept))")
    assert phone.goto(f"{sayso.url}/s/{page_key}/nothing").status == 404
    expect(phone.get_by_role("heading")).to_have_text("Not found")
    expect(phone).to_have_url(f"{sayso.url}/nothing")
    phone.get_by_role("link", name="Agents").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Agents")


def test_reloading_an_address_that_only_takes_a_form_leads_to_the_inbox(sayso, phone):
    phone.goto(f"{sayso.url}/quiet")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Nothing is waiting")


@pytest.mark.parametrize("tail", ["/", ").", "%3E", "%20", "%E2%80%9D"])
def test_a_link_with_a_slash_or_punctuation_after_it_still_opens(public, pager, tail):
    sayso = public(pager)
    wake, owner = sayso.ask("Deploy?"), signed_in_client(sayso)

    def opened(client, link):
        path = re.sub(r"^http://[^/]+", "", link)
        return client.get(path + tail, headers=BROWSER, follow_redirects=True).raise_for_status().text

    assert "Deploy?" in opened(owner, wake["room_url"])
    assert "Deploy?" in opened(sayso.nobody, pager.link(pager.card("Deploy?")))
    assert "Welcome to Sayso" in opened(sayso.nobody, sign_in_link(sayso))


def test_a_mended_address_stays_under_the_public_url_and_keeps_its_query(start):
    sayso = start(SAYSO_PUBLIC_URL="https://home.test/sayso")

    def led_to(path):
        return sayso.nobody.get(sayso.url + path, headers=BROWSER).headers.get("location")

    assert led_to("/s/abc/history/?q=a+b") == "/sayso/s/abc/history?q=a+b"
    assert led_to("/s/abc") == "/sayso/s/abc/"
    assert led_to("//other.test/") is None
