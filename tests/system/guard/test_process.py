"""The guard in a process of its own."""

import subprocess
import sys


def modules_loaded_by(command, cwd):
    code = (
        "import sys; before = set(sys.modules); from sayso.guard.judge import judge_command;"
        "from sayso.agents.calls import PROTECTED;"
        "judge_command(sys.argv[1], '.', protected=PROTECTED); print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, command], cwd=cwd, text=True).split()
    assert "sayso.guard.judge" in loaded
    return set(loaded)


def test_an_everyday_command_loads_nothing_heavy(home):
    (home / "Makefile").write_text("test:\n\t./check.sh $(FLAGS)\n")
    (home / "check.sh").write_text("cd $(dirname $0) && python x.py\n")
    (home / "x.py").write_text("import subprocess\nsubprocess.run(['pytest'])\n")
    (home / "package.json").write_text('{"scripts": {"test": "make test"}}')
    loaded = modules_loaded_by("git status && npm test | tail > log; rm a.txt; python -m pytest", home)
    assert "sayso.guard.code.calls" in loaded
    assert not {"re", "typing", "pathlib", "dataclasses", "tomllib", "subprocess"} & loaded


def test_judging_does_not_load_the_targets(home):
    assert "sayso.guard.targets" not in modules_loaded_by("git push -f", home)


def test_sayso_guard_check_exits_with_1_for_a_command_that_asks(home):
    argv = [sys.executable, "-m", "sayso", "guard", "check", "git push -f"]
    done = subprocess.run(argv, cwd=home, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "ask   git.push-force (high)")
