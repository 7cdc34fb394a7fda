"""A newcomer's first minutes, with nothing configured: two real commands and a phone."""

import json
import re
import subprocess
import sys

import jwt
import pytest
from playwright.sync_api import expect

from tests.support.browser import Devices, browsers, press
from tests.support.waiting import eventually


@pytest.fixture
def phone():
    with browsers() as browser, Devices(browser("chromium")) as devices:
        yield devices.new()
    assert devices.faults == []


def test_serve_ask_tap_and_the_agent_goes_ahead_with_a_receipt(spawn, phone, tmp_path):
    sayso = spawn(API_KEY=None, SAYSO_OWNER_KEY=None)
    phone.goto(eventually(lambda: re.search(r"http\S+/sign-in/\S+(?=\n)", sayso.log))[0])
    press(phone, "Sign in")
    expect(phone.get_by_role("heading")).to_have_text("Nothing is waiting")

    command = [sys.executable, "-m", "sayso", "ask", "Deploy?", "--confirm", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path) as asking:
        try:
            phone.get_by_role("link", name="Deploy?").tap()
            phone.get_by_role("button", name="Approve").tap()
            wake = json.loads(asking.communicate(timeout=60)[0])
        finally:
            asking.kill()
    assert asking.returncode == 0
    expect(phone.get_by_role("heading", name="Approved by Owner on the web page")).to_be_in_viewport()

    keys = jwt.PyJWKSet.from_dict(sayso.nobody.get("/.well-known/jwks.json").json())
    key = keys[jwt.get_unverified_header(wake["receipt"])["kid"]]
    claims = jwt.decode(wake["receipt"], key, algorithms=["EdDSA"], issuer=sayso.url, subject=wake["wake_id"])
    assert (claims["decision"], claims["decided_by"]["channel"]) == ("approve", "web")
    assert phone.locator("#receipt").text_content() == wake["receipt"]
