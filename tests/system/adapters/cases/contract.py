"""What every adapter does. A framework's file imports these tests and gives them the fixture `app`.

`app(*turns, **settings)` is an application whose model makes each turn's calls, and then says all that it
was told. Its tools are `refund`, which needs approval, `look_up` and `ask_human`. It has `run()`,
`arun()` and `resume()`, and keeps a paused run in the working directory.
"""

import asyncio
import multiprocessing
import os
import re
import signal
import socket
from contextlib import suppress
from pathlib import Path

import pytest
from person import ran

from sayso import AsyncClient, BadAsk, Client, Refused, Unreachable
from sayso.client.testing import FakePerson

PAGE = Path(__file__).parents[4] / "docs/applications.md"


def refund(euros=250, order="A-1", id="call_1"):
    return id, "refund", {"order": order, "euros": euros}


def question(text="Which colour?", choices=None, id="call_q"):
    return id, "ask_human", {"question": text, "choices": choices}


LOOK_UP = "call_l", "look_up", {}


def examples(*modules):
    """The page's examples that import one of these adapters."""
    found = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)
    return [code for code in found if any(f"from sayso.adapters.{name} " in code for name in modules)]


@pytest.fixture(params=["sync", "async"])
def start(request, person):
    return lambda app: person.meanwhile(
        app.run if request.param == "sync" else lambda: asyncio.run(app.arun())
    )


def by_euros(wakes):
    """A question is under None."""
    return {wake["request"].get("tool", {}).get("arguments", {}).get("euros"): wake for wake in wakes}


def in_a_process(function):
    """Forked, which spares it the imports."""
    process = multiprocessing.get_context("fork").Process(target=lambda: Path("said").write_text(function()))
    process.daemon = True
    process.start()
    return process


@pytest.mark.parametrize(
    ("answer", "runs", "told"),
    [
        ({"option": "approve"}, [250], ["Refunded 250"]),
        ({"option": "approve", "note": "just this once"}, [250], ["Refunded 250", "just this once"]),
        (
            {"option": "approve", "values": {"euros": 9}, "note": "less"},
            [9],
            ["changed", "Refunded 9", "less"],
        ),
        ({"option": "approve", "values": {"euros": 9.5}, "note": "less"}, [], ["changed", "9.5", "less"]),
        ({"option": "approve", "values": {"euros": 0}}, [], ["changed"]),
        ({"option": "reject", "note": "ask Olive"}, [], ["not run", "ask Olive"]),
        ({"text": "yes"}, [], ["not run", "not an approval", "Reply: yes"]),
    ],
)
def test_an_answer_reaches_the_model(app, person, start, answer, runs, told):
    running = start(app([refund()]))
    [wake] = person.sees()
    assert ran() == []
    person.answers(wake, **answer)
    said = running.result()
    assert ran() == [("A-1", euros) for euros in runs]
    assert [words for words in told if words not in said] == [], said
    assert ("Refunded" in said) == bool(runs)


def test_a_dismissal_and_a_timeout_reach_the_model(app, person, start):
    running = start(app([refund()], [refund(id="call_2"), question()], timeout_seconds=3600))
    person.dismisses(*person.sees(1))
    person.sees(2)
    person.lets_hours_pass()
    said = running.result()
    assert (ran(), said.count("cancelled"), said.count("Nobody answered")) == ([], 1, 2)


def test_all_of_a_turns_cards_are_open_at_once_and_each_gets_its_own_answer(app, person, start):
    turn = [
        refund(1),
        LOOK_UP,
        refund(2, id="call_2"),
        refund(3, id="call_3"),
        question(choices=["red", "blue"]),
    ]
    running = start(app(turn))
    cards = by_euros(person.sees(4))
    person.answers(cards[None], "blue", note="a dark one")
    person.answers(cards[3], "approve", values={"euros": 30})
    person.answers(cards[2], "reject")
    person.answers(cards[1], "approve")
    said = running.result()
    assert sorted(ran()) == [("A-1", 1), ("A-1", 30), ("looked up",)]
    assert "chose: blue" in said
    assert "a dark one" in said


def test_two_equal_calls_need_two_approvals(app, person):
    running = person.meanwhile(app([refund(), refund(id="call_2")]).run)
    first, second = person.sees(2)
    person.answers(first, "approve")
    person.answers(second, "reject")
    running.result()
    assert ran() == [("A-1", 250)]


@pytest.mark.parametrize("choices", [None, ["red", "blue"]])
def test_a_typed_answer_to_a_question_reaches_the_model(app, person, choices):
    running = person.meanwhile(app([question(choices=choices)]).run)
    person.answers(*person.sees(), text="green")
    assert "replied: green" in running.result()


def test_a_later_run_gets_no_earlier_yes(app, person):
    for option in ("approve", "reject"):
        running = person.meanwhile(app([refund()]).run)
        person.answers(*person.sees(), option)
        running.result()
    assert ran() == [("A-1", 250)]


