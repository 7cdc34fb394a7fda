"""Telegram's description."""

from sayso.channels.base.spec import Flag, Spec
from sayso.channels.telegram.settings import TelegramSettings

SPEC = Spec(
    title="Telegram",
    summary="a bot of your own, made in a minute",
    address="a chat id or a topic's link",
    settings=TelegramSettings,
    channel="sayso.channels.telegram.channel:Telegram",
    setup="sayso.channels.telegram.setup:prepare",
    flags=(Flag("--delete-webhook", "delete the bot's webhook, whose program then hears no more.", None),),
    single_listener=True,
    repair="sayso.channels.telegram.setup:repair",
)
