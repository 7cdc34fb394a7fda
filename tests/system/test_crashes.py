"""A server process that is killed, stopped or frozen loses nothing."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.integration.channels.steps import posted
from tests.support.fakes.telegram import FakeTelegram
from tests.support.steps import OPTIONS, claims, listed, once_waiting, set_policy
from tests.support.waiting import eventually


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_kill_with_two_hundred_wakes_open_loses_none(fork, telegram):
    sayso = fork(telegram)
    with subprocess.Popen(
        [sys.executable, "-m", "sayso", "ask", "Deploy?", "--confirm"],
        env=os.environ | {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as asking:
        try:
            card = telegram.card("Deploy?")
            others = [sayso.ask(f"Question {number}") for number in range(199)]
            answered = sayso.answer(sayso.ask("Answered?"), "done", note="just before")
            sayso.kill()
            sayso.start()

            still_open = {wake["wake_id"] for wake in listed(sayso, status="pending", limit=500)}
            assert len(still_open) == 200 and still_open > {wake["wake_id"] for wake in others}
            assert sayso.get(answered)["receipt"] == answered["receipt"]
            assert claims(sayso, answered)["decision"] == "done"
            telegram.tap(card, "Approve")
            assert asking.wait(60) == 0
        finally:
            asking.kill()


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_shutdown_hands_every_waiter_its_open_wake(spawn):
    sayso = spawn()
    wakes = [sayso.ask(f"Question {number}") for number in range(20)]
    with ThreadPoolExecutor(len(wakes)) as threads:
        waits = [threads.submit(sayso.wait, wake, 300) for wake in wakes]
        once_waiting(sayso, len(wakes))
        sayso.process.terminate()
        assert sayso.process.wait(5) == 0
        assert [wait.result() for wait in waits] == wakes


def test_a_process_that_was_frozen_past_the_deadline_reads_the_answer_first(fork):
    with FakeTelegram(FakeTelegram.owner) as telegram:
        sayso = fork(telegram)
        set_policy(sayso, timeout_seconds=4, on_timeout="recommended")
        wake, card = posted(sayso, telegram, "Which?", options=OPTIONS)
        sayso.process.send_signal(signal.SIGSTOP)
        frozen = time.monotonic()
        telegram.type("Neither", replying_to=card, date=telegram.now() - 4)
        eventually(lambda: time.monotonic() - frozen > 5.5)  # a process has no clock that a test can move
        sayso.process.send_signal(signal.SIGCONT)
        assert sayso.wait(wake)["answer"] == "Neither"
