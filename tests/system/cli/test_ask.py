"""`sayso ask` as a script runs it: a process, with a real server."""

import os
import re
import signal
import subprocess
import sys
from threading import Event

import pytest

from tests.support.commands import as_a_process, at_a_terminal, open_wake
from tests.support.fakes.proxy import Proxy
from tests.support.steps import PLANTED, listed, on_disk
from tests.support.waiting import eventually


@pytest.fixture
def connected(sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", sayso.url)
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token)
    return sayso


def test_an_approval_lets_the_script_go_on_and_a_piped_diff_is_scrubbed(connected, tmp_path):
    (tmp_path / "change").write_text(f"+TOKEN={PLANTED}\n")
    script = '"$0" -m sayso ask "Migrate?" --confirm --diff - < change && echo migrating'
    with as_a_process(tmp_path, script, sys.executable, program=("/bin/sh", "-c")) as running:
        running.shows("Asked: ")
        wake = connected.answer(open_wake(connected), "approve", note="back up first")
        ran = running.end()
    assert (ran.status, ran.out) == (0, "Approve\nmigrating\n")
    assert wake["room_url"] in ran.err
    assert "Note: back up first" in ran.err
    assert wake["request"]["diff_snippet"].startswith("+TOKEN=")
    assert PLANTED.encode() not in on_disk(connected)


def test_an_answer_is_unchanged_where_pipes_are_not_utf_8(connected, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with as_a_process(tmp_path, "ask", "Which word?", "--text") as running:
        connected.answer(open_wake(connected), text="пароль ✓")
        assert running.process.wait(90) == 0
    assert (tmp_path / "out").read_bytes() == "пароль ✓\n".encode()


def test_scripts_in_two_folders_each_need_their_own_approval(connected, tmp_path):
    for name in ("staging", "production"):
        (tmp_path / name).mkdir()
    with (
        as_a_process(tmp_path / "staging", "ask", "Deploy?", "--confirm") as staging,
        as_a_process(tmp_path / "production", "ask", "Deploy?", "--confirm") as production,
    ):
        for wake in eventually(lambda: len(wakes := listed(connected)) == 2 and wakes, 90):
            connected.answer(
                wake, "approve" if wake["request"]["script"]["cwd"].endswith("staging") else "reject"
            )
        assert (staging.end().status, production.end().status) == (0, 1)


def test_closing_the_terminal_withdraws_the_question(connected, tmp_path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "sayso", "ask", "Deploy?", "--confirm"]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        open_wake(connected)
        os.close(ours)
        process.send_signal(signal.SIGHUP)
    assert (process.returncode != 0, listed(connected)[0]["status"]) == (True, "cancelled")


def test_at_a_terminal_the_countdown_ticks_in_one_line(connected, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    with at_a_terminal("ask", "Deploy?", "--confirm", "--timeout", "10m") as terminal:
        terminal.shows(r"(\r\x1b\[KWaiting: [^\r\n]+ left\. Ctrl-C cancels\.){2}")
        connected.answer(open_wake(connected), "reject")
        ran = terminal.end()
    assert ran.status == 1
    assert re.search(r"\r\x1b\[KRejected by .*\r\nReject\r\n$", ran.out)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_stop_withdraws_the_question(connected, tmp_path, stop):
    with as_a_process(tmp_path, "ask", "Deploy?", "--confirm") as running:
        running.shows("Asked: ")
        running.process.send_signal(stop)
        ran = running.end()
    assert (ran.status, ran.out, listed(connected)[0]["status"]) == (1, "", "cancelled")
    assert ran.err.endswith("Withdrawn by the agent.\nsayso: Stopped.\n")


def test_a_signal_before_the_servers_first_reply_still_withdraws_the_question(
    connected, tmp_path, monkeypatch
):
    signalled = Event()
    with Proxy(connected) as proxy:
        proxy.on_wake = lambda wake: signalled.wait(90) and wake
        monkeypatch.setenv("SAYSO_URL", proxy.url)
        with as_a_process(tmp_path, "ask", "Deploy?", "--confirm") as running:
            open_wake(connected)
            running.process.terminate()
            signalled.set()
            ran = running.end()
    assert (ran.status, ran.out, listed(connected)[0]["status"]) == (1, "", "cancelled")


def test_an_approval_that_crosses_a_signal_is_no_yes_and_asks_nobody_again(connected, tmp_path, monkeypatch):
    approved, withdrawing = Event(), Event()

    def hold_back_the_approval(wake):
        if wake["status"] == "resolved" and not approved.is_set():
            approved.set()
            withdrawing.wait(90)
        return wake

    with Proxy(connected) as proxy:
        proxy.on_wake = hold_back_the_approval
        monkeypatch.setenv("SAYSO_URL", proxy.url)
        with as_a_process(tmp_path, "ask", "Deploy?", "--confirm") as running:
            running.shows("Asked: ")
            connected.answer(open_wake(connected), "approve")
            assert approved.wait(90)
            running.process.terminate()
            running.shows("Approved by")
            withdrawing.set()
            ran = running.end()
    assert (ran.status, ran.out, len(listed(connected))) == (1, "", 1)


def test_a_signal_stops_it_while_the_server_is_down(connected, tmp_path):
    with as_a_process(tmp_path, "ask", "Deploy?", "--confirm") as running:
        running.shows("Asked: ")
        connected.stop()
        running.process.terminate()
        ran = running.end()
    assert (ran.status, ran.out) == (1, "")
    assert "The question could not be withdrawn." in ran.err
    assert ran.err.endswith("sayso: Stopped.\n")
