"""A walk through every page, in each state that looks different."""

from tests.integration.web.steps import COMMAND, MIGRATION, address, picture, sign_in_link
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.kinds import FORM, PLAN, TOOL, notify
from tests.support.steps import add_person, set_policy


def every_page(page, sayso, pager):
    """Yields each page's name while that page is on the screen."""
    yield from _signing_in(page, sayso)
    yield from _wakes(page, sayso, pager)
    yield from _agents(page, sayso)
    yield from _history(page, sayso)
    yield from _settings(page, sayso)


def _signing_in(page, sayso):
    page.goto(f"{address(sayso)}/sign-in/spent")
    yield "sign-in"
    page.goto(sign_in_link(sayso))
    yield "welcome"
    press(page, "Sign in")
    yield "empty-inbox"
    page.goto(f"{address(sayso)}/wakes/unknown")
    yield "not-found"


def _wakes(page, sayso, pager):
    sayso.ask("Rotate the staging certificates?", agent_name="ops-bot", confirm=True, timeout_seconds="1h")
    page.goto(pager.link(pager.card("Rotate")))
    yield "link"
    sayso.advance(3600)
    page.get_by_text("no longer opens it").wait_for()
    yield "link-ended"

    page.goto(sayso.ask(**MIGRATION)["room_url"])
    yield "diff"
    sayso.advance(190)
    page.get_by_label("Note").fill("Take a backup first.")
    press(page, "Rename it")
    yield "outcome"

    command = {"question": "Run this command?", "agent_name": "Claude Code", "severity": "critical"}
    page.goto(sayso.ask(**command, command=COMMAND)["room_url"])
    yield "command"
    press(page, "Allow this for an hour")

    page.goto(
        sayso.ask("What does it say?", agent_name="browser", severity="low", image=picture())["room_url"]
    )
    yield "picture"
    page.get_by_role("link", name="Zoom").click()
    yield "zoomed"

    page.goto(sayso.ask("Which code did the bank send?", agent_name="invoices", secret=True)["room_url"])
    yield "secret"

    yield from _kinds(page, sayso)

    sam = sayso.client(add_person(sayso, "Sam")["key"])
    set_policy(
        sayso,
        quiet_hours={"from": "22:00", "to": "07:00", "zone": "Europe/Berlin", "except_from": "low"},
        ladder=[{"to": ["apprise"]}, {"after_seconds": 300, "to": ["telegram"]}],
        rules=[{"when": {"severity": "critical", "domain": "billing"}, "set": {"quorum": 2}}],
    )
    vote = sayso.ask(
        "Refund 412 orders?", agent_name="support", severity="critical", domain="billing", confirm=True
    )
    ok(
        sam.post(
            f"/api/wakes/{vote['wake_id']}/answer", json={"option_id": "approve", "note": "I read the list."}
        )
    )
    page.goto(vote["room_url"])
    press(page, "I’m looking")
    yield "vote"
    page.goto(address(sayso))
    yield "inbox"
    yield from _a_night(page, sayso)


def _a_night(page, sayso):
    about = {"agent_name": "Claude Code", "severity": "high", "timeout_seconds": "10m"}
    restart = sayso.ask("Restart the worker?", **about, confirm=True)
    push = sayso.ask("Run this command?", **about, command=COMMAND | {"cwd": "/srv/shop"})
    page.reload()
    sayso.answer(restart, "approve")
    failover = sayso.ask("Fail over to the replica?", agent_name="ops-bot", severity="critical", confirm=True)
    page.get_by_role("link", name="a critical one is below").wait_for()
    yield "inbox-in-use"
    page.goto(failover["room_url"])
    press(page, "Reject")
    page.goto(f"{push['room_url']}?after={failover['wake_id']}")
    page.get_by_label("Note").fill("Only to a new branch.")
    page.reload()
    yield "next-with-a-draft"
    sayso.answer(push, "approve")
    page.get_by_text("You wrote").wait_for()
    yield "too-late"


