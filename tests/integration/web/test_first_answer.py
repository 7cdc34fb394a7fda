"""A newcomer's first minutes, with nothing configured: two real commands and a phone."""

import json
import re
import subprocess
import sys

import jwt
from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.waiting import eventually


def test_serve_ask_tap_and_the_agent_goes_ahead_with_a_receipt(spawn, devices, tmp_path):
    sayso, phone = spawn(API_KEY=None, SAYSO_OWNER_KEY=None), devices.new()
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


def test_the_empty_inbox_offers_a_test_question(sayso, phone):
    phone.goto(sayso.url)
    press(phone, "Send me a test question")
    press(phone, "Yes, it works")
    phone.get_by_role("link", name="Back to the inbox").tap()
    expect(phone.get_by_role("heading")).to_have_text("Nothing is waiting")
