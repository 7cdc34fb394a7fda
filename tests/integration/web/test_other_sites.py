"""What another site can do with a signed-in browser: nothing."""

import functools
import http.server
import re
import threading

import pytest
from playwright.sync_api import expect

from sayso import web
from sayso.web.request import COOKIE
from tests.integration.web.steps import address, picture, sign_in, sign_in_link, signed_in_client
from tests.support.browser import press


@pytest.fixture
def next_door(tmp_path):
    """Serves a page from another port of the same host, to which a `SameSite` cookie is no obstacle."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()

        def publish(sayso, html):
            (tmp_path / "index.html").write_text(html)
            return re.sub(r"\d+$", str(server.server_port), address(sayso))

        yield publish
        server.shutdown()


# Over plain HTTP to another machine, a browser sends no Sec-Fetch-Site; without a referrer, no Origin either.
@pytest.mark.parametrize("where", ["start", "public"])
def test_its_form_decides_nothing(request, where, devices, next_door):
    sayso = request.getfixturevalue(where)()
    wake, phone = sayso.ask("Deploy?", confirm=True), sign_in(devices.new(), sayso)
    form = (
        f'<form method="post" action="{wake["room_url"]}"><button name="choice" value="1">Go</button></form>'
    )
    for head in ("", '<meta name="referrer" content="no-referrer">'):
        phone.goto(f"{next_door(sayso, head + form)}/?{len(head)}")
        press(phone, "Go")
        expect(phone.get_by_text("came from another site")).to_be_visible()
    assert sayso.get(wake)["status"] == "pending"


def test_what_the_browser_sends_it_neither_reads_nor_decides(sayso, phone, next_door):
    wake = sayso.ask("Deploy?", confirm=True)
    sent = phone.goto(next_door(sayso, "A dev server")).request
    cookies, page = sent.all_headers()["cookie"], f"/wakes/{wake['wake_id']}"
    assert COOKIE in cookies and phone.evaluate("localStorage.length") == 0

    ours = {"cookie": cookies, "origin": sayso.url, "sec-fetch-site": "same-origin"}
    bearer = {"authorization": f"Bearer {re.search(f'{COOKIE}=([^;]+)', cookies)[1]}"}
    for headers in (ours, bearer):
        for path in ("/", page, f"/s/0{page}", "/history.csv", "/live", "/api/wakes", f"/api{page}"):
            shown = sayso.nobody.get(path, headers=headers).text
            assert "Deploy?" not in shown and not re.search("/s/[0-9a-f]{32}", shown), path
        assert sayso.nobody.post(page, data={"choice": 1}, headers=headers).status_code == 401
        answer = sayso.nobody.post(f"/api{page}/answer", json={"option_id": "approve"}, headers=headers)
        assert answer.status_code == 401
    assert sayso.nobody.post("/sign-in", data={"key": bearer["authorization"][7:]}).status_code == 401
    assert sayso.get(wake)["status"] == "pending"


def test_a_page_key_is_worth_nothing_without_its_cookie(sayso):
    assert sayso.nobody.get(f"/s/{signed_in_client(sayso).page_key}/history").status_code == 401


def test_it_cannot_frame_a_wake(sayso, phone, devices, next_door):
    phone.goto(next_door(sayso, f'<iframe src="{sayso.ask("Deploy?")["room_url"]}"></iframe>'))
    assert "Deploy?" not in phone.frames[1].content()
    assert "frame-ancestors" in devices.faults.pop()


def test_the_browser_runs_no_script_that_is_not_ours(sayso, phone, devices):
    phone.goto(sayso.url)
    with phone.expect_console_message():
        phone.evaluate(
            """document.body.insertAdjacentHTML("beforeend", "<img src=/ onerror='window.ran=1'>")"""
        )
    assert phone.evaluate("window.ran") is None
    assert "script-src 'self'" in devices.faults.pop()


def test_every_route_carries_the_guards_and_refuses_a_foreign_form(sayso):
    owner = signed_in_client(sayso)
    names = {
        "wake_id": sayso.ask("Deploy?", image=picture())["wake_id"],
        "code": sign_in_link(sayso).split("/")[-1],
        "link": "unknown",
        "page": "tokens",
    }
    *routes, _keyed, _versioned, _static = web.routes(sayso.relay)
    for route in routes:
        path, method = route.path.format(**names), "POST" if "POST" in route.methods else "HEAD"
        reply = owner.request(method, path, headers={"origin": "http://other.test"})
        if method == "POST" and "link" not in route.path:
            assert reply.status_code == 403, path
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert reply.headers["x-frame-options"] == "DENY"
        assert reply.headers["referrer-policy"] == "same-origin"
        assert reply.headers["cache-control"] == "no-store"
