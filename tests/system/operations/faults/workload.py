"""Agents who ask and wait, and people who answer. Each notes what it was told, and retries on any replica."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

import aiohttp
import httpx

_HOLD = 60  # seconds for one wait
_MISSED = 40  # a wait that still says "open" this long after the end was never woken


class Outcome(NamedTuple):
    status: str
    decision: str | None
    note: str | None
    receipt: str | None

    @classmethod
    def of(cls, wake):
        return cls(*map(wake.get, cls._fields))


@dataclass
class WakeRecord:
    """All that anyone was told about one wake."""

    number: int
    wake_id: str | None = None
    accepted: list[tuple] = field(default_factory=list)  # (status, decision, note) of each act that got 200
    told: set[Outcome] = field(default_factory=set)  # to waiters, winners and latecomers
    missed: bool = False


class Workload:
    def __init__(self, site, http, seed, in_chats):
        self._site, self._http, self._seed, self._in_chats = site, http, seed, in_chats
        self._balancer = random.Random(seed)
        self._cards = {name: {} for name in site.platforms}
        self._read = Counter()  # messages, on each platform
        self.records = []
        self.tally = Counter()

    async def run_wake(self, number):
        """One wake, from the ask until everyone concerned has been told its end."""
        rng, record = random.Random(f"{self._seed} {number}"), WakeRecord(number)
        self.records.append(record)
        chat = rng.choice([*self._site.platforms, "everywhere"]) if rng.random() < self._in_chats else None
        hurried = rng.random() < 0.05
        ask = {
            "question": f"Question {number}?",
            "options": [f"yes-{number}", f"no-{number}"],
            "domain": chat,
            "timeout_seconds": 1 if hurried else None,
            "wait_seconds": 0,
        }
        _, wake = await self._call("POST", "/api/wake", json=ask, headers={"idempotency-key": str(number)})
        record.wake_id = wake["wake_id"]

        others = [self._wait(record) for _ in range(rng.choice([1, 1, 1, 2]))]
        taps, slowest = chat and rng.random() < 0.8, 1.2 if chat or hurried else 0.1
        if taps:
            others.append(self._tap(record, chat, rng.choice(ask["options"])))
        if not (taps or hurried) or rng.random() < 0.3:
            for person in range(rng.choice([1, 1, 1, 2, 3])):
                answer = {"option_id": rng.choice(ask["options"]), "note": f"person {person}"}
                others.append(self._answer(record, answer, rng.uniform(0, slowest)))
        if rng.random() < 0.05:
            others.append(self._cancel(record, rng.uniform(0, slowest)))
        await asyncio.gather(*others)

    async def fetch(self, record):
        return await self._call("GET", f"/api/wakes/{record.wake_id}", as_person=True, expected=(200, 404))

    async def _wait(self, record):
        still_open_at = 0
        while True:
            _, wake = await self._call("GET", f"/api/wakes/{record.wake_id}/wait?timeoutSec={_HOLD}")
            if wake["receipt"]:
                break
            still_open_at = time.time()
        record.told.add(Outcome.of(wake))
        record.missed |= still_open_at - datetime.fromisoformat(wake["decided_at"]).timestamp() > _MISSED
        self.tally["waits"] += 1

    async def _answer(self, record, answer, after):
        await asyncio.sleep(after)
        path = f"/api/wakes/{record.wake_id}/answer"
        reply = await self._call("POST", path, json=answer, as_person=True, expected=(200, 409))
        self._note(record, *reply, ("resolved", answer["option_id"], answer["note"]))

    async def _cancel(self, record, after):
        await asyncio.sleep(after)
        reply = await self._call("POST", f"/api/wakes/{record.wake_id}/cancel", expected=(200, 409))
        self._note(record, *reply, ("cancelled", None, None))

    def _note(self, record, status, wake, meant):
        record.told.add(Outcome.of(wake))
        if status == 200:
            record.accepted.append(meant)
        self.tally["acts accepted" if status == 200 else "acts too late"] += 1

    async def _tap(self, record, chat, label):
        """Telegram keeps a tap until it is confirmed, so one must be enough. On Slack it is repeated.

        On Discord the person reads the card and answers by the API, as restarts ration its gateway logins.
        """
        platform = self._site.platforms["telegram" if chat == "everywhere" else chat]
        while not (card := self._card(platform, record)) and not record.told:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        data = card and next((data for shown, data in card.buttons.items() if label in shown), None)
        if not data:
            return
        if chat == "discord":
            await self._answer(record, {"option_id": label, "note": "seen on Discord"}, 0)
            return
        self.tally["taps"] += 1
        while not record.told:
            platform.sayso_url = self._balancer.choice(self._site.replicas).url
            with suppress(httpx.HTTPError):
                await asyncio.to_thread(platform.press, card, data, platform.owner)
            if platform.name == "telegram":
                return
            await asyncio.sleep(0.5)

    def _card(self, platform, record):
        cards = self._cards[platform.name]
        for message in platform.messages[self._read[platform.name] :]:
            self._read[platform.name] += 1
            cards |= {data.partition(":")[0]: message for data in message.buttons.values()}
        return cards.get(record.wake_id)

    async def _call(self, method, path, *, as_person=False, expected=(200,), headers=(), json=None):
        while True:
            replica = self._balancer.choice(self._site.replicas)
            sent = {"authorization": f"Bearer {replica.key if as_person else replica.token}", **dict(headers)}
            try:
                async with self._http.request(method, replica.url + path, json=json, headers=sent) as reply:
                    if reply.status != 503:
                        assert reply.status in expected, (
                            f"{method} {path}: {reply.status} {await reply.text()}"
                        )
                        return reply.status, await reply.json()
                self.tally["503s"] += 1
            except aiohttp.ClientError:
                self.tally["connections failed"] += 1
            await asyncio.sleep(self._balancer.uniform(0, 0.5))
