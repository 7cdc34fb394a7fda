"""The morning after: finding, exporting and forgetting wakes."""

import csv
import io
import json

import pytest

from sayso.core.limits import DAY
from tests.support.harness import ok
from tests.support.steps import (
    down_for,
    listed,
    path,
    picture,
    picture_url,
    refused,
    set_policy,
    settle,
    timeline,
)
from tests.support.waiting import eventually


def questions(sayso, **search):
    return [wake["request"]["question"] for wake in listed(sayso, **search)]


def test_wakes_are_found_by_status_severity_agent_and_words(sayso):
    sayso.answer(sayso.ask("Migrate ÜBER_1?", agent_name="Night", severity="high"), "done", note="50% first")
    sayso.ask("Deploy?", agent_name="Day")
    assert questions(sayso) == ["Deploy?", "Migrate ÜBER_1?"]
    assert questions(sayso, status="pending") == questions(sayso, status="open") == ["Deploy?"]
    for search in [{"severity": "high"}, {"agent": "night"}, {"q": "über"}, {"q": "%"}, {"q": "_"}]:
        assert questions(sayso, **search) == ["Migrate ÜBER_1?"], search


def test_pages_neither_skip_nor_repeat_while_wakes_arrive(sayso):
    asked = [sayso.ask(f"Question {number}")["wake_id"] for number in range(7)]
    seen, params = [], {"limit": 3}
    while params.get("cursor", "") is not None:
        page = ok(sayso.owner.get("/api/wakes", params=params))
        seen += [wake["wake_id"] for wake in page["wakes"]]
        params["cursor"] = page["next_cursor"]
        sayso.ask(f"Newer than {len(seen)}")
    assert seen == asked[::-1]


def test_the_timeline_says_what_happened_in_order(sayso):
    wake = sayso.ask("Deploy?")
    ok(sayso.owner.post(path(wake, "ack")))
    sayso.answer(wake, "done")
    sayso.get(wake)
    assert timeline(sayso, wake) == ["asked", "acked", "resolved", "collected"]


def test_an_export_holds_every_wake_and_no_formula(sayso):
    question = '=HYPERLINK("a","b"),\n"quoted"'
    wake = sayso.answer(sayso.ask(question, agent_name="@bot"), text="-1", note="+2")
    (line,) = sayso.owner.get("/api/export").text.splitlines()
    assert json.loads(line) == wake
    (row,) = csv.DictReader(io.StringIO(sayso.owner.get("/api/export", params={"format": "csv"}).text))
    cells = [row[name] for name in ("question", "agent", "answer", "note", "channel")]
    assert cells == [f"'{question}", "'@bot", "'-1", "'+2", wake["decided_by"]["channel"]]


def test_by_default_pictures_go_after_thirty_days_and_wakes_stay(sayso):
    wake = sayso.answer(sayso.ask("What does it say?", image=picture_url()), text="W7X")
    down_for(sayso, 29 * DAY)
    assert sayso.owner.get(path(wake, "picture")).content == picture()
    down_for(sayso, 2 * DAY)
    eventually(lambda: sayso.owner.get(path(wake, "picture")).status_code == 404)
    assert sayso.get(wake) == wake


@pytest.mark.parametrize("restart", [False, True])
def test_only_ended_wakes_are_removed_after_the_owners_period(sayso, restart):
    set_policy(sayso, on_timeout="pause")
    ok(sayso.owner.put("/api/retention", json={"wakes_seconds": "7d"}))
    old = sayso.answer(sayso.ask("Old?", image=picture_url()), "done")
    still_open = sayso.ask("Open?", image=picture_url())
    sayso.advance(6 * DAY)
    sayso.answer(sayso.ask("Recent?"), "done")
    sayso.advance(2 * DAY)
    if restart:
        sayso.restart()
    eventually(lambda: questions(sayso) == ["Recent?", "Open?"])
    assert sayso.agent.get(path(old)).status_code == 404
    assert sayso.owner.get(path(still_open, "picture")).content == picture()


def test_a_card_on_a_channel_that_is_gone_does_not_keep_its_wake(start, telegram):
    sayso = start(telegram)
    ok(sayso.owner.put("/api/retention", json={"wakes_seconds": "7d"}))
    wake = sayso.ask("Old?")
    settle(sayso)
    sayso.settings = {name: value for name, value in sayso.settings.items() if name not in telegram.settings}
    sayso.restart()
    sayso.answer(wake, "done")
    sayso.advance(8 * DAY)
    eventually(lambda: questions(sayso) == [])


def test_an_unknown_status_is_refused_with_the_known_ones(sayso):
    status, _, message = refused(sayso.owner.get("/api/wakes", params={"status": "done"}))
    assert status == 422 and message.startswith("status: must be among open, ended, all, pending")
