"""Times all of Sayso's hooks that Claude Code waits for at a harmless command, beside cc-safety-net.

    .ci/install/agents && python benchmarks/hook.py

Sayso is installed into a scratch home, and each entry is run by the shell, as the agent runs it. The two
programs alternate, so that other load on the machine slows both. Exits with 1 if the target is missed.
"""

import argparse
import json
import os
import re
import resource
import shlex
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

TARGET = 0.4
SAYSO = [sys.executable, "-m", "sayso"]
CC_SAFETY_NET = Path(__file__).parent.parent / ".tools/agents/node_modules/.bin/cc-safety-net"
COMMANDS = (
    "ls -la",
    "git status",
    "npm test -- --watch=false",
    "cd src && grep -rn 'TODO' . | head -20",
    'git add -A && git commit -m "Fix the parser"',
    'for f in *.py; do python -m py_compile "$f" || echo "bad: $f"; done',
    "cat > notes.md <<'EOF'\nRemember to tidy up.\nEOF",
    "rm -rf build && make -j4 2>&1 | tail -5",
    "make test",
    "python tools/plain.py",
    "python tools/with_rmtree.py --verbose",
)
# The guard reads these for the commands above.
FILES = {
    "Makefile": "PYTHON ?= python3\nall: lint\n\t$(PYTHON) -m build\nlint:\n\truff check .\n"
    "test: lint\n\t$(PYTHON) -m pytest -q\nclean:\n\trm -rf build dist\n",
    "package.json": json.dumps({"scripts": {"pretest": "eslint .", "test": "jest", "build": "tsc"}}),
    "tools/plain.py": Path(__file__).with_name("scrub.py").read_text(encoding="utf-8"),
    "tools/with_rmtree.py": Path(__file__).with_name("guard.py").read_text(encoding="utf-8"),
}


Entries = list[tuple[str, str]]  # each an event, and a command for it


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


class Machine:
    """A scratch home with a project in it."""

    def __init__(self, home: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.home, self.project = home, home / "app"
        self.environment = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "SAYSO_URL": f"http://127.0.0.1:{self.port}",
            "SAYSO_TOKEN": "benchmark-token-0123456789",
        }
        subprocess.run(["git", "init", "--quiet", self.project], check=True)
        for name, text in FILES.items():
            (self.project / name).parent.mkdir(exist_ok=True)
            (self.project / name).write_text(text, encoding="utf-8")
        subprocess.run([*SAYSO, "install", "claude"], env=self.environment, check=True, capture_output=True)

    def installed(self, *events: str) -> Entries:
        hooks = json.loads((self.home / ".claude/settings.json").read_text())["hooks"]
        matching = [(name, each) for name in events for each in hooks[name]]
        return [
            (name, handler["command"])
            for name, entry in matching
            if re.match(entry.get("matcher", ""), "Bash")
            for handler in entry["hooks"]
        ]

    @contextmanager
    def serving(self) -> Iterator[None]:
        settings = self.environment | {
            "SAYSO_PORT": str(self.port),
            "API_KEY": self.environment["SAYSO_TOKEN"],
        }
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*SAYSO, "serve"], env=settings, cwd=self.home, **quiet) as server:
            time.sleep(5)
            assert server.poll() is None, "the server did not start"
            try:
                yield
            finally:
                server.terminate()

    def call(self, entries: Entries, command: str) -> tuple[float, float, bytes]:
        """One tool call's hooks: their milliseconds on the clock and on the processor, and their replies."""
        payload = {
            "session_id": "benchmark",
            "cwd": str(self.project),
            "tool_name": "Bash",
            "tool_input": {"command": command},
        }
        cpu, clock, replies = cpu_seconds(), time.perf_counter(), b""
        for event, entry in entries:
            stdin = json.dumps(payload | {"hook_event_name": event}).encode()
            replies += subprocess.check_output(
                entry, shell=True, input=stdin, cwd=self.project, env=self.environment
            )
        return 1000 * (time.perf_counter() - clock), 1000 * (cpu_seconds() - cpu), replies


def compare(machine: Machine, programs: dict[str, Entries], rounds: int) -> float:
    """Print the medians, and return Sayso's share of the other's time."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    for command in COMMANDS * rounds:
        for name, entries in programs.items():
            clock, cpu, reply = machine.call(entries, command)
            assert not reply, f"{name} objects to {command!r}"
            times[name].append((clock, cpu))
    medians = {
        name: [statistics.median(kind) for kind in zip(*pairs, strict=True)] for name, pairs in times.items()
    }
    for name, (clock, cpu) in medians.items():
        print(f"  {name:14} {clock:6.1f} ms   {cpu:6.1f} ms of processor time")
    ours, theirs = ([clock for clock, _ in pairs] for pairs in times.values())
    for n, command in enumerate(COMMANDS):
        share = statistics.median(ours[n :: len(COMMANDS)]) / statistics.median(theirs[n :: len(COMMANDS)])
        print(f"  {share:21.2f}      {command.splitlines()[0]}")
    ratio, cpu_ratio = (a / b for a, b in zip(*medians.values(), strict=True))
    print(f"  {'ratio':14} {ratio:6.2f}      {cpu_ratio:6.2f}   (target: at most {TARGET})")
    return ratio


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=20, help="calls of each program on each command")
    rounds = parser.parse_args().rounds
    if not CC_SAFETY_NET.exists():
        parser.error("run .ci/install/agents")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        machine = Machine(Path(home))
        programs = {
            "sayso-hook": machine.installed("PreToolUse", "PostToolUse"),
            "cc-safety-net": [("PreToolUse", f"{shlex.quote(str(CC_SAFETY_NET))} hook --coding-cli")],
        }
        machine.call(machine.installed("SessionStart", "UserPromptSubmit"), "")
        for name, entries in programs.items():  # a hook only judges the command; nothing runs it
            assert b'"deny"' in machine.call(entries, "git push --force")[2], f"{name} is not guarding"
        print(f"Median of {len(COMMANDS) * rounds} calls each, with the server up")
        with machine.serving():
            up = compare(machine, programs, rounds)
        print("With the server down")
        down = compare(machine, programs, rounds)
    return int(max(up, down) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
