"""The morning after: finding and exporting wakes."""

import csv
import io
import json

from tests.support.harness import ok
from tests.support.steps import (
    listed,
)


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


def test_an_export_holds_every_wake_and_no_formula(sayso):
    question = '=HYPERLINK("a","b"),\n"quoted"'
    wake = sayso.answer(sayso.ask(question, agent_name="@bot"), text="-1", note="+2")
    (line,) = sayso.owner.get("/api/export").text.splitlines()
    assert json.loads(line) == wake
    (row,) = csv.DictReader(io.StringIO(sayso.owner.get("/api/export", params={"format": "csv"}).text))
    cells = [row[name] for name in ("question", "agent", "answer", "note", "channel")]
    assert cells == [f"'{question}", "'@bot", "'-1", "'+2", wake["decided_by"]["channel"]]
