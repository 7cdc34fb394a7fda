"""A running server follows the channels in its files of settings."""

import logging

import pytest

from sayso.channels import specs
from sayso.client import env_files
from sayso.store.queries import deliveries, destinations, workspaces
from tests.integration.channels.steps import delivery, posted
from tests.support.env_files import write
from tests.support.fakes.registry import all_fakes
from tests.support.fakes.slack import FakeSlackHttp
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.waiting import eventually, meanwhile

on_both_engines = pytest.mark.parametrize("engine", ["sqlite", "postgres"])


def save(*fakes, **more):
    env_files.saved_file().parent.mkdir(parents=True, exist_ok=True)
    given = {name: value for fake in fakes for name, value in fake.settings.items()}
    return write(env_files.saved_file(), **given | more)


def until(sayso, check):
    """Move the clock from one look at the files to the next, until `check` is true."""
    return eventually(lambda: sayso.advance(0.5) or check(), pause=0.02)


def channels(sayso):
    return set(ok(sayso.nobody.get("/healthz"))["channels"])


def chats(sayso):
    return sayso.run(sayso.relay.store.read(lambda tx: destinations.of(tx, workspaces.DEFAULT)))


def problems(sayso):
    return [
        each for each in ok(sayso.nobody.get("/readyz")).get("problems", ()) if each["check"] == "settings"
    ]


@pytest.mark.parametrize("kind", [kind for kind in all_fakes() if specs()[kind.name].setup])
def test_a_new_channel_rings_for_a_wake_that_reached_nobody_and_goes_again(start, kind, caplog):
    sayso = start(follows_files=True)
    wake = sayso.ask("Deploy?")
    waiting = meanwhile(sayso.wait, wake, 90)
    with kind() as fake:
        fake.sayso_url = sayso.url
        save(fake, SAYSO_PUBLIC_URL="https://sayso.example")
        until(sayso, lambda: channels(sayso))
        if fake.has_buttons:
            fake.tap(fake.card("Deploy?"), "Done")
        else:
            assert fake.link(fake.card("Deploy?")).startswith("https://sayso.example/answer/")
            sayso.answer(wake, "done")
        assert waiting.result(30)["decision"] == "done"
        assert problems(sayso) == []

        save()
        until(sayso, lambda: not channels(sayso) and not chats(sayso))
        assert sayso.ask("Again?")["deliveries"] == []
    assert [each for each in caplog.records if each.levelno >= logging.ERROR] == []


@on_both_engines
def test_a_removed_channel_loses_its_destination_and_its_webhook_and_no_other_notices(start, chat):
    with FakeSlackHttp() as slack:
        save(chat, slack)
        sayso = start(follows_files=True)
        slack.sayso_url = sayso.url
        wake, card = posted(sayso, chat, "Deploy?")
        untouched = sayso.relay.channels["telegram"]
        assert sayso.nobody.post("/slack/events").status_code != 404
        save(chat)
        until(sayso, lambda: [each.channel for each in chats(sayso)] == ["telegram"])
    assert sayso.nobody.post("/slack/events").status_code == 404
    assert sayso.relay.channels["telegram"] is untouched
    chat.tap(card, "Done")
    assert sayso.wait(wake)["decision"] == "done"


@on_both_engines
def test_an_open_wake_follows_a_changed_chat(start, chat):
    save(chat)
    sayso = start(follows_files=True)
    wake, _ = posted(sayso, chat, "Deploy?")
    save(chat, TELEGRAM_CHAT_ID=chat.group, TELEGRAM_ALLOWED_USERS=chat.owner)
    until(sayso, lambda: chat.card("Deploy?").address == chat.group)
    chat.tap(chat.card("Deploy?"), "Done")
    assert sayso.wait(wake)["decision"] == "done"


def test_someone_who_is_taken_off_the_list_can_no_longer_answer(start, telegram):
    save(telegram, TELEGRAM_ALLOWED_USERS=f"{telegram.owner},{telegram.stranger}")
    sayso = start(follows_files=True)
    wake, card = posted(sayso, telegram, "Deploy?")
    save(telegram)
    until(sayso, lambda: telegram.stranger not in sayso.relay.channels["telegram"].allowed_users)
    telegram.tap(card, "Done", telegram.stranger)
    telegram.tap(card, "Skip")
    assert sayso.wait(wake)["decision"] == "skip"


