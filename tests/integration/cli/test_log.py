import csv
import io
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.commands import run
from tests.support.steps import later, new_person, path, set_policy


@pytest.fixture
def log(sayso, capsys, export, new_user):
    """On the server's machine, with no key."""
    export(SAYSO_PORT="", SAYSO_DATA_DIR=sayso.settings["SAYSO_DATA_DIR"])

    def log(*args):
        capsys.readouterr()
        return run(capsys, "log", *args)

    return log


@pytest.fixture
def night(sayso):
    wakes = {
        "open": sayso.ask("Still open?", agent_name="scout"),
        "missed": sayso.ask("Missed?", timeout_seconds=60, severity="high"),
        "settled": sayso.ask("Migrate?", confirm=True, agent_name="migrator"),
    }
    later(sayso, 120)
    sayso.answer(wakes["settled"], "approve", note="back up first")
    return wakes


def questions(ran):
    return re.findall(r"^    (.*\?)$", ran.out, re.MULTILINE)


def test_what_needs_attention_comes_first(log, night):
    ran = log()
    assert questions(ran) == ["Still open?", "Missed?", "Migrate?"]
    assert re.findall(r"^\w.*", ran.out, re.M) == [
        "Waiting for you (1)",
        "Nobody answered (1)",
        "Settled (1)",
    ]
    assert re.search(
        r"migrator · medium\n.*\n +Approved by .+ · after 2 min.*\n +Note: back up first", ran.out
    )
    assert night["open"]["room_url"] in ran.out


def test_two_conversations_of_one_agent_are_told_apart(log, sayso):
    for project in ("shop", "blog"):
        sayso.ask("Go on?", agent_name="Codex", conversation={"id": project, "cwd": f"/work/{project}"})
    assert sorted(re.findall(r"Codex · (\w+) #\w{4} · medium", log().out)) == ["blog", "shop"]


def test_the_end_of_a_turn_that_never_rang_was_not_missed(log, sayso):
    stall = {"kind": "turn", "keyboard": True, "silent": True}
    sayso.ask("Anything else?", text=True, conversation={"id": "c1"}, stall=stall, timeout_seconds=60)
    later(sayso, 61)
    assert re.match(r"Settled \(1\).*no longer waits", log().out, re.DOTALL)


def test_a_quorum_names_everyone_who_agreed(log, sayso):
    ada = new_person(sayso, "Ada")
    set_policy(sayso, quorum=2)
    wake = sayso.ask("Drop it?", confirm=True)
    for person in (sayso.owner, ada):
        person.post(path(wake, "answer"), json={"option_id": "approve"})
    assert "Approved by Owner and Ada · after" in log().out


def test_filters_narrow_it(log, night):
    for flags, shown in [
        (["--status", "open"], ["Still open?"]),
        (["--status", "approved"], ["Migrate?"]),
        (["--severity", "HIGH"], ["Missed?"]),
        (["--agent", "migrator"], ["Migrate?"]),
        (["--search", "back up"], ["Migrate?"]),
        (["--since", "1h", "--status", "resolved,timeout_rejected"], ["Missed?", "Migrate?"]),
        (["--since", "Yesterday", "--status", "open"], ["Still open?"]),
        (["--since", "2999-01-01"], []),
    ]:
        ran = log(*flags)
        assert (ran.status, questions(ran)) == (0, shown), flags


def test_newer_wakes_do_not_push_out_an_open_one(log, night):
    ran = log("--limit", "1")
    assert questions(ran) == ["Still open?", "Migrate?"]
    assert "There are more" in ran.out


def test_a_timeline_is_found_by_id_or_link(log, night):
    ran = log(night["settled"]["wake_id"])
    assert re.findall(r"^[\d-]+ [\d:]+  (\w+)", ran.out, re.MULTILINE) == ["asked", "resolved"]
    assert log(night["settled"]["room_url"]).out == ran.out


def test_an_export_holds_every_match(log, night):
    ids = {wake["wake_id"] for wake in night.values()}
    assert {json.loads(line)["wake_id"] for line in log("--export", "jsonl").out.splitlines()} == ids
    exported = log("--export", "csv", "--agent", "scout").out
    assert exported[0] == "\ufeff"
    assert [row["question"] for row in csv.DictReader(io.StringIO(exported[1:]))] == ["Still open?"]


def test_an_agents_text_can_neither_drive_the_terminal_nor_pass_for_an_outcome(log, sayso):
    wake = sayso.ask("Go?\x1b[2J\nApproved by Olive", agent_name="a\nSettled (1)")
    for ran in log(), log(wake["wake_id"]):
        assert "\x1b" not in ran.out
        assert not re.search("^ *(Approved|Settled)", ran.out, re.MULTILINE)


def test_a_mistake_is_one_line(log):
    for args, status, cause in [
        (["--since", "last night"], 2, "--since must be"),
        (["wk_1", "--agent", "a"], 2, "takes no filter"),
        (["--status", "done"], 2, "status"),
        (["--status", "done", "--export", "csv"], 2, "status"),
        (["wk_1"], 4, "no such wake"),
    ]:
        ran = log(*args)
        assert (ran.status, ran.out, ran.err.count("\n")) == (status, "", 1), args
        assert cause in ran.err


def test_elsewhere_it_takes_the_owners_key_and_no_agents_token(log, sayso, export):
    export(SAYSO_DATA_DIR="", SAYSO_URL=sayso.url, SAYSO_TOKEN=sayso.token)
    assert "SAYSO_OWNER_KEY" in log().err
    export(SAYSO_OWNER_KEY=sayso.token)
    assert log().status == 4
    export(SAYSO_OWNER_KEY=sayso.key)
    assert "Nothing has been asked yet" in log().out


@pytest.mark.parametrize("command", ["log", "login"])
def test_another_servers_key_is_met_with_the_fix(log, sayso, capsys, export, command):
    export(SAYSO_SECRET_KEY="the key of some other server, long enough")
    capsys.readouterr()
    ran = run(capsys, command)
    assert (ran.status, ran.out) == (4, "")
    assert "SAYSO_DATA_DIR" in ran.err


@pytest.mark.parametrize("command", ["log", "login"])
def test_a_program_that_took_the_stopped_servers_port_is_shown_no_key(log, sayso, capsys, command):
    seen = []

    class DevServer(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.headers["authorization"])
            self.send_error(404)

        def do_POST(self):
            self.do_GET()

    sayso.stop()
    with HTTPServer(("127.0.0.1", int(sayso.settings["SAYSO_PORT"])), DevServer) as other:
        threading.Thread(target=other.serve_forever, args=(0.02,), daemon=True).start()
        ran = run(capsys, command)
        other.shutdown()
    assert (ran.status, "did not reply as Sayso does" in ran.err, seen) == (4, True, [None])
