"""A run is a round of wakes for each fault, which strikes in the middle of its round."""

import asyncio
import random
from contextlib import closing

from tests.system.operations.faults import audit, inject
from tests.system.operations.faults.workload import Outcome, Workload


async def run(site, faults, *, wakes, seed, at_once, in_chats, stall_timeout, go_on=lambda tally: True):
    """Returns the broken promises and a tally. The seed fixes who does what; the timing is the machine's.

    `in_chats` is the share of wakes that ring a chat. `stall_timeout` is in seconds without progress.
    `go_on` is asked after each round.
    """
    with closing(Workload(site, seed, in_chats)) as workload:
        rng = random.Random(seed)
        trouble = asyncio.create_task(
            inject.trouble(site.platforms.values(), random.Random(seed), workload.tally)
        )
        slots = asyncio.Semaphore(at_once)
        try:
            async with asyncio.timeout(stall_timeout) as progress, asyncio.TaskGroup() as tasks:
                for index, fault in enumerate(faults):
                    numbers = range(wakes * index // len(faults), wakes * (index + 1) // len(faults))
                    moment = numbers[int(len(numbers) * rng.uniform(0.4, 0.8))]
                    for number in numbers:
                        await slots.acquire()
                        progress.reschedule(asyncio.get_running_loop().time() + stall_timeout)
                        tasks.create_task(workload.run_wake(number)).add_done_callback(
                            lambda _: slots.release()
                        )
                        workload.tally["wakes"] += 1
                        if number == moment:
                            injecting = tasks.create_task(asyncio.to_thread(fault, site, rng))
                    await injecting
                    workload.tally[fault.__name__] += 1
                    if not go_on(workload.tally):
                        break
        except TimeoutError:
            unheard = [record.wake_id for record in workload.records if not record.told]
            return [f"the run stood still, and nobody heard the end of {unheard}"], workload.tally
        finally:
            trouble.cancel()
        return await _audit(site, workload, stall_timeout), workload.tally


async def _audit(site, workload, stall_timeout):
    keys, broken, outcomes, unread = audit.public_keys(site), [], {}, iter(workload.records)

    async def read_back():
        for record in unread:
            status, stored = await workload.fetch(record)
            outcomes[record.number] = Outcome.of(stored)
            broken.extend(audit.wake(record, status, stored, keys))
            if record.kind == "stall":
                found = await workload.fetch_conversation(record)
                broken.extend(audit.conversation(record, outcomes[record.number], *found))

    await asyncio.gather(*(read_back() for _ in range(16)))
    broken += audit.store(site, len(workload.records))
    broken += audit.chats(site, workload.records, outcomes, workload.tally, stall_timeout)
    if site.cluster:
        workload.tally["deadlocks that PostgreSQL broke"] = site.cluster.log.count("deadlock detected")
    return [*broken, *workload.errors, *audit.logs(site)]