def test_a_later_turn_gets_no_earlier_yes(app, person):
    running = person.meanwhile(app([refund()], [refund()]).run)
    for option in ("approve", "reject"):
        person.answers(*person.sees(), option)
    running.result()
    assert ran() == [("A-1", 250)]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_picks_up_its_wakes_hours_later_in_another_process(app, person, stop):
    turn = [refund(1), LOOK_UP, refund(2, id="call_2"), question()]
    first = in_a_process(lambda: app(turn).run())
    cards = by_euros(person.sees(3))
    person.answers(cards[1], "approve")
    os.kill(first.pid, stop)
    first.join()
    assert len(person.wakes(status="open")) == 2
    person.answers(cards[2], "approve", values={"euros": 20})
    person.answers(cards[None], text="green")
    person.lets_hours_pass()
    in_a_process(lambda: app(turn).resume()).join()
    assert sorted(ran()) == [("A-1", 1), ("A-1", 20), ("looked up",)]
    assert "replied: green" in Path("said").read_text()
    assert len(person.wakes()) == 3


def test_a_cancelled_run_leaves_its_wake_open_and_is_resumed_only_once(app, person):
    async def cancel():
        task = asyncio.create_task(app([refund()]).arun())
        await asyncio.to_thread(person.sees)
        task.cancel()
        await asyncio.wait([task])

    asyncio.run(cancel())
    person.answers(*person.sees(), "approve")
    assert "Refunded 250" in app([refund()]).resume()
    with suppress(ValueError):  # there is nothing left to resume
        app([refund()]).resume()
    assert (ran(), len(person.wakes())) == ([("A-1", 250)], 1)


def test_a_copy_of_a_paused_run_does_not_use_the_approval_again(app, person):
    first = in_a_process(lambda: app([refund()]).run())
    [wake] = person.sees()
    first.kill()
    first.join()
    copies = {file: file.read_bytes() for file in Path().iterdir() if file.is_file() and file.name != "ran"}
    person.answers(wake, "approve")
    assert "Refunded 250" in app([refund()]).resume()
    for file, content in copies.items():
        file.write_bytes(content)
    assert "may have taken effect" in app([refund()]).resume()
    assert (ran(), len(person.wakes())) == ([("A-1", 250)], 1)


def test_a_run_can_be_resumed_after_sayso_failed(app, person):
    with pytest.raises(Refused):
        app([refund()], client=Client(token="not-a-token")).run()
    with socket.socket() as closed, pytest.raises(Unreachable):
        closed.bind(("127.0.0.1", 0))
        app([refund()], client=Client(f"http://127.0.0.1:{closed.getsockname()[1]}")).resume()
    assert ran() == []
    running = person.meanwhile(app([refund()]).resume)
    person.answers(*person.sees(), "approve")
    assert "Refunded 250" in running.result()


def test_the_model_is_told_of_a_call_that_cannot_be_asked_about(app):
    said = app([refund(order="x" * 300_000), question(" ")]).run()
    assert (ran(), said.count("could be had")) == ([], 2)


def test_the_settings_shape_the_card_and_no_context_is_shown(app, person):
    tools = {"refund": {"severity": "critical", "hide": ["order"]}}
    client = AsyncClient(agent_name="support")
    running = person.meanwhile(app([refund(), question()], client=client, severity="low", tools=tools).run)
    asked, call = sorted(person.sees(2), key=lambda wake: "tool" in wake["request"])
    assert (call["agent"], call["request"]["severity"], asked["request"]["severity"]) == (
        "support",
        "critical",
        "low",
    )
    assert call["request"]["tool"] == {
        "name": "refund", "arguments": {"order": "<hidden>", "euros": 250}, "editable": ["euros"],
    }  # fmt: skip
    assert "A-1" not in str(call)
    person.answers(call, "approve", values={"euros": 1})
    person.answers(asked, "skip")
    running.result()
    assert ran() == [("A-1", 1)]


def test_a_mistake_in_the_settings_is_raised_at_once(app):
    for settings in (
        {"severty": "high"},
        {"hide": "order"},
        {"hide": iter(["order"])},
        {"tools": {"refund": {"hid": []}}},
    ):
        with pytest.raises(TypeError):
            app(**settings)
    with pytest.raises(BadAsk, match="severity"):
        app(severity="urgent!")


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"hide": ["odrer"]}, "odrer"),
        ({"editable": ["Euro"]}, "Euro"),
        ({"tools": {"refnd": {"hide": ["order"]}}}, "refnd"),
        ({"tools": {"refund": {"hide": ["number"]}}}, "number"),
    ],
)
def test_a_misspelt_name_is_refused_before_anything_is_sent(app, settings, named):
    with FakePerson() as fake, pytest.raises(ValueError, match=named):
        app([refund()], **settings).run()
    assert (ran(), fake.asked) == ([], [])


def test_settings_may_name_what_only_other_agents_have(app):
    with FakePerson().approves():
        app([refund()], hide=["card"], tools={"refund_all": {"hide": ["reason"]}}).run()
    assert ran() == [("A-1", 250)]


def test_an_error_after_an_edit_does_not_claim_that_nothing_happened(app):
    with FakePerson().edits({"euros": 0}):
        assert "refused" not in app([refund()]).run()


def test_a_fake_person_can_answer(app, monkeypatch):
    monkeypatch.delenv("SAYSO_TOKEN")
    with FakePerson().edits({"euros": 5}).rejects("no").types("green") as fake:
        said = app([refund(1), refund(2, id="call_2")], [question()], editable=["euros"]).run()
    assert (ran(), fake.asked[0].tool.editable) == ([("A-1", 5)], ("euros",))
    assert "replied: green" in said
