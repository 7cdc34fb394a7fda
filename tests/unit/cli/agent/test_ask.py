"""`sayso ask` against the fake person."""

import json
import os
import socket

import pytest

from sayso.client.testing import FakePerson
from tests.support.commands import run

REGIONS = ["--option", "eu=Frankfurt", "--option", "us=Virginia"]


@pytest.mark.parametrize(
    ("flags", "script", "status", "out"),
    [
        (["--confirm"], FakePerson.approves, 0, "Approve\n"),
        (["--confirm"], FakePerson.rejects, 1, "Reject\n"),
        (["--confirm"], lambda person: person.types("approve"), 1, "approve\n"),
        (["--confirm"], FakePerson.dismisses, 1, ""),
        (["--confirm"], FakePerson.stays_silent, 3, ""),
        ([], lambda person: person.picks("done"), 0, "Done\n"),
        ([], lambda person: person.picks("skip"), 1, "Skip\n"),
        ([], lambda person: person.types("NO"), 1, "NO\n"),
        (REGIONS, lambda person: person.types("Frankfurt"), 1, "Frankfurt\n"),
        (["--text"], lambda person: person.types("skip"), 0, "skip\n"),
        (["--text"], lambda person: person.picks("skip"), 1, ""),
        (["--secret"], lambda person: person.picks("skip"), 1, ""),
        (["--confirm", "--text"], lambda person: person.types("yes"), 1, "yes\n"),
        (["--confirm", "--secret"], lambda person: person.types("yes"), 1, "yes\n"),
        (
            ["--option", "1=Go", "--option", "2=No, keep them"],
            lambda person: person.picks("2"),
            1,
            "No, keep them\n",
        ),
        (["--option", "1=Stop the old one"], lambda person: person.picks("1"), 0, "Stop the old one\n"),
        (["--option", "1=Go", "--option", "2=No"], lambda person: person.picks("2"), 1, "No\n"),
        (
            ["--option", "Set DRY_RUN=true"],
            lambda person: person.picks("Set DRY_RUN=true"),
            0,
            "Set DRY_RUN=true\n",
        ),
        ([], FakePerson.dismisses, 1, ""),
        ([], FakePerson.stays_silent, 3, ""),
        (REGIONS, lambda person: person.picks("us"), 0, "Virginia\n"),
        (["--option", "go", "--option", "reject=No"], FakePerson.rejects, 1, "No\n"),
        (["--option", "Go", "--option", "Reject"], lambda person: person.picks("Reject"), 1, "Reject\n"),
        (["--option", "Go", "--option", "SKIP"], lambda person: person.picks("SKIP"), 1, "SKIP\n"),
    ],
)
def test_the_exit_status_and_the_output_follow_the_outcome(capsys, flags, script, status, out):
    with script(FakePerson()):
        ran = run(capsys, "ask", "Deploy?", *flags)
    assert (ran.status, ran.out) == (status, out)


@pytest.mark.parametrize("no", ["no", "No", "abort", "cancel", "DENY", "stop", "skip", "reject"])
@pytest.mark.parametrize("flags", [[], ["--json"], ["--text"]])
def test_an_option_that_says_no_never_exits_with_0(capsys, no, flags):
    with FakePerson().picks(no):
        assert (
            run(capsys, "ask", "Delete?", "--option", "yes", "--option", f"{no}=Keep them", *flags).status
            == 1
        )


def test_with_json_typed_text_is_an_answer_but_no_approval(capsys):
    with FakePerson().types("NO").types("yes"):
        assert [run(capsys, "ask", "Go?", "--json", *more).status for more in ([], ["--confirm"])] == [0, 1]


@pytest.mark.parametrize("flag", ["--text", "--secret"])
def test_where_text_is_wanted_there_is_no_done(capsys, flag):
    with FakePerson().types("042") as person:
        assert run(capsys, "ask", "Code?", flag).status == 0
    assert [option.id for option in person.asked[0].options] == ["skip"]