def test_what_failed_under_a_wrong_token_is_sent_once_it_is_corrected(start, chat):
    save(chat, TELEGRAM_BOT_TOKEN="1:wrong")
    sayso = start(follows_files=True)
    wake = sayso.ask("Deploy?")
    for _ in range(6):  # by then the next try is minutes away
        sayso.advance(300)
        eventually(lambda: not is_due(sayso, wake))
    broken = sayso.relay.channels["telegram"]
    save(chat)
    until(sayso, lambda: sayso.relay.channels["telegram"] is not broken)
    chat.card("Deploy?")


def is_due(sayso, wake):
    (only,) = sayso.run(sayso.relay.store.read(lambda tx: deliveries.of_wake(tx, wake["wake_id"])))
    return only.due_at <= sayso.clock.now()


def test_an_agent_is_told_that_a_removed_channel_will_never_send_its_card(start, chat):
    save(chat)
    sayso = start(follows_files=True)
    chat.failures = [429] * 10_000
    wake, *_, held = (sayso.ask(f"{number}?") for number in range(11))
    save()
    until(sayso, lambda: delivery(sayso, wake, chat)["error"] == "Its destination was removed.")
    assert [delivery(sayso, each, chat)["state"] for each in (wake, held)] == ["failed", "failed"]
    assert ("held" in held, "held" in sayso.get(held)) == (True, False)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text + "TELEGRAM_ALLOWED_USERS='12",
        lambda text: text.replace("TELEGRAM_BOT_TOKEN", "#"),
        lambda text: text + "SAYSO_TIMEOUT=soon\n",
        lambda text: text[: text.index(f"CHAT_ID={FakeTelegram.owner}") + len("CHAT_ID=") + 2],
        lambda text: text + "\0\0\0",
    ],
    ids=["an open quote", "half a channel", "a bad value", "cut off in the chat's id", "zeros"],
)
def test_a_broken_file_changes_nothing_and_is_reported_until_it_is_mended(start, chat, spoil):
    file = save(chat)
    sayso = start(follows_files=True)
    before, good = chats(sayso), file.read_text()
    file.write_text(spoil(good))
    assert until(sayso, lambda: problems(sayso))[0]["status"] == "fail"
    assert chats(sayso) == before
    wake, card = posted(sayso, chat, "Deploy?")
    chat.tap(card, "Done")
    assert sayso.wait(wake)["decision"] == "done"
    file.write_text(good)
    until(sayso, lambda: not problems(sayso))


def test_a_named_file_that_has_gone_is_no_reason_to_close_its_channels(start, chat, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_ENV_FILE", str(file := write(tmp_path / ".env", **chat.settings)))
    sayso = start(follows_files=True)
    file.unlink()
    until(sayso, lambda: problems(sayso))
    assert channels(sayso) == {"telegram"}


def test_a_named_file_adds_no_channel_until_a_restart_as_an_agent_may_write_there(
    start, chat, ntfy, tmp_path, monkeypatch
):
    monkeypatch.setenv("SAYSO_ENV_FILE", str(file := write(tmp_path / ".env", SAYSO_TIMEOUT="1h")))
    sayso = start(follows_files=True)
    write(file, SAYSO_TIMEOUT="1h", **ntfy.settings)
    (problem,) = until(sayso, lambda: problems(sayso))
    assert ("has changed since the start" in problem["detail"], channels(sayso)) == (True, set())
    save(chat)
    until(sayso, lambda: channels(sayso))
    assert channels(sayso) == {"telegram"}


def test_a_setting_that_needs_a_restart_is_named_and_holds_up_no_channel(start, chat):
    sayso = start(follows_files=True)
    save(chat, SAYSO_ASKS_PER_MINUTE=5, SAYSO_TIMEOUT="24h")  # the second is the default
    (problem,) = until(sayso, lambda: problems(sayso))
    assert (problem["status"], channels(sayso)) == ("warn", {"telegram"})
    assert problem["detail"] == "The server still runs with the earlier SAYSO_ASKS_PER_MINUTE."


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_replica_announces_its_new_channel_and_the_last_one_to_drop_it_removes_it(start, chat):
    following = start(follows_files=True)
    save(chat)
    until(following, lambda: chats(following))
    fixed = start(**following.shared_settings)
    assert len(chats(fixed)) == 1  # its start, without the channel, removed nothing

    fixed.stop()
    fixed.settings |= chat.settings
    fixed.start()
    save()
    until(following, lambda: not channels(following))
    wake = following.ask("Deploy?")
    chat.tap(chat.card("Deploy?"), "Done")
    assert following.wait(wake)["decision"] == "done"
