"""Crashes, shutdowns and races."""

import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.support.harness import ok
from tests.support.steps import at_once, claims, listed, once_waiting, path, timeline


def test_a_kill_with_two_hundred_wakes_open_loses_none(spawn, telegram):
    sayso = spawn(telegram)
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


def test_a_shutdown_hands_every_waiter_its_open_wake(spawn):
    sayso = spawn()
    wakes = [sayso.ask(f"Question {number}") for number in range(20)]
    with ThreadPoolExecutor(len(wakes)) as threads:
        waits = [threads.submit(sayso.wait, wake, 300) for wake in wakes]
        once_waiting(sayso, len(wakes))
        sayso.process.terminate()
        assert sayso.process.wait(5) == 0
        assert [wait.result() for wait in waits] == wakes


def test_of_fifty_answers_at_once_one_wins_and_the_rest_are_shown_it(sayso):
    wake = sayso.ask("Which?", options=["A", "B"])
    bodies = [{"option_id": "AB"[number % 2], "note": f"note {number}"} for number in range(50)]
    replies = at_once([partial(sayso.owner.post, path(wake, "answer"), json=body) for body in bodies])
    assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 49}
    winner = bodies[[reply.status_code for reply in replies].index(200)]
    outcomes = {(each["decision"], each["note"]) for each in [*(r.json() for r in replies), sayso.get(wake)]}
    assert outcomes == {(winner["option_id"], winner["note"])}
    assert timeline(sayso, wake).count("resolved") == 1


def test_an_answer_and_a_cancel_that_race_agree_on_the_outcome(sayso):
    for number in range(10):
        wake = sayso.ask(f"Question {number}")
        answer = partial(sayso.owner.post, path(wake, "answer"), json={"option_id": "done"})
        replies = at_once([answer, partial(sayso.agent.post, path(wake, "cancel"))])
        assert sorted(reply.status_code for reply in replies) == [200, 409]
        assert {reply.json()["receipt"] for reply in replies} == {ok(sayso.owner.get(path(wake)))["receipt"]}
