"""Sayso's speed, beside bare Starlette in the same run.

    python -m benchmarks.speed [busy] [shortcuts] [crowded] [history] [postgres] [distant]

Exits with 1 if a target is missed. `history` needs 3 GB of disk. docs/performance.md has the method.
"""

import argparse
import gc
import resource
import shutil
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.speed import loads, pages, past, servers
from benchmarks.speed.without import SHORTCUTS
from tests.support.fakes.cable import Cable
from tests.support.postgres import Cluster

WAITING = 10_000
PAST = 1_000_000
CONVERSATIONS = 1_000


def meets(what: str, measured: float, target: float, unit: str, *, at_least: bool = False) -> bool:
    met = measured >= target if at_least else measured <= target
    bound = f"at {'least' if at_least else 'most'} {target}{unit}"
    print(f"  {what}: {measured:.2f}{unit}; {bound}: {'met' if met else 'MISSED'}")
    return met


async def in_turn(running: dict[str, servers.Server], count: int, rounds: int) -> dict[str, float]:
    """Load each in turn. Returns the median of each one's CPU against the first's."""
    for server in running.values():
        await loads.busy([server], count)
    results = [[await loads.busy([server], count) for server in running.values()] for _ in range(rounds)]
    for name, its in zip(running, zip(*results, strict=True), strict=True):
        cpu, rate = map(statistics.median, zip(*its, strict=True))
        print(f"{name}: {cpu * 1000:.2f} ms of CPU a round trip, {rate:,.0f} a second")
    return {
        name: statistics.median(each[number].cpu / each[0].cpu for each in results)
        for number, name in enumerate(running)
    }


async def busy() -> list[bool]:
    with servers.baseline() as bare, servers.sayso() as sayso:
        ratios = await in_turn({"baseline": bare, "Sayso": sayso}, 1280, 25)
    return [meets("CPU", ratios["Sayso"], 4, " times")]


async def shortcuts() -> list[bool]:
    with ExitStack() as stack:
        running = {"Sayso": stack.enter_context(servers.sayso())}
        running |= {f"without {each}": stack.enter_context(servers.sayso_without(each)) for each in SHORTCUTS}
        _, *ratios = (await in_turn(running, 640, 15)).items()
    return [meets(f"more CPU {name}", 100 * (ratio - 1), 5, "%", at_least=True) for name, ratio in ratios]


async def crowded() -> list[bool]:
    with servers.baseline() as server:
        bare = await crowd("baseline", [server])
    with servers.sayso() as server:
        ours = await crowd("Sayso", [server])
    return [
        meets("p99", ours.p99 / bare.p99, 10, " times"),
        meets("idle CPU", ours.idle * 100, 2, "%"),
        meets("memory a wait", ours.memory / 1024, 32, " KiB"),
    ]


async def crowd(name: str, replicas: list[servers.Server]) -> loads.Crowded:
    found = await loads.crowded(replicas, WAITING)
    print(
        f"{name}, {WAITING:,} waiting: {found.memory / 1024:.1f} KiB each, {found.idle:.2%} idle CPU; "
        f"answer to agent {found.median * 1000:.2f} ms, p99 {found.p99 * 1000:.2f} ms"
    )
    return found


async def history() -> list[bool]:
    with tempfile.TemporaryDirectory() as folder:
        short, long = f"{folder}/short", f"{folder}/long"
        with servers.sayso(SAYSO_DATA_DIR=short) as server:
            pages.add_conversations(server, CONVERSATIONS)
            await loads.busy([server], 2 * loads.IN_FLIGHT)
        shutil.copytree(short, long)
        size = past.add(Path(long, "sayso.db"), PAST)
        with servers.sayso(SAYSO_DATA_DIR=short) as new, servers.sayso(SAYSO_DATA_DIR=long) as old:
            calls, opened = await loads.side_by_side([new, old]), pages.side_by_side([new, old])
    empty, full = (
        by_a_program | by_a_person | {"start-up": server.start_up}
        for by_a_program, by_a_person, server in zip(calls, opened, (new, old), strict=True)
    )
    for name in full:
        print(f"{name}: {empty[name] * 1000:,.1f} ms; with {PAST:,} past wakes {full[name] * 1000:,.1f} ms")
    return [
        meets("a past wake", size / PAST / 1000, 2.5, " KB"),
        *(meets(name, full[name] / empty[name], 1.2, " times") for name in calls[0]),
    ]


async def postgres() -> list[bool]:
    with Cluster(durable=True) as cluster, servers.sayso() as sqlite:
        with servers.sayso(SAYSO_DATABASE_URL=cluster.new_database()) as server:
            ratios = await in_turn({"SQLite": sqlite, "PostgreSQL": server}, 640, 11)
            await crowd("PostgreSQL", [server])
        url, name = cluster.new_database(), "PostgreSQL, two replicas"
        with servers.sayso(SAYSO_DATABASE_URL=url) as one, servers.sayso(SAYSO_DATABASE_URL=url) as other:
            await loads.busy([one, other], 500)
            cpu, rate = await loads.busy([one, other], 4000)
            print(f"{name}: {cpu * 1000:.2f} ms of CPU a round trip, {rate:,.0f} a second")
            await crowd(name, [one, other])
    return [meets("CPU against SQLite", ratios["PostgreSQL"], 2.5, " times")]


async def distant() -> list[bool]:
    with (
        Cluster(durable=True) as cluster,
        Cable(cluster.new_database(), delay=0.005) as cable,
        servers.sayso(SAYSO_DATABASE_URL=cable.url) as one,
        servers.sayso(SAYSO_DATABASE_URL=cable.url) as other,
    ):
        await loads.busy([one, other], 256, in_flight=64)
        alone, many = await loads.busy([one], 60, in_flight=1), await loads.busy([one], 1280)
        both = await loads.busy([one, other], 1280, in_flight=64)
    print(
        f"PostgreSQL 10 ms away, round trips a second: {alone.rate:.1f} with one in flight, "
        f"{many.rate:.0f} with 32, {both.rate:.0f} with 64 on two replicas"
    )
    return [meets("32 in flight against one", many.rate / alone.rate, 8, " times", at_least=True)]


def main() -> int:
    parts = {part.__name__: part for part in (busy, shortcuts, crowded, history, postgres, distant)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", type=parts.get, help="default: all")
    chosen = parser.parse_args().parts or parts.values()
    if None in chosen:
        parser.error(f"the parts are {', '.join(parts)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # a pause of ours would be counted against the server
    results = [met for part in chosen for met in uvloop.run(part())]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
