import httpx
import pytest

from sayso.client import operations, wire
from sayso.client.testing import FakePerson


class Stopwatch:
    """Stands in for the `time` module, so that a pause takes no time."""

    def __init__(self, start):
        self.start, self.elapsed = start, 0.0

    def monotonic(self):
        return self.elapsed

    def time(self):
        return self.start + self.elapsed

    def sleep(self, seconds):
        self.elapsed += seconds


@pytest.fixture
def stopwatch(monkeypatch):
    watch = Stopwatch(wire.time.time())
    monkeypatch.setattr(wire, "time", watch)
    monkeypatch.setattr(operations, "time", watch)
    return watch


@pytest.fixture
def person():
    with FakePerson() as person:
        yield person


@pytest.fixture
def intercept(person):
    """Puts `middle(request, forward)` between the client and the fake person."""

    def install(middle):
        forward = wire.transport.handle_request
        wire.transport = httpx.MockTransport(lambda request: middle(request, forward))

    return install
