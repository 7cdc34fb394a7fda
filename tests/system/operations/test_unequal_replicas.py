"""A replica that lacks a setting takes nothing from those that have it."""

import pytest

from tests.support.harness import ok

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


def test_they_go_once_the_last_replica_that_had_them_starts_without(spawn):
    last = spawn()
    other = spawn(**last.shared_settings | LACKING)
    last.kill()
    del last.settings["API_KEY"]
    last.start()
    assert other.client(last.token).post("/api/wake", json={"question": "Deploy?"}).status_code == 401
