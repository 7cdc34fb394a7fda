"""The faults. Each returns once what it broke has been started again."""

import asyncio
import signal
import time


def kill(site, dice):
    replica = dice.choice(site.replicas)
    replica.kill()
    replica.start()


def terminate(site, dice):
    replica = dice.choice(site.replicas)
    assert replica.terminate() == 0, replica.log
    replica.start()


def freeze(site, dice):
    """For long enough to lose its locks, and then it carries on where it was."""
    process = dice.choice(site.replicas).process
    process.send_signal(signal.SIGSTOP)
    time.sleep(8)
    process.send_signal(signal.SIGCONT)


def crash_database(site, dice):
    site.cluster.crash()
    time.sleep(dice.uniform(0, 2))
    site.cluster.start()


def restart_database(site, dice):
    site.cluster.stop()
    site.cluster.start()


async def trouble(platforms, dice, tally):
    """Until cancelled, platforms fail, stall and answer 429."""
    try:
        while True:
            for platform in platforms:
                platform.stall = dice.choice([0] * 9 + [0.7])
                if not platform.failures and dice.random() < 0.15:
                    platform.failures += dice.choices([429, 500, 502], k=dice.choice([1, 1, 2]))
                    tally["bouts of platform errors"] += 1
            await asyncio.sleep(1)
    finally:
        for platform in platforms:
            platform.stall = 0
