"""The faults. Each returns once what it broke has been started again."""

import asyncio
import signal
import time


def kill(site, rng):
    replica = rng.choice(site.replicas)
    replica.kill()
    replica.start()


def terminate(site, rng):
    replica = rng.choice(site.replicas)
    assert replica.terminate() == 0, replica.log
    replica.start()


def freeze(site, rng):
    """For long enough to lose its locks, and then it carries on where it was."""
    process = rng.choice(site.replicas).process
    process.send_signal(signal.SIGSTOP)
    time.sleep(8)
    process.send_signal(signal.SIGCONT)


def crash_database(site, rng):
    site.cluster.crash()
    time.sleep(rng.uniform(0, 2))
    site.cluster.start()


def restart_database(site, rng):
    site.cluster.stop()
    site.cluster.start()


async def trouble(platforms, rng, tally):
    """Until cancelled, platforms fail, stall, answer 429 and lose their replies."""
    try:
        while True:
            for platform in platforms:
                platform.stall = rng.choice([0] * 9 + [0.7])
                if not platform.failures and rng.random() < 0.15:
                    platform.failures += rng.choices([429, 500, 502], k=rng.choice([1, 1, 2]))
                    tally["bouts of platform errors"] += 1
                if not platform.lose_replies and rng.random() < 0.02:
                    platform.lose_replies = 1
                    tally[f"replies lost, on {platform.name}"] += 1
            await asyncio.sleep(1)
    finally:
        for platform in platforms:
            platform.stall = platform.lose_replies = 0
            platform.failures.clear()
