"""What a person opens, and how long each takes."""

import statistics
import time
from collections.abc import Sequence
from contextlib import ExitStack

import httpx

from benchmarks.speed.servers import KEY, TOKEN, Server
from tests.integration.web.steps import enter

PAGES = {
    "the inbox page": "/",
    "the Agents page": "/agents",
    "a conversation's page": "/agents?id=0",
    "the History page": "/history",
    "the page of tokens": "/settings/tokens",
    "a search that finds many": "/history?q=orders",
    "a search that finds nothing": "/history?q=zebra",
}


def add_conversations(server: Server, count: int) -> None:
    with httpx.Client(base_url=server.url, headers={"authorization": f"Bearer {TOKEN}"}) as agent:
        for number in range(count):
            conversation = {"id": str(number), "host": "laptop", "cwd": f"/projects/{number}"}
            report = {"conversation": conversation, "state": "working", "last_message": "Running the tests."}
            agent.post("/api/conversations", json=report).raise_for_status()


def side_by_side(servers: Sequence[Server], count: int = 9) -> list[dict[str, float]]:
    """For each server, the median seconds of each page."""
    with ExitStack() as stack:
        browsers = [stack.enter_context(httpx.Client(base_url=each.url, timeout=120)) for each in servers]
        for browser in browsers:
            enter(browser, browser.post("/sign-in", data={"key": KEY}))
        return [{name: _median(each, path, count) for name, path in PAGES.items()} for each in browsers]


def _median(browser: httpx.Client, path: str, count: int) -> float:
    times = []
    for _ in range(count):
        began = time.perf_counter()
        browser.get(path).raise_for_status()
        times.append(time.perf_counter() - began)
    return statistics.median(times)
