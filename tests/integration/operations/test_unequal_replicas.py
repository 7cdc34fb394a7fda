"""A replica that lacks a setting takes nothing from those that have it."""

import pytest

from tests.support.harness import ok
from tests.support.waiting import eventually

pytestmark = pytest.mark.parametrize("engine", ["postgres"])

LACKING = dict.fromkeys(
    [
        "API_KEY",
        "SAYSO_OWNER_KEY",
        "TELEGRAM_BOT_TOKEN",
        "TELEGRAM_API_URL",
        "TELEGRAM_CHAT_ID",
        "TELEGRAM_ALLOWED_USERS",
    ]
)


def test_the_token_the_key_and_the_channel_stay_while_a_live_replica_has_them(start, telegram):
    healthy = start(telegram)
    earlier = healthy.ask("Earlier?")
    lacking = start(**healthy.shared_settings | LACKING)

    ask = {"question": "Deploy?", "wait_seconds": 0}
    wake = ok(lacking.client(healthy.token).post("/api/wake", json=ask))
    telegram.tap(telegram.card("Deploy?"), "Done")
    assert (healthy.wait(wake)["decision"], healthy.answer(earlier, "skip")["decision"]) == ("done", "skip")


def test_they_go_once_the_last_replica_that_had_them_starts_without(start):
    last = start()
    other = start(**last.shared_settings | LACKING)
    last.stop()
    eventually(lambda: not is_announced(other, "API_KEY"))  # PostgreSQL ends a session in its own time
    del last.settings["API_KEY"]
    last.start()
    assert other.client(last.token).post("/api/wake", json={"question": "Deploy?"}).status_code == 401


def is_announced(server, name):
    store = server.relay.store
    return server.run(store.read(lambda tx: store.is_announced(tx, name)))
