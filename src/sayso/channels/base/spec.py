"""How a channel describes itself to the server, `sayso setup` and `sayso doctor`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import cast

from sayso.channels.base.settings import ChannelSettings
from sayso.relay.channel import Channel, Incoming


@dataclass(frozen=True, slots=True)
class Flag:
    """An option of `sayso setup` that answers one of a channel's own questions."""

    name: str  # as in `--app-token`
    help: str
    metavar: str | None = "TEXT"  # None if the flag takes no value


@dataclass(frozen=True, slots=True, kw_only=True)
class Spec:
    """Code is named by a `module:name` path, so that a platform's library loads only when it is used."""

    title: str  # as it is written in the middle of a sentence
    summary: str = ""  # follows the title in set-up's menu
    address: str  # what an address is on this platform, as in "a phone number"
    settings: type[ChannelSettings]
    channel: str  # path of the `Channel` class, which is called with the settings and an `Incoming`
    setup: str | None  # path of the function that asks for the settings, given a `Dialogue`, if it needs any
    flags: tuple[Flag, ...] = ()

    # The platform gives each answer to only one listener, so set-up must not run beside a server.
    single_listener: bool = False
    # Path of a function that set-up then calls instead. Given a `Dialogue`, it says if it fixed the channel.
    repair: str | None = None
    # Answers come to the server's own address, so set-up's test question needs the server's port.
    needs_public_url: bool = False
    # Messages have a link and no buttons, so doctor fails if a phone cannot open the link.
    needs_links: bool = False
    # A person can make a failed delivery go through, so set-up keeps waiting after a failure.
    person_can_unblock: bool = False
    # Further settings for the server that sends set-up's test question.
    trial_settings: Mapping[str, str] = field(default_factory=dict)

    def open(self, settings: ChannelSettings, incoming: Incoming) -> Channel:
        return cast(Channel, resolve_name(self.channel)(settings, incoming))

    async def check(self, settings: ChannelSettings) -> str:
        """Run the channel's own `check`, without a server."""
        channel = self.open(settings, cast(Incoming, None))  # a channel that does not listen receives nothing
        try:
            return await channel.check()
        finally:
            await channel.close()
