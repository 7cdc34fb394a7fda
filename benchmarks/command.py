"""Times the whole process of `sayso ask`, settled at once by the policy, and of `sayso notify`.

    python -m benchmarks.command

They run through the installed script, against a real server, and take turns with `python -c pass`, so that
other load on the machine slows all three. Exits with 1 if the target is missed.
"""

import argparse
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.hook import cpu_seconds
from benchmarks.speed import servers

TARGET = 30
BARE = "python -c pass"
QUESTION = ["Deploy?", "--severity", "low", "--option", "yes", "--option", "later", "--recommend", "yes"]


def timed(command: list[str | Path], environment: dict[str, str]) -> tuple[float, float]:
    """Milliseconds on the clock and on the processor."""
    cpu, clock = cpu_seconds(), time.perf_counter()
    done = subprocess.run(command, env=environment, cwd=environment["HOME"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return 1000 * (time.perf_counter() - clock), 1000 * (cpu_seconds() - cpu)


def compare(scripts: Path, environment: dict[str, str], rounds: int) -> float:
    """Print the medians, and return the slower command's ratio."""
    commands: dict[str, list[str | Path]] = {
        BARE: [scripts / "python", "-c", "pass"],
        "sayso ask": [scripts / "sayso", "ask", *QUESTION],
        "sayso notify": [scripts / "sayso", "notify", "The tests pass"],
    }
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    for _ in range(1 + rounds):
        for name, command in commands.items():
            times[name].append(timed(command, environment))
    medians = {  # without the first round, which compiles the modules
        name: [statistics.median(kind) for kind in zip(*pairs[1:], strict=True)]
        for name, pairs in times.items()
    }
    bare_clock, bare_cpu = medians[BARE]
    print(f"Median of {rounds} runs each (target: at most {TARGET} times on the clock)")
    for name, (clock, cpu) in medians.items():
        on_the_clock = f"{clock:6.1f} ms {clock / bare_clock:5.1f} times"
        print(f"  {name:14} {on_the_clock}   {cpu:6.1f} ms {cpu / bare_cpu:5.1f} times on the processor")
    return max(clock for clock, _ in medians.values()) / bare_clock


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=30, help="runs of each command")
    parser.add_argument(
        "--scripts",
        type=Path,
        default=sysconfig.get_path("scripts"),
        help="the bin folder of another environment, such as one that has only sayso-client",
    )
    arguments = parser.parse_args()
    with servers.sayso() as server, tempfile.TemporaryDirectory() as home:
        url, owner = f"http://127.0.0.1:{server.port}", {"Authorization": f"Bearer {servers.KEY}"}
        policy = {"threshold": "medium"}
        httpx.put(f"{url}/api/policy", json=policy, headers=owner, trust_env=False).raise_for_status()
        environment = {"HOME": home, "SAYSO_URL": url, "SAYSO_TOKEN": servers.TOKEN}
        return int(compare(arguments.scripts.absolute(), environment, arguments.rounds) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
