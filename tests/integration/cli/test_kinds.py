"""`sayso notify`, `sayso ask --form` and `--document`, and what `sayso log` shows of them."""

import json

import pytest

from tests.support.commands import meanwhile, open_wake, run
from tests.support.kinds import FORM, PLAN, TOOL, VALUES
from tests.support.steps import listed


def saved_on_windows(path, text):
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return path


def test_notify_returns_at_once(connected, capsys, tmp_path):
    plan = saved_on_windows(tmp_path / "plan.md", PLAN)
    ran = run(capsys, "notify", "The tests pass", "--severity", "LOW", "--document", plan, "--agent", "ci")
    (notice,) = listed(connected)
    assert (ran.status, ran.out, notice["room_url"] in ran.err) == (0, "", True)
    assert (notice["agent"], notice["request"]["severity"], notice["request"]["document"]) == (
        "ci",
        "low",
        PLAN,
    )


@pytest.mark.parametrize(
    ("answer", "status", "printed"),
    [
        ({"values": VALUES}, 0, json.dumps(VALUES)),
        ({"option": "skip"}, 1, ""),
        ({"text": "Not today"}, 1, "Not today"),
    ],
)
def test_a_form_prints_its_values_and_only_they_exit_with_0(connected, tmp_path, answer, status, printed):
    form = saved_on_windows(tmp_path / "form.json", json.dumps(FORM, indent=2))
    with meanwhile("ask", "How?", "--form", form) as running:
        connected.answer(open_wake(connected), **answer)
        ran = running.end()
    assert (ran.status, "".join(ran.out.split())) == (status, "".join(printed.split()))


@pytest.mark.parametrize(
    ("option", "content", "more", "problem"),
    [
        ("--form", "{", [], "--form is not JSON"),
        ("--form", "[]", [], "must hold a JSON object"),
        ("--form", "{}", [], "form: properties: is required"),
        ("--form", json.dumps(FORM), ["--confirm"], "confirm: cannot go with form"),
        ("--document", " \n", ["--confirm"], "--document is empty"),
        ("--document", "x" * 64_001, [], "document: is over the limit of 64,000"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_shown_asks_nobody(connected, capsys, tmp_path, option, content, more, problem):
    ran = run(capsys, "ask", "Go?", option, saved_on_windows(tmp_path / "file", content), *more)
    assert (ran.status, problem in ran.err, listed(connected)) == (2, True, [])


def test_the_log_shows_each_kind(connected, capsys, export):
    export(SAYSO_OWNER_KEY=connected.key)
    run(capsys, "notify", "The tests pass")
    connected.answer(connected.ask("How?", form=FORM), values=VALUES)
    call = connected.answer(
        connected.ask("Refund?", tool=TOOL, document=PLAN), "approve", values={"euros": 100}
    )
    overview = run(capsys, "log").out
    for line in (
        "A notice, with nothing",
        '“Release name”: "Otter"',
        'refund {"order": "A-1042"',
        'Values: {"euros": 100}',
    ):
        assert line in overview
    detail = run(capsys, "log", call["wake_id"]).out
    assert all(line in detail for line in ("lamp-7", "│ # Move sessions to Redis", "Approved with changes"))


@pytest.mark.parametrize(
    ("values", "status", "printed"), [(None, 0, "Approve"), ({"euros": 1}, 1, '{"euros":1}')]
)
def test_an_edited_call_never_lets_a_script_run_the_original(connected, tmp_path, values, status, printed):
    with meanwhile(
        "ask", "Refund?", "--tool", saved_on_windows(tmp_path / "call", json.dumps(TOOL))
    ) as running:
        connected.answer(open_wake(connected), "approve", values=values)
        ran = running.end()
    assert (ran.status, "".join(ran.out.split())) == (status, printed)
