"""Times `sayso-hook` on harmless commands, as a whole process, side by side with cc-safety-net.

    .ci/install/agents && python benchmarks/hook.py

The two alternate, so that other load on the machine slows both. Exits with 1 if the target is missed.
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET = 0.6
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
)


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def call(program: list[str], command: str, project: Path) -> tuple[float, float, bytes]:
    """One hook call: its milliseconds on the clock and on the processor, and its reply."""
    payload = {
        "session_id": "benchmark",
        "cwd": str(project),
        "hook_event_name": "PreToolUse",
        "tool_name": "Bash",
        "tool_input": {"command": command},
    }
    environment = {"HOME": str(project.parent), "PATH": os.environ["PATH"], "SAYSO_URL": "nowhere"}
    cpu, clock = cpu_seconds(), time.perf_counter()
    ran = subprocess.run(
        program,
        input=json.dumps(payload).encode(),
        cwd=project,
        env=environment,
        capture_output=True,
        check=True,
    )
    return 1000 * (time.perf_counter() - clock), 1000 * (cpu_seconds() - cpu), ran.stdout


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=20, help="calls of each program on each command")
    rounds = parser.parse_args().rounds
    ours = shutil.which("sayso-hook", path=os.path.dirname(sys.executable))
    if not (ours and CC_SAFETY_NET.exists()):
        parser.error("install Sayso beside this Python, and run .ci/install/agents")
    programs = {
        "sayso-hook": [ours, "--agent", "claude"],
        "cc-safety-net": [str(CC_SAFETY_NET), "hook", "--coding-cli"],
    }

    times: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as home:
        project = Path(home, "app")
        subprocess.run(["git", "init", "--quiet", project], check=True)
        for name, program in programs.items():  # a hook only judges the command; nothing runs it
            assert b'"deny"' in call(program, "git push --force", project)[2], f"{name} is not guarding"
        for command in COMMANDS * rounds:
            for name, program in programs.items():
                clock, cpu, reply = call(program, command, project)
                assert not reply, f"{name} objects to {command!r}"
                times[name].append((clock, cpu))

    medians = {
        name: [statistics.median(kind) for kind in zip(*pairs, strict=True)] for name, pairs in times.items()
    }
    print(f"Median of {len(COMMANDS) * rounds} calls each")
    for name, (clock, cpu) in medians.items():
        print(f"{name:14} {clock:6.1f} ms   {cpu:6.1f} ms of processor time")
    ratio, cpu_ratio = (a / b for a, b in zip(*medians.values(), strict=True))
    print(f"{'ratio':14} {ratio:6.2f}      {cpu_ratio:6.2f}   (target: at most {TARGET})")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
