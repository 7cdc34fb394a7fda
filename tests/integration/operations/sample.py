"""Writes a small store of this version on each engine into `samples/`: an SQL dump, and what its users saw.

    python -m tests.integration.operations.sample

Run it for each release, and whenever an unreleased version's format changes. A released version's sample
is never written again, as every later version must open it.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from tests.integration.operations import history
from tests.support import outside, postgres, steps
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ThreadServer, ok
from tests.support.kinds import FORM, TOOL, VALUES, notify

FOLDER = Path(__file__).with_name("samples")
SETTINGS = {
    "API_KEY": "sample-agent",
    "SAYSO_OWNER_KEY": "sample-owner",
    "SAYSO_SECRET_KEY": "sample-" * 5,
    "SAYSO_PUBLIC_URL": "https://sayso.example.com",
}
COMMAND = {"text": "git push --force", "cwd": "/project", "reason": "Rewrites history"}


def ask_once(server):
    ask = {"question": "Only once?", "wait_seconds": 0}
    return ok(server.agent.post("/api/wake", json=ask, headers={"idempotency-key": "once"}))


def snapshot(server, wakes):
    paths = ["/api/grants", "/api/destinations", "/api/retention", steps.path(wakes["answered"], "events")]
    paths += ["/api/conversations"] if "stall" in wakes else []
    return history.snapshot(server) | {path: ok(server.owner.get(path)) for path in paths}


def _fill_store(server, telegram):
    wakes = {"timed out": server.ask("In a hurry?", timeout_seconds=60)}
    steps.later(server, 61)
    steps.new_person(server, "Sam")
    steps.set_policy(server, quorum=2)
    wakes["half voted"] = server.answer(server.ask("Both of you?", confirm=True), "approve")
    wakes |= history.fill_store(server)
    server.wait(server.answer(server.ask("Run?", command=COMMAND), "approve", grant=True))
    wakes["form"] = server.answer(server.ask("How?", form=FORM), values=VALUES)
    wakes["edited"] = server.answer(server.ask("Refund?", tool=TOOL), "approve", values={"euros": 100})
    wakes["notice"] = notify(server, "Done", document="# Report")
    wakes["half filled"] = server.ask("And how now?", form=FORM)
    telegram.tap(telegram.card("And how now?"), "Fill in")
    telegram.type("Otter", replying_to=telegram.card("1 of 6"))
    telegram.card("2 of 6")
    about = {"conversation": {"id": "c1", "host": "laptop", "cwd": "/project", "branch": "main"}}
    ok(server.agent.post("/api/conversations", json=about | {"state": "ended", "last_message": "Done."}))
    wakes["stall"] = notify(server, "Done.", **about, stall={"kind": "turn"})
    wakes["keyed"] = ask_once(server)
    steps.settle(server)
    return {
        "wakes": wakes,
        "card": asdict(telegram.card("Only once?")),
        "seen": snapshot(server, wakes),
        "now": server.clock.now(),
    }


def _dump_sqlite(folder):
    with closing(sqlite3.connect(folder / "data/sayso.db")) as store:
        return "\n".join(store.iterdump())


def _dump_postgres(url):
    """As plain statements, without comments and without the commands that only psql knows."""
    program = outside.program("pg_dump")
    dump = subprocess.check_output([program, "--inserts", "--no-owner", "--no-privileges", url], text=True)
    return "\n".join(line for line in dump.splitlines() if not line.startswith(("--", "\\")))


def _write(engine, url=None):
    settings = SETTINGS | {"SAYSO_DATABASE_URL": url}
    with tempfile.TemporaryDirectory() as folder, FakeTelegram() as telegram:
        with closing(ThreadServer(Path(folder), [telegram], settings)) as server:
            server.start()
            known = _fill_store(server, telegram)
        dump = _dump_postgres(url) if url else _dump_sqlite(Path(folder))
    for kind, text in {"sql": dump, "json": json.dumps(known, indent=1)}.items():
        (FOLDER / f"{version('sayso')}-{engine}.{kind}").write_text(text + "\n", encoding="utf-8")


def main():
    _write("sqlite")
    with postgres.Cluster() as cluster:
        _write("postgres", cluster.new_database())


if __name__ == "__main__":
    main()
