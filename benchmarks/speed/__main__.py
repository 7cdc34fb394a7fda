"""Sayso's speed, beside bare Starlette in the same run.

    python -m benchmarks.speed [busy] [crowded] [history] [postgres]

Exits with 1 if a target is missed. `history` needs 5 GB of disk. docs/performance.md has the method.
"""

import argparse
import gc
import resource
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.speed import loads, past, servers
from tests.support.postgres import Cluster

WAITING = 10_000
PAST = 1_000_000


def meets(what: str, measured: float, target: float, unit: str) -> bool:
    print(
        f"  {what}: {measured:.2f}{unit}; at most {target}{unit}: {'met' if measured <= target else 'MISSED'}"
    )
    return measured <= target


async def busy() -> list[bool]:
    with servers.baseline() as bare, servers.sayso() as sayso:
        await loads.busy([bare], 1000)
        await loads.busy([sayso], 1000)
        rounds = [(await loads.busy([bare], 3200), await loads.busy([sayso], 800)) for _ in range(35)]
    for name, results in zip(["baseline", "Sayso"], zip(*rounds, strict=True), strict=True):
        cpu, rate = map(statistics.median, zip(*results, strict=True))
        print(f"{name}: {cpu * 1000:.2f} ms of CPU a round trip, {rate:,.0f} a second")
    return [meets("CPU", statistics.median(ours.cpu / bare.cpu for bare, ours in rounds), 5, " times")]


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
        with servers.sayso(SAYSO_DATA_DIR=folder) as server:
            await loads.busy([server], loads.IN_FLIGHT)
        size = past.add(Path(folder, "sayso.db"), PAST)
        print(f"{PAST:,} past wakes take {size / 1e9:.1f} GB")
        with servers.sayso() as new, servers.sayso(SAYSO_DATA_DIR=folder) as old:
            empty, full = await loads.side_by_side([new, old])
    return [
        meets(f"{name}, {full[name] * 1000:.2f} ms", full[name] / empty[name], 1.2, " times") for name in full
    ]


async def postgres() -> list[bool]:
    for count in (1, 2):
        with Cluster(durable=True) as cluster, ExitStack() as running:
            url, name = cluster.new_database(), f"PostgreSQL, {count} of Sayso"
            replicas = [running.enter_context(servers.sayso(SAYSO_DATABASE_URL=url)) for _ in range(count)]
            await loads.busy(replicas, 500)
            cpu, rate = await loads.busy(replicas, 4000)
            print(f"{name}: {cpu * 1000:.2f} ms of CPU a round trip, {rate:,.0f} a second")
            await crowd(name, replicas)
    return []


def main() -> int:
    parts = {part.__name__: part for part in (busy, crowded, history, postgres)}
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
