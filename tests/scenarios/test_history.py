"""The morning after: finding and exporting wakes."""

import csv
import io
import json

from tests.support.harness import ok
from tests.support.kinds import FORM, PLAN, TOOL, VALUES, notify
from tests.support.steps import OPTIONS, ask_as, later, listed, new_person, path, refused, set_policy


def questions(sayso, **search):
    return [wake["request"]["question"] for wake in listed(sayso, **search)]


def rows(sayso, **search):
    exported = sayso.owner.get("/api/export", params={"format": "csv", **search}).content
    return list(csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))))


def test_wakes_are_found_by_status_severity_agent_and_words(sayso):
    sayso.answer(sayso.ask("Migrate ÜBER_1?", agent_name="Night", severity="high"), "done", note="50% first")
    sayso.ask("Deploy?", agent_name="Day")
    assert questions(sayso) == ["Deploy?", "Migrate ÜBER_1?"]
    assert questions(sayso, status="pending") == questions(sayso, status="open") == ["Deploy?"]
    for search in [{"severity": "high"}, {"agent": "night"}, {"q": "über"}, {"q": "%"}, {"q": "_"}]:
        assert questions(sayso, **search) == ["Migrate ÜBER_1?"], search


def test_wakes_are_found_by_outcome_in_the_list_and_both_exports(sayso):
    command, yes_or_no = {"text": "make deploy"}, ["Yes, ship it", "No", "No thanks"]
    sayso.wait(sayso.answer(sayso.ask("approved", command=command), "approve", grant=True))
    sayso.ask("approved", command=command)  # the grant covers it
    sayso.answer(sayso.ask("edited", tool=TOOL), "approve", values={"euros": 1})
    sayso.answer(sayso.ask("rejected", confirm=True), "reject")
    sayso.answer(sayso.ask("yes", options=yes_or_no), "Yes, ship it")
    sayso.answer(sayso.ask("no", options=yes_or_no), "No")
    sayso.answer(sayso.ask("thanks", options=yes_or_no), "No thanks")
    sayso.answer(sayso.ask("skipped"), "skip")
    sayso.answer(sayso.ask("typed", confirm=True), text="approve")
    sayso.answer(sayso.ask("form", form=FORM), values=VALUES)
    sayso.ask("late", confirm=True, timeout_seconds=60)
    notify(sayso, "told")
    set_policy(sayso, threshold="medium", on_timeout="recommended", timeout_seconds=60)
    sayso.ask("small", options=OPTIONS, severity="low")
    sayso.ask("recommended", options=OPTIONS)
    later(sayso, 61)
    sayso.ask("open")
    for status, expected in {
        "approved": "approved approved edited yes",
        "Rejected": "rejected no thanks",
        "replied": "typed",
        "answered": "approved edited rejected yes no thanks skipped typed form",
        "automatic": "approved small recommended",
        "missed": "late recommended",
        "notice, open": "told open",
    }.items():
        lines = sayso.owner.get("/api/export", params={"status": status}).text.splitlines()
        assert questions(sayso, status=status) == expected.split()[::-1], status
        assert [row["question"] for row in rows(sayso, status=status)] == expected.split()[::-1]
        assert [json.loads(line) for line in lines] == listed(sayso, status=status)
    assert "approved, rejected" in refused(sayso.owner.get("/api/wakes?status=aproved"))[2]


def test_a_tokens_wakes_are_found_after_it_is_revoked(sayso):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "nightly"}))
    ask_as(sayso.client(token["token"]), "Its own?", agent_name="ops")
    sayso.ask("Another's?", agent_name="ops")
    sayso.owner.delete(f"/api/tokens/{token['id']}").raise_for_status()
    assert questions(sayso, token=token["id"]) == ["Its own?"]
    assert [row["question"] for row in rows(sayso, token=token["id"])] == ["Its own?"]


