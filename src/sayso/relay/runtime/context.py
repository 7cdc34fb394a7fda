"""What every part of the relay works with."""

import asyncio
from collections.abc import Callable

from sayso.core.card import Card, card
from sayso.core.errors import Unavailable
from sayso.core.report import Report
from sayso.core.wake import Wake
from sayso.relay.channel import Channel, DeviceChannel
from sayso.relay.runtime import signals
from sayso.relay.runtime.clock import Clock
from sayso.relay.runtime.config import Config
from sayso.relay.runtime.crypto import Signer, Vault
from sayso.relay.runtime.downtime import Downtime
from sayso.relay.runtime.metrics import Metrics
from sayso.relay.runtime.rate_limit import AskLimit, RateLimit
from sayso.relay.runtime.waiters import Waiters
from sayso.store.store import Problem, Result, Store, Work

MAX_SLEEP = 5  # seconds. Workers poll this often, in case the clock was set or the machine slept.


class Context:
    def __init__(self, store: Store, config: Config, clock: Clock) -> None:
        self.store, self.config, self.clock = store, config, clock
        self.signals = signals.Signals()
        self.waiters = Waiters()
        self.downtime = Downtime(clock.now())
        self.vault = Vault(config.secret_key)
        self.signer = Signer(self.vault)
        self.metrics = Metrics()
        self.channels: dict[str, Channel] = {}
        self.problems: dict[tuple[str, str], str | None] = {}  # by channel and aspect; see `health.note`
        # How each style of callback writes its body. A door may add its own.
        self.callback_styles: dict[str, Callable[[Wake, Report], str]] = {
            "wake": lambda _, report: report.model_dump_json()
        }
        self.asks = AskLimit(config.asks_per_minute)
        self.pairings = RateLimit(20, "pairings")
        self.failed_sign_ins = RateLimit(60, "failed sign-ins")
        self.signed_in: set[tuple[str, str]] = set()  # which address used which key; see `access.identify`
        self.token_uses: dict[str, float] = {}  # by token id, until `tokens.save_uses` has written them
        self.sure_of_room: dict[str, range] = {}  # by workspace; see `admission._is_full`
        self.settings_problem: Problem | None = None  # why the settings' files are not in force
        self.how_to_remove: dict[str, str] = {}  # the destination that each channel's settings name
        self.closing = False

    @property
    def set_up_channels(self) -> list[str]:
        """The channels that someone has set up, without the one that is always there."""
        return [name for name, channel in self.channels.items() if not isinstance(channel, DeviceChannel)]

    @property
    def bots(self) -> dict[str, Channel]:
        """The channels on which a person can link an account and send commands."""
        return {name: channel for name, channel in self.channels.items() if channel.has_accounts}

    def release_waiters(self) -> None:
        """The server is stopping: each wait returns now, with its wake as it stands."""
        self.closing = True
        self.signals.send(None)

    async def sleep(self, seconds: float) -> None:
        """Sleep by `self.clock`, so that a test can end the sleep by moving it."""
        until = self.clock.now() + seconds
        with self.signals.listen(signals.CLOCK) as moved:
            while (left := until - self.clock.now()) > 0:
                await moved.wait(left)

    async def record(self, work: Work[Result]) -> Result:
        """Write down something that has already happened, retrying while the database is unavailable."""
        while True:
            try:
                return await self.store.write(work)
            except Unavailable:
                await asyncio.sleep(0.5)

    def card(self, wake: Wake) -> Card:
        """The wake's card. It links to the page only if a phone can open that."""
        url = self.config.room_url(wake.id) if self.config.phones_can_open else None
        return card(wake, self.clock.now(), url, self.config.channel_titles)

    def stored_address(self, channel: str, address: str) -> str:
        return self.vault.seal(address, channel) if self.channels[channel].secret_addresses else address

    def plain_address(self, channel: str, stored: str) -> str:
        return self.vault.unseal(stored, channel) if self.channels[channel].secret_addresses else stored
