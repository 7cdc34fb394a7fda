"""`sayso guard`, as a process."""

import json
import subprocess
import sys

from tests.integration.guard.corpus import Project


def guard(*args, cwd, stdin=b""):
    done = subprocess.run(
        [sys.executable, "-m", "sayso", "guard", *args], cwd=cwd, input=stdin, capture_output=True
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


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
    root = Project(home / "shop").root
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


def test_an_everyday_command_loads_nothing_heavy(home):
    code = (
        "import sys; before = set(sys.modules); from sayso.guard.judge import judge_command;"
        "from sayso.agents.calls import PROTECTED as p;"
        "judge_command('git status && npm test | tail > log; rm a.txt; python -m pytest', '.', protected=p);"
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=home, text=True).split()
    assert "sayso.guard.judge" in loaded
    assert not {"re", "typing", "pathlib", "dataclasses", "tomllib", "subprocess"} & set(loaded)