def test_an_agent_is_found_by_its_whole_name_or_by_a_part(sayso):
    for name in ("Zürich", "zürich_staging", "zurich-staging"):
        sayso.ask(name, agent_name=name)
    sayso.ask("About Zürich", agent_name="other")
    assert questions(sayso, agent="ZU\u0308RICH") == ["Zürich"]
    assert questions(sayso, agent_part="RICH") == ["zurich-staging", "zürich_staging", "Zürich"]
    assert questions(sayso, agent_part="h_s") == ["zürich_staging"]


def test_a_wake_is_found_by_whatever_a_person_remembers_of_it(sayso):
    about = {"id": "c1", "name": "The checkout rewrite that takes all week", "cwd": "/home/dev/shop"}
    command = {
        "text": "git push --force",
        "cwd": "C:\\work\\billing",
        "target": "trunk",
        "reason": "Rewrites",
    }
    sayso.ask("context", agent_name="nightly-deployer", context_summary="It can't drop the old\n  table.")
    sayso.ask("The table is old", options=[{"id": "a", "label": "Frankfurt", "summary": "Cheaper"}, "Oslo"])
    sayso.ask("command", command=command, diff_snippet="--- a/invoice.py")
    sayso.ask("document", document=PLAN.replace("table", "rows"), conversation=about)
    sayso.answer(sayso.ask("form", form=FORM), values=VALUES, note="Cafe\u0301 in İstanbul, Straße 5")
    sayso.answer(sayso.ask("secret", secret=True), text="hunter2")
    for question, queries in {
        "context": [
            "deploy",
            '"old table"',
            "“old table” drop",
            "„old table“",
            "‘old table’",
            '"old tab',
            "can’t",
        ],
        "The table is old": ["frankfurt cheaper"],
        "command": ["push —force", "work\\billing", "trunk", "rewrites", "invoice.py"],
        "document": ['"the login service"', '"takes all week"', "dev/shop"],
        "form": [
            "otter asia",
            '"at once"',
            "CAFÉ",
            "cafe",
            "istanbul",
            "STRASSE",
            "ｏｔｔｅｒ",
            "\u200fotter\u00a0",
        ],
    }.items():
        for query in queries:
            assert questions(sayso, q=query) == [question], query
    assert questions(sayso, q="old table") == ["The table is old", "context"]
    for query in ("hunter2", "o%r", "ott_r", '"table old"', '"deployer context"', "skip", "slowly", "**"):
        assert questions(sayso, q=query) == [], query


def test_everyone_who_voted_is_found_and_exported(sayso):
    ada, sam = new_person(sayso, "=Ada"), new_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    agreed, refused, waiting = (sayso.ask(each, confirm=True) for each in ("Agreed", "Refused", "Waiting"))
    for wake in (agreed, refused, waiting):
        ok(ada.post(path(wake, "answer"), json={"option_id": "approve", "note": "backed up"}))
    ok(sam.post(path(waiting, "answer"), json={"text": "Which cluster?"}))
    sayso.answer(agreed, "approve")
    sayso.answer(refused, "reject")
    assert questions(sayso, q="ada backed") == ["Waiting", "Refused", "Agreed"]
    assert questions(sayso, q="sam cluster") == ["Waiting"]
    assert [(row["decided_by"], row["approvers"], row["votes"]) for row in rows(sayso)] == [
        ("", "", "'=Ada: approve"),
        ("Owner", "", "'=Ada: approve, Owner: reject"),
        ("Owner", "'=Ada, Owner", "'=Ada: approve, Owner: approve"),
    ]


def test_the_csv_starts_with_a_byte_order_mark_and_the_released_columns(sayso):
    released = (
        "wake_id created_at agent severity domain question command status decision answer note "
        "decided_by decided_by_kind channel decided_at wait_seconds"
    )
    header = ",".join(f'"{name}"' for name in released.split())
    assert sayso.owner.get("/api/export?format=csv").content.startswith(header.encode("utf-8-sig"))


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
    (row,) = rows(sayso)
    cells = [row[name] for name in ("question", "agent", "answer", "note", "channel")]
    assert cells == [f"'{question}", "'@bot", "'-1", "'+2", wake["decided_by"]["channel"]]
