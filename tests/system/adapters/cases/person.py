"""Fixtures: the person, who answers through the server's API, and the log of the tools that ran."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

pytest.register_assert_rewrite("contract")


def eventually(check):
    deadline = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


class Person:
    def __init__(self, http, threads):
        self._http, self._threads, self._running = http, threads, None
        self._earlier = set()
        self._earlier = {wake["wake_id"] for wake in self.wakes()}

    def wakes(self, **search):
        """This test's wakes, the oldest first."""
        wakes = self._http.get("/api/wakes", params=search).raise_for_status().json()["wakes"]
        own = [wake for wake in wakes if wake["wake_id"] not in self._earlier]
        return sorted(own, key=lambda wake: wake["created_at"])

    def meanwhile(self, function, *args, **kwargs):
        self._running = self._threads.submit(function, *args, **kwargs)
        return self._running

    def sees(self, count=1):
        """The open wakes, once there are that many."""

        def enough():
            if self._running and self._running.done():
                raise AssertionError(f"The run ended with: {self._running.result()}")
            return len(wakes := self.wakes(status="open")) == count and wakes

        return eventually(enough)

    def answers(self, wake, option=None, **fields):
        reply = self._http.post(f"/api/wakes/{wake['wake_id']}/answer", json={"option_id": option, **fields})
        assert reply.is_success, reply.text

    def dismisses(self, wake):
        self._http.post(f"/api/wakes/{wake['wake_id']}/cancel").raise_for_status()

    def lets_hours_pass(self):
        (clock := Path(os.environ["TEST_CLOCK"])).touch()
        eventually(lambda: not clock.exists())


@pytest.fixture
def person():
    headers = {"authorization": f"Bearer {os.environ['TEST_OWNER_KEY']}"}
    with (
        httpx.Client(base_url=os.environ["SAYSO_URL"], headers=headers) as http,
        ThreadPoolExecutor() as threads,
    ):
        person = Person(http, threads)
        yield person
        for wake in person.wakes(status="open"):
            person.dismisses(wake)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ran").touch()


def record(*call):
    """In a file, as a tool may run in another process."""
    with open("ran", "a") as file:
        print(json.dumps(call), file=file)


def ran():
    return [tuple(json.loads(line)) for line in Path("ran").read_text().splitlines()]
