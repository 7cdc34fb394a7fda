import pytest

from tests.support.fakes.telegram import FakeTelegram


@pytest.fixture
def group():
    """A group in which only the owner is listed."""
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def bot():
    """A bot with no chat in the settings."""
    with FakeTelegram(None) as fake:
        yield fake
