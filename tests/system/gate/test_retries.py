"""A host gives up on a call, with or without saying so, and makes it again."""

import pytest

from sayso.client.config import replace_file
from sayso.core.limits import MINUTE
from tests.integration.protocols.steps import open_wakes
from tests.support.commands import open_wake
from tests.support.harness import ok
from tests.support.steps import later, listed, once_waiting, path


def given_up(gate, sayso):
    gate.call(1)
    once_waiting(sayso)
    gate.cancel(1)
    once_waiting(sayso, 0)
    return open_wake(sayso)


def runs_once(gate, sayso, request_id):
    gate.reply(gate.server.message())
    reply = gate.host.message()
    assert (reply["id"], reply["result"]["content"][0]["text"]) == (request_id, "done")
    return gate.has_passed_nothing() and len(listed(sayso)) == 1


def test_a_retry_waits_for_the_same_wake(gate, sayso):
    wake = given_up(gate, sayso)
    gate.call(2)
    once_waiting(sayso)
    sayso.answer(wake, "approve")
    assert runs_once(gate, sayso, 2)


def test_a_yes_runs_nothing_until_the_host_retries(gate, sayso):
    sayso.answer(given_up(gate, sayso), "approve")
    assert gate.has_passed_nothing()
    gate.call(2)
    assert runs_once(gate, sayso, 2)


def test_a_retry_gets_the_no_that_came_meanwhile(gate, sayso):
    sayso.answer(given_up(gate, sayso), "reject", note="never")
    gate.call(2)
    assert "never" in str(gate.host.message()["result"])


def test_a_retry_takes_the_place_of_a_call_that_was_given_up_in_silence(gate, sayso):
    gate.call(1)
    wake = open_wake(sayso)
    gate.call(2)
    replaced = gate.host.message()
    assert (replaced["id"], replaced["result"]["isError"]) == (1, True)
    sayso.answer(wake, "approve")
    assert runs_once(gate, sayso, 2)


def test_a_retry_of_a_call_that_is_running_gets_its_result(gate, sayso):
    gate.call(1, _meta={"progressToken": "first"})
    sayso.answer(open_wake(sayso), "approve")
    running = gate.server.message()
    gate.call(2, _meta={"progressToken": "retry"})
    assert gate.host.message()["id"] == 1
    gate.cancel(1)
    assert gate.has_passed_nothing()
    gate.server.send(
        {"method": "notifications/progress", "params": {"progressToken": "first", "progress": 3}}
    )
    gate.reply(running)
    assert (gate.host.message()["id"], len(listed(sayso))) == (2, 1)
    assert gate.progress[-1] == {"progressToken": "retry", "progress": 3}


def test_a_running_call_is_cancelled_at_the_server_and_its_retry_needs_a_yes_of_its_own(gate, sayso):
    gate.call(1)
    sayso.answer(open_wake(sayso), "approve")
    gate.server.message()
    gate.call(2)
    gate.cancel(2)
    assert gate.server.message()["params"] == {"requestId": 1}
    gate.call(3)
    assert "may have taken effect" in open_wake(sayso)["request"]["context_summary"]
    assert gate.has_passed_nothing()


def test_a_call_with_other_arguments_shares_no_yes(gate, sayso):
    sayso.answer(given_up(gate, sayso), "approve")
    gate.call(2, arguments={"euros": 2500})
    assert open_wake(sayso)["request"]["tool"]["arguments"]["euros"] == 2500
    assert gate.has_passed_nothing()


@pytest.mark.parametrize("answered_meanwhile", [False, True])
def test_a_host_that_starts_the_gate_again_finds_its_wake(start_gate, sayso, answered_meanwhile):
    first = start_gate()
    first.call(1)
    once_waiting(sayso)
    first.process.stdin.close()
    once_waiting(sayso, 0)
    wake = open_wake(sayso)
    if answered_meanwhile:
        sayso.answer(wake, "approve")
        later(sayso, 10 * MINUTE)
    second = start_gate()
    second.call(1)
    if not answered_meanwhile:
        once_waiting(sayso)
        sayso.answer(wake, "approve")
    assert runs_once(second, sayso, 1)
    assert first.server.line() == b""


def test_a_yes_for_one_database_does_not_reach_a_gate_in_front_of_another(start_gate, sayso):
    sayso.answer(given_up(start_gate(DATABASE="staging"), sayso), "approve")
    production = start_gate(DATABASE="production")
    production.call(1)
    assert open_wakes(sayso, 1)
    assert production.has_passed_nothing()


def test_a_question_is_withdrawn_when_no_retry_comes(gate, sayso):
    wake = given_up(gate, sayso)
    later(sayso, 17 * MINUTE)
    assert ok(sayso.owner.get(path(wake)))["cause"] == "unattended"


@pytest.fixture
def later_everywhere(sayso, tmp_path, environment):
    """Moves the clocks of Sayso and of any gate that is started after this fixture."""
    (offset := tmp_path / "offset").write_text("0")
    moved = f"lambda now=time.time: now() + float(pathlib.Path({str(offset)!r}).read_text())"
    (tmp_path / "sitecustomize.py").write_text(f"import pathlib, time; time.time = {moved}")
    environment["PYTHONPATH"] = str(tmp_path)

    def move(seconds):
        later(sayso, seconds)
        replace_file(offset, str(sayso.clock.offset).encode())

    return move


def test_a_yes_that_no_retry_came_for_is_not_used_much_later(later_everywhere, gate, sayso):
    sayso.answer(given_up(gate, sayso), "approve")
    later_everywhere(17 * MINUTE)
    gate.call(2)
    assert open_wake(sayso)
    assert gate.has_passed_nothing()


@pytest.mark.parametrize(
    ("option", "told"), [("approve", "Its result:\ndone"), ("reject", "It was rejected")]
)
def test_an_outcome_that_a_silent_host_may_have_missed_is_told_once_more(
    later_everywhere, gate, sayso, option, told
):
    gate.call(1)
    wake = open_wake(sayso)
    later_everywhere(MINUTE)
    sayso.answer(wake, option, note="mind the limit")
    if option == "approve":
        gate.reply(gate.server.message())
    assert gate.host.message()["id"] == 1
    gate.call(2)
    [again] = gate.host.message()["result"]["content"]
    assert (told in again["text"], "mind the limit" in again["text"], len(listed(sayso))) == (True, True, 1)
    gate.call(3)
    assert open_wake(sayso)
    assert gate.has_passed_nothing()


def test_a_new_gate_warns_of_a_call_that_its_server_died_in(start_gate, sayso):
    first = start_gate()
    first.call(1)
    sayso.answer(open_wake(sayso), "approve")
    first.server.message()
    first.end_server()
    start_gate().call(1)
    assert "may have taken effect" in open_wake(sayso)["request"]["context_summary"]


def test_a_next_round_needs_no_second_yes_but_a_new_call_does(gate, sayso):
    gate.call(1)
    sayso.answer(open_wake(sayso), "approve", values={"euros": 100})
    more = {"resultType": "input_required", "requestState": "round 2"}
    gate.server.send({"id": gate.server.message()["id"], "result": more})
    assert gate.host.message()["result"] == more
    gate.call(2, requestState="round 2")
    again = gate.server.message()
    assert (again["params"]["arguments"]["euros"], again["params"]["requestState"]) == (100, "round 2")
    gate.reply(again)
    assert "A person changed" in str(gate.host.message())
    gate.call(3, requestState="round 2")
    assert open_wake(sayso)
    assert gate.has_passed_nothing()
