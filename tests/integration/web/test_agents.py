"""The Agents page."""

from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.commands import github_token
from tests.support.harness import ok

SHOP = {"id": "a/b &c", "host": "laptop", "cwd": "/home/dev/shop", "branch": "<b>main</b>"}


def report(sayso, **fields):
    body = {"conversation": SHOP, "agent_name": "Claude Code", **fields}
    return ok(sayso.agent.post("/api/conversations", json=body))


def test_it_follows_a_conversation_and_leads_to_its_question_and_timeline(sayso, phone):
    phone.get_by_role("link", name="Agents").click()
    expect(phone.get_by_text("No agent has reported yet")).to_be_visible()
    report(sayso, state="working", last_message="Running <i>the</i> tests")
    expect(phone.get_by_role("listitem")).to_contain_text("Running <i>the</i> tests")

    wake = sayso.ask("Ship it?", confirm=True, conversation=SHOP)
    expect(phone.get_by_role("listitem")).to_contain_text("waiting")
    phone.get_by_role("link", name="Answer").click()
    press(phone, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"
    phone.get_by_role("link", name="shop (<b>main</b>) on laptop").click()
    lines = phone.locator(".timeline span")
    expect(lines).to_have_text(["Approved by Owner on the web page", "Ship it?", "Working"])


def test_the_timeline_has_each_snapshot_once_and_as_text(sayso, phone):
    snapshot = {"id": "2b15b69ba2", "files": f"<b>notes</b>\u202e.md, {github_token()}"}
    for _ in range(2):
        report(sayso, state="working", snapshots=[snapshot])
    phone.get_by_role("link", name="Agents").click()
    phone.get_by_role("link", name="shop (<b>main</b>) on laptop").click()
    files = "<b>notes</b>⟨U+202E⟩.md, [redacted:github-token]"
    line = f"Kept a copy of {files}. To bring it back: sayso undo 2b15b69ba2"
    expect(phone.locator(".timeline span")).to_have_text([line, "Working"])


def test_the_switch_and_stop(sayso, phone):
    report(sayso, state="working")
    phone.get_by_role("link", name="Agents").click()
    phone.get_by_role("switch", name="Away").click()
    expect(phone.get_by_role("switch", name="Away")).to_be_checked()
    press(phone, "Stop")
    expect(phone.get_by_text("Told to stop")).to_be_visible()
    assert report(sayso) == {"away": True, "stop": True, "by_vote": []}
