"""`sayso guard`."""

import json
from contextlib import chdir

from typer.testing import CliRunner

from sayso.cli.agent.guard import app
from sayso.snapshots import limits
from tests.support.project import Project


def guard(*args, cwd, stdin=b""):
    with chdir(cwd):
        result = CliRunner().invoke(app, args, input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


def test_check_explains_each_reason_and_runs_nothing(home):
    status, out, _ = guard("check", "touch made; git push -f; dropdb shop", cwd=home)
    assert status == 1
    assert out.splitlines() == [
        "ask   database.drop (critical)",
        "      Drops a database, or restores over one.",
        "ask   git.push-force (high)",
        "      Overwrites history on the remote.",
    ]
    assert not (home / "made").exists()


def test_a_command_may_come_unquoted(home):
    assert guard("check", "git", "commit", "-m", "a; git push -f", cwd=home) == (
        0,
        "pass  No rule objects to this command.\n",
        "",
    )


def test_jsonl_gives_a_verdict_for_each_line_and_exits_with_0(home):
    project = Project(home / "shop")
    project.write("src/app.py", "docs/index.md", days_ago=2)
    root = project.root
    lines = [
        b"\xef\xbb\xbf" + json.dumps({"command": "rm -rf src", "cwd": str(root)}).encode() + b"\r",
        json.dumps({"command": "rm -rf src", "cwd": str(root / "docs"), "id": 7}).encode(),
        json.dumps({"command": "echo \ud800\0 > \ud800", "cwd": "\0\ud800"}).encode(),
        b"",
        b'{"command": ""}',
        *(b"{broken", b"\xff", b'{"command": 1}', b'{"command": "ls", "cwd": 1}', b"[" * 100_000),
    ]
    status, out, err = guard("check", "--jsonl", cwd=home, stdin=b"\n".join(lines))
    assert (status, err) == (0, "")
    assert [(each["verdict"], each["rule"]) for each in map(json.loads, out.splitlines())] == [
        ("ask", "files.delete"),
        *[("pass", None)] * 3,
        *[("ask", "guard.unreadable")] * 5,
    ]


def test_a_minor_loss_passes_unless_no_snapshot_could_be_taken_and_checking_takes_none(home, monkeypatch):
    project = Project(home / "shop")
    project.write("notes.md")
    lines = b'{"command": "rm notes.md"}\n{"command": "ls"}'

    def verdicts():
        return list(map(json.loads, guard("check", "--jsonl", cwd=project.root, stdin=lines)[1].splitlines()))

    passes = {"verdict": "pass", "rule": None}
    assert verdicts() == [passes | {"snapshot": True}, passes]
    status, out, _ = guard("check", "rm notes.md", cwd=project.root)
    assert (status, out.startswith("pass  It runs after a snapshot")) == (0, True)

    for limit, why in (("STORE_BYTES", "the store of snapshots is full"), ("BYTES", "it is too large")):
        monkeypatch.setattr(limits, limit, 0)
        assert (verdicts()[0]["verdict"], why in verdicts()[0]["reason"]) == ("ask", True)
        status, out, _ = guard("check", "rm notes.md", cwd=project.root)
        assert (status, why in out) == (1, True)
    assert list(home.iterdir()) == [project.root]


def test_wrong_usage_and_a_broken_rule_file_are_told_in_a_line(home):
    assert guard("check", cwd=home)[0] == 2
    (home / ".sayso.toml").write_text("rules = 1")
    status, _, err = guard("check", "ls", cwd=home)
    assert status == 2
    assert err == f"sayso: {home}/.sayso.toml: rules is not a key here; the keys are silence, rule\n"


def test_rules_lists_them_all_and_marks_the_silenced(home):
    (home / ".config" / "sayso").mkdir(parents=True)
    (home / ".config" / "sayso" / "guard.toml").write_text('silence = "git.stash"\n[[rule]]\ncommand = "a"')
    listed = dict(line.split()[:2] for line in guard("rules", cwd=home)[1].splitlines())
    assert (listed["git.stash"], listed["git.reset"], listed["user.1"]) == ("silenced", "high", "high")
