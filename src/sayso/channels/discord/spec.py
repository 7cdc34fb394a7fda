"""Discord's description."""

from sayso.channels.base.spec import Spec
from sayso.channels.discord.settings import DiscordSettings

SPEC = Spec(
    title="Discord",
    address="a channel id",
    settings=DiscordSettings,
    channel="sayso.channels.discord.channel:Discord",
    setup="sayso.channels.discord.setup:prepare",
    single_listener=True,
)
