"""The history page."""

import csv
import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from sayso.core.limits import DAY, HOUR
from tests.integration.web.steps import signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.kinds import notify
from tests.support.steps import ask_as, later, set_policy


@pytest.fixture
def night(sayso):
    sayso.answer(sayso.ask("Last week’s?", agent_name="ops"), "done")
    sayso.advance(3 * DAY)
    sayso.ask("Still open?", agent_name="ops")
    missed = sayso.ask("Missed?", agent_name="ops", severity="critical", timeout_seconds="1h")
    answered = sayso.ask("=Migrate?", agent_name="db", confirm=True)
    sayso.advance(2 * HOUR)
    sayso.answer(answered, "approve", note="Größe is 100% fine")
    sayso.wait(missed)


def test_what_needs_attention_comes_first_and_each_line_says_who_decided_where_and_how_fast(
    sayso, night, phone
):
    phone.goto(f"{sayso.url}/history")
    expect(phone.get_by_role("heading", level=2)).to_have_text(
        ["Waiting for you", "Nobody was rung", "Settled"]
    )
    expect(phone.locator(".question")).to_have_text(["Still open?", "Missed?", "=Migrate?", "Last week’s?"])
    line = phone.get_by_role("listitem").filter(has_text="Migrate")
    expect(line).to_contain_text(
        re.compile(r"db.*Approved by Owner through the API after 2 h.*Größe", re.DOTALL)
    )
    expect(phone.get_by_role("region", name="The last 14 days")).to_contain_text("4 asked in 14 days")
    expect(phone.get_by_role("region", name="The last 14 days")).to_contain_text("1 missed")

    unfold(phone, "Filters")
    phone.get_by_label("Outcome").select_option("Approved")
    phone.get_by_label("Asked in").select_option("The last 24 hours")
    press(phone, "Apply")
    expect(phone.locator(".question")).to_have_text(["=Migrate?"])
    exports = {}
    for name in ("CSV", "JSON Lines"):
        with phone.expect_download() as download:
            phone.get_by_role("link", name=f"Export {name}").tap()
        exports[name] = download.value.path().read_text("utf-8-sig").splitlines()
    assert [row["question"] for row in csv.DictReader(exports["CSV"])] == ["'=Migrate?"]
    assert [json.loads(line)["note"] for line in exports["JSON Lines"]] == ["Größe is 100% fine"]


def listed(page):
    return re.findall(r'class="question".*>(.*)</a>', page.text)


def test_search_and_filters_find_what_they_say(sayso, night):
    owner = signed_in_client(sayso)
    for query, found in [
        ({"q": " GRÖSSE  migrate "}, ["=Migrate?"]),
        ({"q": "%"}, ["=Migrate?"]),
        ({"q": "\0"}, []),
        ({"severity": "high,critical"}, ["Missed?"]),
        ({"agent": "OPS", "period": "day"}, ["Still open?", "Missed?"]),
        ({"agent": "p", "q": "“still open”"}, ["Still open?"]),
        ({"status": "approved,open"}, ["Still open?", "=Migrate?"]),
        ({"status": "rejected"}, []),
        ({"status": "open"}, ["Still open?"]),
    ]:
        assert listed(owner.get("/history", params=query).raise_for_status()) == found
    for field in ("status", "severity", "cursor"):
        refused = owner.get("/history", params={field: "nonsense"})
        assert (refused.status_code, field in refused.text) == (422, True)


def test_a_tokens_wakes_are_shown_under_its_name_through_a_search_and_an_export(sayso, night, phone):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "<b>nightly"}))
    sayso.answer(ask_as(sayso.client(token["token"]), "Migrate Zürich?", agent_name="db"), "done")
    phone.goto(f"{sayso.url}/history?token={token['id']}&status=resolved")
    phone.get_by_role("searchbox").fill("migrate")
    press(phone, "Search")
    expect(phone.get_by_text("Only the wakes of the token <b>nightly.")).to_be_visible()
    expect(phone.get_by_label("Outcome")).to_have_value("resolved")
    expect(phone.locator(".question")).to_have_text(["Migrate Zürich?"])
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Export CSV").tap()
    header, row = download.value.path().read_text("utf-8").splitlines()
    assert (header[0], "Zürich" in row) == ("\ufeff", True)
    phone.get_by_role("link", name="Show every token’s").tap()
    expect(phone.locator(".question")).to_have_text(["Migrate Zürich?", "=Migrate?"])

    unknown = signed_in_client(sayso).get("/history?token=tok_unknown")
    assert (listed(unknown), "a token that Sayso does not know" in unknown.text) == ([], True)


def test_a_notice_and_a_turn_that_never_rang_count_as_neither_asked_nor_missed(start, chat):
    sayso = start(chat)
    owner = signed_in_client(sayso)
    notify(sayso, "Built")
    assert "asked in 14 days" not in owner.get("/history").text
    for name, stall in {"Silent": {"silent": True}, "Held": {"hold_seconds": 120}, "Rang": {}}.items():
        stall |= {"kind": "turn", "keyboard": True}
        sayso.ask(name, text=True, conversation={"id": name}, stall=stall, timeout_seconds=60)
    later(sayso, 61)
    page = owner.get("/history")
    assert re.findall("<h2.*>(.*)</h2>", page.text) == ["Nobody answered", "Settled"]
    assert listed(page) == ["Rang", "Held", "Silent", "Built"]
    assert ("<strong>1</strong> asked" in page.text, ">1 missed" in page.text) == (True, True)
    assert page.text.count("It no longer waits for a reply") == 2
    assert listed(owner.get("/history?status=missed")) == ["Rang"]


def test_a_missed_wake_is_not_buried_under_a_busy_night(sayso):
    missed = sayso.ask("Missed?", timeout_seconds=60)
    sayso.advance(61)
    sayso.wait(missed)
    set_policy(sayso, threshold="high")
    for number in range(50):
        sayso.ask(f"Small thing {number}?", options=[{"id": "go", "label": "Go", "recommended": True}])
    owner = signed_in_client(sayso)
    first = owner.get("/history").text
    assert "1 wake timed out in the last 24 hours" in first
    for link in ("See which", "Older"):
        assert listed(owner.get(re.search(f'href="(.*)">{link}', first)[1].replace("&amp;", "&"))) == [
            "Missed?"
        ]


def test_times_are_the_readers_own(sayso, phone):
    wake = sayso.ask("Deploy?")
    phone.goto(sayso.url)
    phone.goto(wake["room_url"])
    asked = datetime.fromisoformat(wake["created_at"]).astimezone(ZoneInfo("Europe/Berlin"))
    expect(phone.locator(".byline time")).to_have_text(re.compile(f"{asked:%H:%M}$"))
