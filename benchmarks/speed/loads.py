"""The work that a server is given. Agents use the first of `servers` in turn, and people the next."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.speed.caller import Caller
from benchmarks.speed.servers import Server

IN_FLIGHT = 32


class Busy(NamedTuple):
    cpu: float  # seconds a round trip
    rate: float  # round trips a second


class Crowded(NamedTuple):
    memory: float  # bytes a held wait
    idle: float  # share of a core
    median: float  # seconds from answer to agent
    p99: float


async def busy(servers: Sequence[Server], count: int, in_flight: int = IN_FLIGHT) -> Busy:
    """Round trips, each an ask, a wait and an answer."""

    async def in_turn(number: int) -> None:
        agent = await Caller.to(servers[number % len(servers)])
        person = await Caller.to(servers[(number + 1) % len(servers)])
        for _ in range(count // in_flight):
            wake_id = await agent.ask()
            agent.begin_waiting(wake_id)
            person.begin_answering(wake_id)
            await agent.decision()
            await person.decision()
        agent.close()
        person.close()

    cpu, began = _cpu(servers), time.perf_counter()
    await asyncio.gather(*map(in_turn, range(in_flight)))
    done = count - count % in_flight
    return Busy((_cpu(servers) - cpu) / done, done / (time.perf_counter() - began))


async def crowded(servers: Sequence[Server], waiting: int, answers: int = 2000, rest: float = 20) -> Crowded:
    """Many agents wait. After a rest, some are answered one by one, and another agent takes each place."""
    await busy(servers, 1000)
    memory = sum(server.memory for server in servers)
    agents = [await Caller.to(servers[number % len(servers)]) for number in range(waiting)]
    wake_ids = []
    for start in range(0, waiting, 100):
        wake_ids += await asyncio.gather(*map(_ask_and_wait, agents[start : start + 100]))
    await asyncio.sleep(3)
    memory, cpu = sum(server.memory for server in servers) - memory, _cpu(servers)
    await asyncio.sleep(rest)
    idle = (_cpu(servers) - cpu) / rest

    person, delays = await Caller.to(servers[0]), []
    for agent, wake_id in zip(agents[:answers], wake_ids, strict=False):
        began = time.perf_counter()
        person.begin_answering(wake_id)
        await agent.decision()
        delays.append(time.perf_counter() - began)
        await person.decision()
        await _ask_and_wait(agent)
        await asyncio.sleep(0.002)
    for caller in (person, *agents):
        caller.close()
    return Crowded(memory / waiting, idle, statistics.median(delays), statistics.quantiles(delays, n=100)[98])


async def side_by_side(servers: Sequence[Server], count: int = 1000) -> list[dict[str, float]]:
    """For each server, the median seconds of an ask, an answer and a look at an inbox of 20."""
    callers = [await Caller.to(server) for server in servers]
    times: list[dict[str, list[float]]] = [{"asking": [], "answering": [], "the inbox": []} for _ in servers]
    for caller in callers:
        for _ in range(19):
            await caller.ask()
    for _ in range(count):
        for caller, taken in zip(callers, times, strict=True):
            began = time.perf_counter()
            wake_id = await caller.ask()
            asked = time.perf_counter()
            await caller.read_inbox()
            looked = time.perf_counter()
            caller.begin_answering(wake_id)
            await caller.decision()
            taken["answering"].append(time.perf_counter() - looked)
            taken["asking"].append(asked - began)
            taken["the inbox"].append(looked - asked)
    for caller in callers:
        caller.close()
    return [{name: statistics.median(each) for name, each in taken.items()} for taken in times]


async def _ask_and_wait(agent: Caller) -> str:
    wake_id = await agent.ask()
    agent.begin_waiting(wake_id)
    return wake_id


def _cpu(servers: Sequence[Server]) -> float:
    return sum(server.cpu for server in servers)
