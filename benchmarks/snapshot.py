"""Times what a snapshot of three files adds to `sayso-hook`, its imports included.

    python benchmarks/snapshot.py

The hook judges `git checkout` of three files in a repository of 1,000, in a scratch home. Calls in which the
files are unchanged alternate with calls in which they have new edits, one of them staged. The difference is
the snapshot's cost. Nothing runs the command. Exits with 1 if the target is missed.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sayso.snapshots import limits

TARGET = 100  # milliseconds
HOOK = Path(sys.executable).with_name("sayso-hook")
NAMES = ("src/0.py", "src/1.py", "src/2.py")


class Machine:
    """A scratch home with a project in it."""

    def __init__(self, home: Path) -> None:
        self.project, self.store = home / "app", home / ".local/state/sayso/snapshots"
        self.environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
        (self.project / "src").mkdir(parents=True)
        self.edit([f"src/{number}.py" for number in range(1000)])
        self.git("init")
        self.git("add", ".")
        self.git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message", "Work")

    def git(self, *args: str) -> None:
        subprocess.run(
            ["git", *args], cwd=self.project, env=self.environment, check=True, capture_output=True
        )

    def edit(self, names: list[str] | tuple[str, ...], size: int = 10_000) -> None:
        for name in names:
            (self.project / name).write_text(os.urandom(size // 2).hex())

    def call(self, command: str, *, takes_one: bool) -> float:
        """In milliseconds."""
        call = {"cwd": str(self.project), "tool_name": "Bash", "tool_input": {"command": command}}
        payload, began = json.dumps(call | {"hook_event_name": "PreToolUse"}).encode(), time.perf_counter()
        reply = subprocess.check_output([HOOK], input=payload, env=self.environment)
        elapsed = 1000 * (time.perf_counter() - began)
        assert b"kept a copy" in reply if takes_one else not reply, reply
        return elapsed

    def fill_store(self, count: int) -> None:
        """With empty stand-ins, as the hook reads only the names of other snapshots."""
        for _ in range(count):
            (self.store / f"{time.time_ns()}-{'0' * 16}-20000-{os.urandom(16).hex()}").mkdir()


def added(machine: Machine, rounds: int, title: str) -> float:
    command, times = f"git checkout HEAD -- {' '.join(NAMES)}", []
    for _ in range(rounds):
        machine.git("reset", "--hard")
        without = machine.call(command, takes_one=False)
        machine.edit(NAMES)
        machine.git("add", NAMES[0])
        times.append((without, machine.call(command, takes_one=True)))
    without, with_one = map(statistics.median, zip(*times, strict=True))
    print(
        f"  {title:24} {without:6.1f} ms without, {with_one:6.1f} ms with, {with_one - without:6.1f} ms added"
    )
    return with_one - without


def largest(machine: Machine) -> None:
    count, size = limits.FILES - 10, limits.BYTES // limits.FILES
    (machine.project / "new").mkdir()
    machine.edit([f"new/{number}.txt" for number in range(count)], size)
    seconds = machine.call("rm -rf new", takes_one=True) / 1000
    print(f"One snapshot of {count:,} files and {count * size / 1e6:.0f} MB: {seconds:.1f} s")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=40, help="calls of each kind")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as home:
        machine = Machine(Path(home))
        print(f"Median of {rounds} calls each (target: under {TARGET} ms added)")
        costs = [added(machine, rounds, "with a new store")]
        machine.fill_store(1000)
        costs.append(added(machine, rounds, "with 1,000 snapshots"))
        machine.fill_store(limits.STORE_SNAPSHOTS - 1001 - 3 * rounds)
        costs.append(added(machine, rounds, "with a nearly full store"))
        largest(machine)
    return int(max(costs) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
