"""Agents who ask and wait, and people who answer. Each notes what it was told, and retries on any replica."""

import asyncio
import json
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple

import httpx

from tests.support.kinds import FORM
from tests.system.operations.faults.connections import Connections

KINDS = {"question": 70, "form": 10, "notice": 10, "stall": 10}  # in a hundred wakes
_HOLD = 60  # seconds for one wait
_MISSED = 40  # a wait that still says "open" this long after the end was never woken


class Outcome(NamedTuple):
    status: str
    decision: str | None = None
    note: str | None = None
    values: str | None = None  # a form's, as JSON
    reply: str | None = None
    receipt: str | None = None

    @classmethod
    def of(cls, wake):
        reply = wake.get("answer") if wake.get("decision") == "reply" else None
        given = map(wake.get, ("status", "decision", "note"))
        return cls(*given, _as_text(wake.get("values")), reply, wake.get("receipt"))

    @property
    def unsigned(self):
        return self._replace(receipt=None)


@dataclass(slots=True)
class WakeRecord:
    """All that anyone was told about one wake."""

    number: int
    kind: str  # one of `KINDS`
    chat: str | None  # a platform's name, or `everywhere`
    wake_id: str | None = None
    accepted: list[Outcome] = field(default_factory=list)  # what each act that got 200 meant
    told: set[Outcome] = field(default_factory=set)  # to waiters, winners and latecomers
    missed: bool = False
    # For a stall, of its conversation:
    states: list[str] = field(default_factory=list)  # each that was acknowledged
    stopped: bool = False  # a person's stop was acknowledged
    told_to_stop: bool = False  # and what its hook heard afterwards

    @property
    def text(self):
        return f"Notice {self.number}." if self.kind == "notice" else f"Question {self.number}?"

    @property
    def conversation(self):
        return f"conversation-{self.number}"

    @property
    def last_message(self):
        return f"Report {len(self.states)} of {self.number}"


def _as_text(values):
    return json.dumps(values, sort_keys=True) if values else None


