"""The long fault run: agents and people at work while servers, the database and the platforms fail.

    python -m benchmarks.faults                    two replicas on PostgreSQL
    python -m benchmarks.faults --engine sqlite    one server

Exits with 1 if a promise was broken. The faults and the checks are in `tests/system/operations/faults`.
"""

import argparse
import gc
import random
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

import uvloop

from tests.support.harness import ForkedServer
from tests.support.postgres import Cluster
from tests.system.operations.faults import inject
from tests.system.operations.faults.run import run
from tests.system.operations.faults.site import site


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--wakes", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--engine", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--in-chats", type=float, default=0.05, help="the share of wakes that ring a chat")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="begin no round after this long")
    return parser.parse_args()


def main() -> int:
    given, began = options(), time.monotonic()
    others = [inject.terminate, inject.freeze]
    if given.engine == "postgres":
        others += [inject.crash_database, inject.restart_database]
    faults = [inject.kill] * given.kills + others * max(given.kills // 20, 1)
    random.Random(given.seed).shuffle(faults)

    def go_on(tally: dict[str, int]) -> bool:
        seconds = time.monotonic() - began
        print(f"{seconds:6.0f} s: {tally['wakes']:,} wakes, {tally['kill']} kills", file=sys.stderr)
        gc.freeze()  # or each collection would go through all the records so far
        return seconds < 60 * given.minutes

    folder = Path(tempfile.mkdtemp(prefix="sayso-faults-"))
    print(f"The servers' logs are in {folder}, which is kept if the run fails.", file=sys.stderr)
    size = {"wakes": given.wakes, "seed": given.seed, "in_chats": given.in_chats}
    database = Cluster(durable=True) if given.engine == "postgres" else nullcontext()
    with database as cluster, site(folder, cluster, ForkedServer) as where:
        broken, tally = uvloop.run(run(where, faults, **size, at_once=128, stall_timeout=600, go_on=go_on))

    for what, count in sorted(tally.items()):
        print(f"{count:>10,}  {what.replace('_', ' ')}")
    print(
        f"{len(broken):>10,}  broken promises, in {time.monotonic() - began:,.0f} s", *broken[:50], sep="\n"
    )
    if not broken:
        shutil.rmtree(folder)
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
