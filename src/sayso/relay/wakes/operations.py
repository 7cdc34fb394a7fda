"""The operations on a wake, which every door and page calls."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from functools import partial

from sayso.core import flood, ids, lifecycle, limits
from sayso.core.answer import Answer
from sayso.core.ask import Ask
from sayso.core.errors import Invalid, Overdue
from sayso.core.report import Report, without_answer
from sayso.core.wake import Status
from sayso.relay.access import Agent, Caller, Guest, PersonCaller
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import answering, asking, reports, save, tracking, waiting
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import people, wakes
from sayso.store.sql import Transaction

_Action = Callable[[Transaction, WakeState], WakeState]

_SMALL_ASK = 2_000  # characters; a larger ask is scrubbed on a thread


class Relay(Context):
    """A caller of None is one without a token, who may follow a wake by its id."""

    async def ask(
        self,
        agent: Agent,
        ask: Ask,
        asker: Asker,
        *,
        waits: bool = False,
        key: str | None = None,
        thread: str | None = None,
    ) -> Report:
        """Store a wake and report it. `waits` says that `wait` is called next. `key` is for idempotency."""
        if len(key or "") > limits.TAG or len(thread or "") > limits.TAG:
            raise Invalid(f"The idempotency key or conversation id is over {limits.TAG:,} characters.")
        token = agent.token_id or agent.workspace_id
        conversation_id = ask.conversation.id if ask.conversation else None
        source = flood.source_of(token, conversation_id, ask.agent_name or agent.name)
        self.asks.spend(token, source, self.clock.now())
        if ask.image or ask.size > _SMALL_ASK:
            prepared = await asyncio.to_thread(asking.prepare, self, agent, ask, key, thread)
        else:
            prepared = asking.prepare(self, agent, ask, key, thread)
        find_or_create = partial(asking.find_or_create, self, ask=prepared, asker=asker)
        if not (prepared.joins and prepared.request.is_a_gate):
            state = await self.store.write(partial(find_or_create, taken=()))
            return await reports.report_to(self, agent, state, asker)
        async with self.waiters.lock_for(prepared.digest):
            equal = await self.store.read(lambda tx: wakes.joinable(tx, prepared.digest))
            taken = [wake.id for wake in equal if self.waiters.has_another(wake.id, asker)]
            state = await self.store.write(partial(find_or_create, taken=taken))
            if state.wake.is_open and (waits or asker.stays):
                self.waiters.expect_return(state.wake.id, asker)
        return await reports.report_to(self, agent, state, asker)

    async def get(self, caller: Caller | None, wake_id: str, asker: Asker) -> Report:
        return await self.wait(caller, wake_id, 0, asker)

    async def peek(self, caller: Caller | None, wake_id: str) -> WakeState:
        """The wake as it is stored. Nothing is collected."""
        return await waiting.peek(self, caller, wake_id)

    async def wait(self, caller: Caller | None, wake_id: str, seconds: float, asker: Asker) -> Report:
        """The wake when it ends or becomes paused, when the time is up, or when the server stops."""

        def has_paused(first: WakeState, latest: WakeState) -> bool:
            return latest.wake.status is Status.PAUSED and first.wake.status is not Status.PAUSED

        return await waiting.until(self, caller, wake_id, asker, time.monotonic() + seconds, has_paused)

    async def watch(self, caller: Caller, wake_id: str, asker: Asker) -> AsyncGenerator[Report]:
        """The wake now and at each change, until it ends or the server stops."""

        def has_changed(_: WakeState, latest: WakeState) -> bool:
            return reports.for_person(self, latest) != told.model_copy(update={"replaces": None})

        told = await self.get(caller, wake_id, asker)
        yield told
        while told.is_open and not self.closing:
            deadline = time.monotonic() + limits.HOUR
            told = await waiting.until(self, caller, told.wake_id, asker, deadline, has_changed)
            yield told

    async def answer(self, person: PersonCaller | Guest, wake_id: str, answer: Answer) -> Report:
        """Raises `TooLate` if the wake had ended, as do `ack` and `cancel`."""
        if isinstance(person, Guest):
            answering.must_not_grant(answer)

        def decide(tx: Transaction, locked: WakeState) -> WakeState:
            return answering.decide(self, tx, locked, person.actor, answer, self.clock.now())

        while True:
            try:
                return await self._act(person, wake_id, decide)
            except Overdue:  # retry until the chats are read and the wake has its outcome
                await asyncio.sleep(0.2)

    async def ack(self, person: PersonCaller | Guest, wake_id: str) -> Report:
        return await self._act(person, wake_id, partial(answering.acknowledge, self, by=person.actor))

    async def cancel(
        self, caller: Caller, wake_id: str, asker: Asker | None = None, note: str | None = None
    ) -> Report:
        """Withdraw or dismiss a wake. An asker who was given a successor withdraws that, by either id."""

        def withdraw(tx: Transaction, locked: WakeState) -> WakeState:
            by = None if isinstance(caller, Agent) else caller.actor
            return save.apply(
                self, tx, locked, lifecycle.cancel(locked.wake, by, self.clock.now(), note=note)
            )

        if not isinstance(caller, Agent):
            return await self._act(caller, wake_id, withdraw)
        asker = asker or Asker()
        wake, deliveries = await self.peek(caller, wake_id)
        while wake.successor and wake.went_to_another(asker.id):
            wake, deliveries = await self.peek(caller, wake.successor)
        if wake.request.tells_of_a_stall:
            return reports.for_person(
                self, await self.store.write(partial(tracking.withdraw_one, self, wake.id))
            )
        if wake.went_to_another(asker.id):  # reporting it normally would make a successor
            raise reports.TooLate(without_answer(reports.for_person(self, WakeState(wake, deliveries))))
        told = await self._act(caller, wake.id, withdraw, asker)
        return told if wake.id == wake_id else told.model_copy(update={"replaces": wake_id})

    async def use(self, agent: Agent, wake_id: str, asker: Asker) -> None:
        """Raises `Conflict` if another asker has used the wake's answer."""

        def work(tx: Transaction) -> None:
            locked = self._lock(tx, agent, wake_id)
            save.apply(self, tx, locked, lifecycle.use(locked.wake, asker.id))

        await self.store.write(work)

    def _lock(self, tx: Transaction, caller: Caller, wake_id: str) -> WakeState:
        locked = save.lock(self, tx, wake_id) if ids.is_wake_id(wake_id) else None
        return save.if_visible(self, caller, locked)

    async def _act(self, caller: Caller, wake_id: str, act: _Action, asker: Asker | None = None) -> Report:
        def work(tx: Transaction) -> tuple[WakeState, bool]:
            if isinstance(caller, PersonCaller):
                tx.ahead(people.get, caller.person.id)
            save.expect_ending(tx, wake_id)
            locked = self._lock(tx, caller, wake_id)
            return (act(tx, locked), True) if locked.wake.is_open else (locked, False)

        state, in_time = await self.store.write(work)
        report = (
            await reports.report_to(self, caller, state, asker) if asker else reports.for_person(self, state)
        )
        if not in_time:
            raise reports.TooLate(report)
        return report