@pytest.mark.parametrize("nothing", ["", "\ufeff\r\n"])
def test_an_empty_diff_is_wrong_usage(capsys, tmp_path, nothing):
    (diff := tmp_path / "change.diff").write_text(nothing, encoding="utf-8")
    with FakePerson():
        ran = run(capsys, "ask", "Go?", "--confirm", "--diff", diff)
    assert (ran.status, "--diff is empty" in ran.err) == (2, True)


def test_a_typed_yes_is_said_to_be_no_approval(capsys):
    with FakePerson().types("yes").types("yes"):
        assert "Reply “yes” (not an approval) typed by" in run(capsys, "ask", "Deploy?", "--confirm").err
        assert "Reply “yes” typed by" in run(capsys, "ask", "Is it raining?").err


def test_every_flag_reaches_the_person(capsys, tmp_path):
    (diff := tmp_path / "change.diff").write_bytes("\ufeff-né\r\n+né\n".encode())
    flags = ["--recommend", "eu", "--context", "Why", "--diff", diff, "--severity", "HIGH", "--agent", "bot"]
    with FakePerson().picks("x", "a note") as person:
        ran = run(capsys, "ask", "Where?", "--option", "eu", "--option", "x = a=b", *flags, "--json")
    assert (
        json.loads(ran.out)["request"]
        == person.asked[0].as_json()
        == {
            "question": "Where?",
            "severity": "high",
            "options": [
                {"id": "eu", "label": "eu", "recommended": True},
                {"id": "x", "label": "a=b", "recommended": False},
            ],
            "confirm": False,
            "secret": False,
            "agent_name": "bot",
            "context_summary": "Why",
            "diff_snippet": "-né\r\n+né\n",
            "script": {"host": socket.gethostname(), "cwd": os.getcwd()},
        }
    )
    assert "Note: a note" in ran.err


def test_a_secret_answer_goes_to_standard_output_alone(capsys):
    with FakePerson().types("pa\u200dss [b]word"):
        ran = run(capsys, "ask", "Password?", "--secret")
    assert ran.out == "pa\u200dss [b]word\n"
    assert "word" not in ran.err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_nothing_that_a_person_wrote_drives_the_terminal(capsys, flags):
    awkward = "\x1b]0;title\x07\x9b2J\r[red]x[/red]"
    with FakePerson().types(awkward).picks("done", awkward):
        ran = [run(capsys, "ask", "Well?", *flags) for _ in range(2)]
    for each in ran:
        assert not set("\x1b\x07\x9b\r") & set(each.out + each.err)
        assert "[red]x[/red]" in each.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([" "], "question: must not be blank"),
        (["Go?", "--confirm", *REGIONS], "takes no --option"),
        (["Go?", *REGIONS, "--recommend", "asia"], "--recommend must be"),
        (["Go?", "--option", "reply=Reply"], "reserved"),
        (["Go?", "--severity", "dire"], "--severity"),
        (["Go?", "--timeout", "soon"], "--timeout must be"),
        (["Go?", "--timeout", "0"], "--timeout must be more than 0"),
        (["Go?", "--timeout", "99999999d"], "and at most"),
        (["Go?", "--diff", "missing.diff"], "--diff cannot be read"),
        (["Go?", "--image", __file__], "image: is not a whole PNG"),
    ],
)
def test_wrong_usage_asks_nobody(capsys, args, cause):
    with FakePerson() as person:
        ran = run(capsys, "ask", *args)
    assert (ran.status, ran.out, ran.err.count("\n"), person.asked) == (2, "", 1, [])
    assert cause in ran.err


def test_a_diff_over_the_limit_is_refused_and_not_cut(capsys, tmp_path):
    (diff := tmp_path / "huge.diff").write_text("+x\n" * 100_000)
    with FakePerson():
        ran = run(capsys, "ask", "Go?", "--diff", diff)
    assert (ran.status, "256,000" in ran.err) == (2, True)
