import pytest

from tests.support.fakes.slack import FakeSlack


@pytest.fixture
def slack(monkeypatch):
    monkeypatch.setattr("sayso.channels.slack.socket._SHORTEST_LIFE", 0.05)  # a reconnection waits this long
    with FakeSlack() as fake:
        yield fake
