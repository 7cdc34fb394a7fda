"""A run is a round of wakes for each fault, which strikes in the middle of its round."""

import asyncio
import random

import aiohttp

from tests.system.operations.faults import audit, havoc
from tests.system.operations.faults.crowd import Crowd, Outcome


async def run(site, faults, *, wakes, seed, at_once, in_chats, patience, go_on=lambda tally: True):
    """Returns the broken promises and a tally. The seed fixes who does what; the timing is the machine's.

    `in_chats` is the share of wakes that ring a chat. `patience` is the seconds allowed without progress.
    `go_on` is asked after each round.
    """
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        crowd, dice = Crowd(site, http, seed, in_chats), random.Random(seed)
        trouble = asyncio.create_task(
            havoc.trouble(site.platforms.values(), random.Random(seed), crowd.tally)
        )
        room = asyncio.Semaphore(at_once)
        try:
            async with asyncio.timeout(patience) as progress, asyncio.TaskGroup() as tasks:
                for index, fault in enumerate(faults):
                    numbers = range(wakes * index // len(faults), wakes * (index + 1) // len(faults))
                    moment = numbers[int(len(numbers) * dice.uniform(0.4, 0.8))]
                    for number in numbers:
                        await room.acquire()
                        progress.reschedule(asyncio.get_running_loop().time() + patience)
                        tasks.create_task(crowd.live(number)).add_done_callback(lambda _: room.release())
                        crowd.tally["wakes"] += 1
                        if number == moment:
                            striking = tasks.create_task(asyncio.to_thread(fault, site, dice))
                    await striking
                    crowd.tally[fault.__name__] += 1
                    if not go_on(crowd.tally):
                        break
        except TimeoutError:
            unheard = [story.wake_id for story in crowd.stories if not story.told]
            return [f"the run stood still, and nobody heard the end of {unheard}"], crowd.tally
        finally:
            trouble.cancel()
        return await _audit(site, crowd, patience), crowd.tally


async def _audit(site, crowd, patience):
    keys, broken, outcomes, unread = audit.public_keys(site), [], {}, iter(crowd.stories)

    async def read_back():
        for story in unread:
            status, stored = await crowd.fetch(story)
            outcomes[story.number] = Outcome.of(stored)
            broken.extend(audit.wake(story, status, stored, keys))

    await asyncio.gather(*(read_back() for _ in range(16)))
    broken += audit.store(site, len(crowd.stories))
    broken += audit.chats(site, outcomes, crowd.tally, patience)
    return [*broken, *audit.logs(site)]
