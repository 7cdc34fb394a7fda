import pytest

from tests.support.fakes.discord import FakeDiscord


@pytest.fixture
def discord():
    with FakeDiscord() as fake:
        yield fake