class Workload:
    def __init__(self, site, seed, in_chats):
        self._site, self._seed, self._in_chats = site, seed, in_chats
        self._connections = [Connections(replica) for replica in site.replicas]
        self._balancer = random.Random(seed)
        self._cards = {name: {} for name in site.platforms}
        self._read = Counter()  # messages, on each platform
        self.records = []
        self.errors = []  # the run goes on, so that one does not hide whatever else it would find
        self.tally = Counter()

    async def run_wake(self, number):
        """One wake, from the ask until everyone concerned has been told its end."""
        rng = random.Random(self._seed << 32 | number)
        chat = rng.choice([*self._site.platforms, "everywhere"]) if rng.random() < self._in_chats else None
        record = WakeRecord(number, rng.choices(list(KINDS), KINDS.values())[0], chat)
        self.records.append(record)
        await getattr(self, f"_run_{record.kind}")(record, rng)
        self.tally[f"{record.kind}s"] += 1

    async def fetch(self, record):
        return await self._call("GET", f"/api/wakes/{record.wake_id}", as_person=True, expected=(200, 404))

    async def fetch_conversation(self, record):
        path = f"/api/conversations/{record.conversation}"
        return await self._call("GET", path, as_person=True, expected=(200, 404))

    def close(self):
        for each in self._connections:
            each.close()

    async def _run_question(self, record, rng):
        options = [f"yes-{record.number}", f"no-{record.number}"]

        def choose(person):
            answer = {"option_id": rng.choice(options), "note": person}
            return answer, Outcome("resolved", answer["option_id"], person)

        await self._ask_and_answer(record, rng, {"options": options}, choose)

    async def _run_form(self, record, rng):
        def fill_in(person):
            values = {"name": f"Release {rng.randrange(10**6)}", "replicas": rng.randint(1, 9)}
            values |= {"regions": [rng.choice(["eu", "us"]), "asia"], "announce": rng.random() < 0.5}
            return {"values": values, "note": person}, Outcome("resolved", "submit", person, _as_text(values))

        await self._ask_and_answer(record, rng, {"form": FORM}, fill_in)

    async def _run_notice(self, record, rng):
        notice = {"text": record.text, "agent_name": f"reporter {record.number % 20}"}
        record.told.add(Outcome.of(await self._ask(record, "/api/notify", notice)))

    async def _run_stall(self, record, rng):
        """A conversation works, ends its turn, gets a reply or is stopped, and reports again."""

        def reply(person):
            text = f"Go on, says {person} to {record.number}"
            return {"text": text}, Outcome("resolved", "reply", reply=text)

        ask = {"text": True, "conversation": {"id": record.conversation}, "stall": {"kind": "turn"}}
        stop = [partial(self._stop, record, rng.uniform(0, 0.1))] if rng.random() < 0.2 else []
        await self._report(record, "working")
        await self._ask_and_answer(record, rng, ask, reply, stop)
        record.told_to_stop = (await self._report(record, rng.choice(["idle", "failed"])))["stop"]
        if rng.random() < 0.3:
            await self._report(record, "ended")

    async def _ask(self, record, path, body):
        _, wake = await self._call("POST", path, body | {"domain": record.chat}, once=str(record.number))
        record.wake_id = wake["wake_id"]
        return wake

    async def _ask_and_answer(self, record, rng, ask, answer_of, more=()):
        """`answer_of` gives a person's answer, and the outcome that it means."""
        hurried = rng.random() < 0.05
        ask |= {"question": record.text, "timeout_seconds": 1 if hurried else None, "wait_seconds": 0}
        await self._ask(record, "/api/wake", ask)

        others = [self._wait(record) for _ in range(rng.choice([1, 1, 1, 2]))] + [act() for act in more]
        in_chat, slowest = record.chat and rng.random() < 0.8, 1.2 if record.chat or hurried else 0.1
        if in_chat:
            others.append(self._answer_in_chat(record, *answer_of("a reader of the chat")))
        if not (in_chat or hurried) or rng.random() < 0.3:
            for person in range(rng.choice([1, 1, 1, 2, 3])):
                others.append(self._answer(record, *answer_of(f"person {person}"), rng.uniform(0, slowest)))
        if rng.random() < 0.05:
            others.append(self._cancel(record, rng.uniform(0, slowest)))
        await asyncio.gather(*others)

    async def _report(self, record, state):
        record.states.append(state)
        update = {"conversation": {"id": record.conversation}, "state": state}
        update["last_message"] = record.last_message
        return (await self._call("POST", "/api/conversations", update))[1]

    async def _stop(self, record, after):
        await asyncio.sleep(after)
        await self._call("POST", f"/api/conversations/{record.conversation}/stop", as_person=True)
        record.stopped = True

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

    async def _answer(self, record, answer, meant, after=0):
        await asyncio.sleep(after)
        path = f"/api/wakes/{record.wake_id}/answer"
        reply = await self._call("POST", path, answer, as_person=True, expected=(200, 409))
        self._note(record, *reply, meant)

    async def _cancel(self, record, after):
        await asyncio.sleep(after)
        reply = await self._call("POST", f"/api/wakes/{record.wake_id}/cancel", expected=(200, 409))
        self._note(record, *reply, Outcome("cancelled"))

    def _note(self, record, status, wake, meant):
        record.told.add(Outcome.of(wake))
        if status == 200:
            record.accepted.append(meant)
        self.tally["acts accepted" if status == 200 else "acts too late"] += 1

    async def _answer_in_chat(self, record, answer, meant):
        """Telegram keeps a tap until it is confirmed, so one must be enough. On Slack it is repeated.

        A form or a stall is read in the chat and answered by the API. So is anything on Discord, as restarts
        ration its gateway logins.
        """
        platform = self._site.platforms["telegram" if record.chat == "everywhere" else record.chat]
        while not (card := self._card(platform, record)) and not record.told:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        if not (buttons := card and card.buttons):
            return
        if record.kind != "question" or record.chat == "discord":
            await self._answer(record, answer, meant)
            return
        data = next(data for shown, data in buttons.items() if meant.decision in shown)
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

    async def _call(self, method, path, content=None, *, as_person=False, expected=(200,), once=None):
        while True:
            to = self._balancer.choice(self._connections)
            credential = to.replica.key if as_person else to.replica.token
            try:
                status, body = await to.call(method, path, credential, content, once)
                if status < 500:
                    assert status in expected, f"{method} {path}: {status} {body}"
                    return status, json.loads(body)
                self.tally[f"{status}s"] += 1
                if status != 503:
                    self.errors.append(f"{method} {path} was answered with {status}")
            except (OSError, EOFError):
                self.tally["connections failed"] += 1
            await asyncio.sleep(self._balancer.uniform(0, 0.5))
