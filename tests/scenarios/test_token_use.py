"""A token's last use, and how many wakes it has."""

import pytest

from sayso.core.limits import HOUR
from sayso.store.queries import tokens
from tests.integration.protocols.doors import every_door
from tests.integration.protocols.steps import open_wakes
from tests.support.harness import ok
from tests.support.steps import moment, new_agent, path
from tests.support.waiting import eventually, meanwhile


def shown(sayso):
    return {token["name"]: token for token in ok(sayso.owner.get("/api/tokens"))["tokens"]}


def test_a_use_counts_by_every_door(sayso):
    doors = every_door(new_agent(sayso, "nightly"))
    assert shown(sayso)["nightly"]["used_at"] is None
    for name, door in doors.items():
        sayso.advance(HOUR)
        before = sayso.clock.now()
        held = meanwhile(door.hold, f"By {name}?", confirm=True)
        sayso.answer(*open_wakes(sayso), "reject")
        held.result(60)
        assert moment(shown(sayso)["nightly"]["used_at"]) >= before - 0.001, name
    assert shown(sayso)["agent"]["used_at"] is None


def test_a_busy_token_is_written_once_a_minute_and_outlasts_a_restart(sayso, monkeypatch):
    def note_use(tx, token_id, at):
        written.append(at)
        really(tx, token_id, at)

    written, really = [], tokens.note_use
    monkeypatch.setattr(tokens, "note_use", note_use)
    sayso.answer(sayso.ask("Ended?"), "done")
    eventually(lambda: not sayso.relay.token_uses)
    wake = sayso.ask("Open?")
    sayso.advance(-HOUR)  # however slow the machine, the minute is not over
    for _ in range(20):
        ok(sayso.agent.get(path(wake)))
    sayso.restart()
    token = shown(sayso)["agent"]
    assert ([moment(token["used_at"])], token["wakes"]) == (pytest.approx(written, abs=0.001, rel=0), 2)
