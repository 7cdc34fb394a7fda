"""Forgetting old wakes and pictures."""

import pytest

from sayso.core.errors import NotFound
from sayso.core.limits import DAY
from sayso.core.retention import Retention
from sayso.relay.wakes import history
from sayso.relay.workspace import retention
from sayso.store.queries import pictures
from tests.support.steps import down_for, picture, picture_url, settle
from tests.support.waiting import eventually


def questions(sayso):
    return [wake["request"]["question"] for wake in sayso.listed()]


def test_by_default_pictures_go_after_thirty_days_and_wakes_stay(sayso):
    wake = sayso.answer(sayso.ask("What does it say?", image=picture_url()), text="W7X")
    down_for(sayso, 29 * DAY)
    assert sayso.as_owner(history.picture, wake["wake_id"]).data == picture()
    down_for(sayso, 2 * DAY)
    eventually(lambda: not sayso.run(sayso.relay.store.read(lambda tx: pictures.get(tx, wake["wake_id"]))))
    with pytest.raises(NotFound, match="removed after the retention period"):
        sayso.as_owner(history.picture, wake["wake_id"])
    assert sayso.get(wake) == wake


@pytest.mark.parametrize("restart", [False, True])
def test_only_ended_wakes_are_removed_after_the_owners_period(sayso, restart):
    sayso.set_policy(on_timeout="pause")
    sayso.as_owner(retention.put, Retention(wakes_seconds="7d"))
    old = sayso.answer(sayso.ask("Old?", image=picture_url()), "done")
    still_open = sayso.ask("Open?", image=picture_url())
    sayso.advance(6 * DAY)
    sayso.answer(sayso.ask("Recent?"), "done")
    sayso.advance(2 * DAY)
    if restart:
        sayso.restart()
    eventually(lambda: questions(sayso) == ["Recent?", "Open?"])
    with pytest.raises(NotFound):
        sayso.get(old)
    assert sayso.as_owner(history.picture, still_open["wake_id"]).data == picture()


def test_a_card_on_a_channel_that_is_gone_does_not_keep_its_wake(start, chat):
    sayso = start(chat)
    sayso.as_owner(retention.put, Retention(wakes_seconds="7d"))
    wake = sayso.ask("Old?")
    settle(sayso)
    sayso.channels.clear()
    sayso.restart()
    sayso.answer(wake, "done")
    sayso.advance(8 * DAY)
    eventually(lambda: questions(sayso) == [])
