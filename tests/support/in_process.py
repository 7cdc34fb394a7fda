"""The relay with its workers and a real store, and no HTTP server or platform around it."""

import asyncio
import contextlib
from functools import partial

import jwt

from sayso.core.answer import Answer
from sayso.core.ask import Ask
from sayso.core.policy import Policy
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.relay import access, workers
from sayso.relay.chat.incoming import RelayIncoming
from sayso.relay.runtime.config import Config
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import history, reports
from sayso.relay.wakes.operations import Relay
from sayso.relay.workspace import bootstrap, people, policy, status, tokens
from tests.support.harness import MovableClock
from tests.support.waiting import eventually

_CONFIG = {"url": "http://127.0.0.1:8090", "secret_key": "k" * 32, "api_key": "token", "owner_key": "key"}


class InProcessRelay:
    """Its methods block, and give wakes as the API's JSON does. A refusal is raised.

    `portal` is AnyIO's way into an event loop on another thread. `make_store` is called at each start.
    """

    def __init__(self, folder, portal, make_store, channels, config):
        self.folder, self.channels, self.config = folder, list(channels), _CONFIG | config
        self.clock = MovableClock()
        self._portal, self._make_store, self._running = portal, make_store, contextlib.ExitStack()

    def start(self):
        self.relay = Relay(self._make_store(), Config(**self.config), self.clock)
        for channel in self.channels:
            self.relay.channels[channel.name] = channel
            channel.connect(RelayIncoming(self.relay, channel.name), self.run)
            self._running.callback(channel.connect, None, None)
        self._running.enter_context(self._portal.wrap_async_context_manager(_running(self.relay)))
        self.owner = self.caller(self.config["owner_key"])
        self.agent = self.config["api_key"] and self.caller(self.config["api_key"])

    def stop(self):
        self._running.close()

    def restart(self):
        self.stop()
        self.start()

    def advance(self, seconds):
        """Move the clock, also while the relay is stopped."""
        self.clock.offset += seconds
        self._portal.call(self.relay.signals.send, None)

    def run(self, coroutine):
        return self._portal.call(lambda: coroutine)

    def as_owner(self, operation, *args):
        """Call one of the relay's functions that take the relay and a person first."""
        return self.run(operation(self.relay, self.owner, *args))

    def caller(self, credential):
        return self.run(access.identify(self.relay, credential, "127.0.0.1"))

    def ask(self, question, *, by=None, key=None, **fields):
        ask = parse(Ask, {"question": question, **fields})
        return self._wake(self.relay.ask(by or self.agent, ask, Asker(), key=key))

    def get(self, wake, *, by=None):
        """An agent's read collects the answer, and a person's does not."""
        return self._wake(self.relay.get(by or self.agent, wake["wake_id"], Asker()))

    def get_without_token(self, wake):
        return self._wake(self.relay.get(None, wake["wake_id"], Asker()))

    def wait(self, wake, *, by=None):
        return self._wake(self.relay.wait(by or self.agent, wake["wake_id"], 30, Asker()))

    def once_waiting(self):
        eventually(lambda: self.relay.metrics.waiting == 1)

    def answer(self, wake, option=None, *, by=None, **fields):
        answer = parse(Answer, {"option_id": option, **fields})
        return self._wake(self.relay.answer(by or self.owner, wake["wake_id"], answer))

    def ack(self, wake):
        return self._wake(self.relay.ack(self.owner, wake["wake_id"]))

    def cancel(self, wake, *, by=None):
        return self._wake(self.relay.cancel(by or self.agent, wake["wake_id"], Asker()))

    def _wake(self, coroutine):
        return self.run(coroutine).model_dump(mode="json")

    def listed(self, **search):
        found = self.as_owner(history.page, parse(Search, search)).wakes
        return [reports.for_person(self.relay, each).model_dump(mode="json") for each in found]

    def timeline(self, wake):
        return [event.kind for _, event in self.as_owner(history.timeline, wake["wake_id"])]

    def claims(self, wake):
        """The receipt's claims, as a stock JWT library verifies them."""
        keys = jwt.PyJWKSet(self.run(status.public_keys(self.relay)))
        key = keys[jwt.get_unverified_header(wake["receipt"])["kid"]]
        return jwt.decode(wake["receipt"], key, ["EdDSA"], {"verify_iat": False})

    def set_policy(self, **fields):
        self.as_owner(policy.put, parse(Policy, fields))

    def add_person(self, name):
        return self.caller(self.as_owner(people.add, name)[1])

    def add_agent(self, name="other", severity_floor=None):
        return self.caller(self.as_owner(tokens.add, name, severity_floor)[1])


@contextlib.asynccontextmanager
async def _running(relay):
    relay.store.announcements = bootstrap.announcements(relay)
    await relay.store.open(relay.signals.send)
    try:
        await relay.store.write(partial(bootstrap.prepare, relay))
        working = asyncio.create_task(workers.Workers(relay).run())
        yield
        relay.release_waiters()
        working.cancel()
        await asyncio.wait([working])
    finally:
        await relay.store.close()
