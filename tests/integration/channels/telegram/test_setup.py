import asyncio
import logging

import pytest

from sayso.channels.base.dialogue import call_once
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.setup import wait_for_start
from sayso.relay.channel import ChannelError, Sender
from tests.support.waiting import eventually


def test_the_chat_is_the_one_that_sent_the_code(bot):
    bot.type("/start", user=bot.stranger)
    bot.type("/start guess", user=bot.stranger)
    bot.type("/start c0de", chat=bot.group, sender_chat={"id": -4001, "type": "group"})
    bot.type("/start@sayso_test_bot c0de", chat=bot.group)

    found = asyncio.run(wait_for_start(Api(bot.url, bot.token), "c0de"))

    assert found == Sender(bot.owner, "Olive", bot.group, private=False)
    assert bot.updates == []


def test_giving_up_leaves_the_bots_other_messages_unread(bot):
    async def give_up_after_two_polls():
        waiting = asyncio.create_task(wait_for_start(Api(bot.url, bot.token), "c0de"))
        await asyncio.to_thread(eventually, lambda: len(bot.sent("getUpdates")) > 1)
        waiting.cancel()

    bot.type("Where is my order?", user=bot.stranger)
    asyncio.run(give_up_after_two_polls())
    assert len(bot.updates) == 1


def test_the_code_is_found_behind_more_messages_than_one_poll_gives(bot):
    for _ in range(150):
        bot.type("hello", user=bot.stranger)
    bot.type("/start c0de")
    assert asyncio.run(wait_for_start(Api(bot.url, bot.token), "c0de")).user_id == bot.owner


def test_a_webhook_is_left_alone(bot):
    bot.webhook = True
    with pytest.raises(ChannelError, match="has a webhook"):
        asyncio.run(wait_for_start(Api(bot.url, bot.token), "c0de"))
    assert bot.webhook


def test_the_http_library_logs_no_token(bot, caplog):
    caplog.set_level(logging.DEBUG)
    assert call_once(Api(bot.url, bot.token), Api.username) == "sayso_test_bot"
    logged = " ".join(each.getMessage() for each in caplog.records if each.name.startswith("http"))
    assert "getMe" in logged
    assert bot.token not in logged


def test_a_wrong_token_is_named(bot):
    with pytest.raises(ChannelError, match="Check TELEGRAM_BOT_TOKEN"):
        call_once(Api(bot.url, "1:wrong"), Api.username)
