"""Every version opens the stores of those before it. `sample.py` writes the samples, and says when."""

import json
import re
import sqlite3
import time
from contextlib import closing
from importlib.metadata import version

import pytest

from sayso.core.limits import DAY, HOUR
from tests.integration.operations import history, sample
from tests.support import postgres, steps
from tests.support.fakes.platform import Message
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ThreadServer, ok
from tests.support.waiting import eventually

RELEASES = sorted({version("sayso"), *(dump.stem.rpartition("-")[0] for dump in sample.FOLDER.glob("*.sql"))})


def without_additions(now, then):
    """A later version may add fields to a reply."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_additions(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def restore(dump, folder, url):
    if url:
        postgres.run(url, dump)
        return
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data/sayso.db")) as store:
        store.executescript(dump)


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
@pytest.mark.parametrize("release", RELEASES)
def test_the_store_of_a_release_opens_and_carries_on(release, engine, new_store, tmp_path):
    known = json.loads((sample.FOLDER / f"{release}-{engine}.json").read_bytes())
    wakes, card, settings = known["wakes"], Message(**known["card"]), new_store() | sample.SETTINGS
    dump = (sample.FOLDER / f"{release}-{engine}.sql").read_text(encoding="utf-8")
    restore(dump, tmp_path, settings.get("SAYSO_DATABASE_URL"))
    with FakeTelegram() as telegram, closing(ThreadServer(tmp_path, [telegram], settings)) as server:
        telegram.messages.append(card)
        server.advance(known["now"] - time.time())
        server.start()
        assert without_additions(sample.snapshot(server, wakes), known["seen"]) == known["seen"]
        for name, search in {
            "half voted": {"q": "owner both"},
            "answered": {
                "q": '"-old +new"',
                "status": "answered",
                "agent_part": wakes["answered"]["agent"][1:],
            },
            "timed out": {"status": "missed"},
        }.items():
            assert [each["wake_id"] for each in steps.listed(server, **search)] == [wakes[name]["wake_id"]]

        assert sample.ask_once(server)["wake_id"] == wakes["keyed"]["wake_id"]
        telegram.tap(card, "Skip")
        assert server.wait(wakes["keyed"])["decision"] == "skip"
        eventually(lambda: "“Skip” chosen" in card.text)
        assert server.ask("Run?", command=sample.COMMAND)["decided_by"]["kind"] == "grant"
        second = steps.new_person(server, "Second")
        voted = ok(second.post(steps.path(wakes["half voted"], "answer"), json={"option_id": "approve"}))
        assert voted["decision"] == "approve"
        history.assert_still_works(server, wakes)


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_wake_that_quiet_hours_held_in_0_1_0_rings_although_its_deadline_came_first(
    engine, new_store, tmp_path
):
    known = json.loads((sample.FOLDER / f"0.1.0-{engine}.json").read_bytes())
    wake, rings_in, settings = known["wakes"]["half voted"], 2 * DAY, new_store() | sample.SETTINGS

    def as_held(line):
        if wake["wake_id"] not in line:
            return line
        line = line.replace('"kind":"asked"', '"kind":"held"').replace('"steps_rung":1', '"steps_rung":0')
        return re.sub(
            r'"step_at":null,"remind_at":[\d.]+',
            f'"step_at":{known["now"] + rings_in},"remind_at":null',
            line,
        )

    lines = (sample.FOLDER / f"0.1.0-{engine}.sql").read_text(encoding="utf-8").split("\n")
    restore("\n".join(map(as_held, lines)), tmp_path, settings.get("SAYSO_DATABASE_URL"))
    with FakeTelegram() as telegram, closing(ThreadServer(tmp_path, [telegram], settings)) as server:
        server.advance(known["now"] - time.time() + rings_in - HOUR)
        server.start()
        assert server.get(wake)["held"]["by"] == "quiet_hours"
        server.advance(HOUR)
        telegram.said("Both of you?")
