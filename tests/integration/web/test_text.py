"""Other people's text stays text, is shown in full, and fits the screen."""

from playwright.sync_api import expect

from tests.integration.web.steps import picture, sign_in
from tests.support.harness import ok
from tests.support.steps import add_person, set_policy

MARKUP = """"'></title></textarea><mark class=planted>{{7*7}}{name}`&amp;"""
AWKWARD = MARKUP + "W" * 100


def test_markup_in_every_field_is_shown_as_typed_on_every_page(start, pager, devices):
    sayso = start(pager)
    phone = sign_in(devices.new(viewport={"width": 320, "height": 640}), sayso)
    person = sayso.client(add_person(sayso, AWKWARD)["key"])
    agent = sayso.client(ok(sayso.owner.post("/api/tokens", json={"name": AWKWARD}))["token"])
    destination = {"name": AWKWARD, "channel": "apprise", "address": f"{pager.target}?rto=9"}
    ok(sayso.owner.post("/api/destinations", json=destination))
    rule = {
        "when": {"domain": AWKWARD, "token": AWKWARD},
        "set": {"quorum": 2, "ladder": [{"to": [AWKWARD]}]},
    }
    set_policy(sayso, rules=[rule])

    def answered(answer, **fields):
        texts = dict.fromkeys(["question", "agent_name", "context_summary", "diff_snippet"], AWKWARD)
        wake = ok(agent.post("/api/wake", json={"wait_seconds": 0, **texts, **fields}))
        ok(person.post(f"/api/wakes/{wake['wake_id']}/answer", json={"note": AWKWARD, **answer}))
        return f"/wakes/{wake['wake_id']}"

    option = {"id": AWKWARD, "label": AWKWARD, "summary": AWKWARD, "recommended": True}
    paths = [
        answered({"option_id": AWKWARD}, options=[option], domain=AWKWARD, image=picture()),
        answered({"text": AWKWARD}, options=[option]),
        answered(
            {"option_id": "approve", "grant": True},
            command=dict.fromkeys(["text", "cwd"], "<mark>{name}" + "W" * 99),
        ),
        "/",
        "/history",
        *(
            f"/settings/{name}"
            for name in ("policy", "people", "destinations", "tokens", "grants", "activity")
        ),
    ]
    for path in paths:
        phone.goto(sayso.url + path)
        phone.evaluate("document.querySelectorAll('details').forEach(fold => { fold.open = true })")
        assert MARKUP[:40] in phone.locator("main").inner_text(), path
        assert phone.locator("mark").count() == 0, path
        assert phone.evaluate("document.documentElement.scrollWidth") == 320, path

    phone.get_by_role("link", name="History").tap()
    phone.get_by_role("searchbox").fill(MARKUP)
    with phone.expect_navigation():
        phone.keyboard.press("Enter")
    expect(phone.get_by_role("searchbox")).to_have_value(MARKUP)
    expect(phone.locator(".question")).to_have_count(3)


def test_hidden_characters_are_spelt_out_and_a_secret_is_said_to_be_removed(sayso, phone):
    password = "hunter" + "2x9Qz7"
    command = {"text": f"cat \u202etxt.a\u200b \x1b[2K postgres://app:{password}@db/app"}
    phone.goto(sayso.ask("Is \u202ethis right?", command=command)["room_url"])
    expect(phone.get_by_role("heading")).to_have_text("Is ⟨U+202E⟩this right?")
    expect(phone.locator("pre")).to_contain_text("cat ⟨U+202E⟩txt.a⟨U+200B⟩ ⟨U+001B⟩[2K")
    expect(phone.get_by_text("1 secret removed from this text")).to_be_visible()
    assert password not in phone.content()