def _kinds(page, sayso):
    page.goto(sayso.ask("How shall I release 2.4?", agent_name="release-bot", form=FORM)["room_url"])
    page.get_by_label("Release name").fill("Otter")
    page.get_by_label("Replicas").fill("30")
    press(page, "Send")
    yield "form"

    page.goto(sayso.ask("Refund this order?", agent_name="support", tool=TOOL)["room_url"])
    page.get_by_label("euros").fill("100")
    press(page, "Approve")
    yield "tool"
    press(page, "Approve with changes")
    page.get_by_role("link", name="Refund this order?").click()
    page.get_by_role("region", name="Outcome").wait_for()
    yield "edited"

    page.goto(notify(sayso, "The plan is ready\nI start on Monday.", document=PLAN)["room_url"])
    yield "notice"


def _agents(page, sayso):
    page.goto(f"{address(sayso)}/agents")
    yield "no-agents"
    shop = {"id": "c1", "host": "laptop", "cwd": "/home/dev/shop", "branch": "orders"}
    for name, state, words in (
        ("Codex", "failed", "It stopped: credit has run out."),
        ("OpenCode", "idle", "Tests pass. Shall I open the PR?"),
        ("Claude Code", "working", "The table is there. Now for the backfill."),
    ):
        about = {"conversation": shop | {"id": name}, "agent_name": name}
        ok(sayso.agent.post("/api/conversations", json=about | {"state": state, "last_message": words}))
    stall = {"kind": "prompt", "keyboard": True, "reason": "Run the new tests"}
    command = {"text": "npm test -- orders", "cwd": shop["cwd"], "once": True}
    prompt = sayso.ask(
        "May I run this command?", **about, stall=stall, command=command, rule="Bash(npm test:*)"
    )
    page.get_by_role("switch").click()
    page.get_by_text("You are away").wait_for()
    yield "agents"
    page.goto(prompt["room_url"])
    yield "prompt"
    page.get_by_role("link", name="shop (orders)").click()
    yield "conversation"


def _history(page, sayso):
    page.goto(f"{address(sayso)}/history")
    yield "history"
    unfold(page, "Filters")
    unfold(page, "Day by day")
    yield "history-unfolded"
    token = ok(sayso.owner.get("/api/tokens"))["tokens"][0]
    page.goto(f"{address(sayso)}/history?token={token['id']}&status=approved")
    yield "history-of-a-token"


def _settings(page, sayso):
    for name in ("policy", "destinations", "tokens", "grants", "retention", "activity", "account", "people"):
        page.goto(f"{address(sayso)}/settings/{name}")
        yield name
    press(page, "Sign-in link")
    unfold(page, "Rename")
    unfold(page, "Remove")
    yield "revealed"
    page.goto(f"{address(sayso)}/settings/tokens")
    page.get_by_label("Name").fill("agent")
    press(page, "Make a token")
    yield "token-refused"
    page.goto(f"{address(sayso)}/settings/people")
    press(page, "Sign-in link : Sam")
    page.goto(page.locator("#secret").text_content())
    page.get_by_text("Stay signed in").wait_for()
    yield "colleagues-link"
    page.goto(f"{address(sayso)}/settings/destinations")
    page.get_by_label("Name").fill("on-call")
    page.get_by_label("Address").fill("nowhere")
    press(page, "Add")
    yield "refused-destination"
    page.goto(f"{address(sayso)}/settings/retention")
    page.get_by_label("Keep ended wakes for").fill("1 min")
    press(page, "Save")
    yield "retention-loss"
    set_policy(sayso, ladder=[{}, {"after_seconds": "2d"}], rules=[{"set": {}}, {"set": {"quorum": 2}}])
    page.goto(f"{address(sayso)}/settings/policy")
    yield "policy-warnings"
    page.get_by_label("Deadline").first.fill("24")
    press(page, "Save the policy")
    yield "policy-refused"
