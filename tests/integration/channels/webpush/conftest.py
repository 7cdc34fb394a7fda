import pytest

from tests.integration.web.steps import signed_in_client
from tests.support.ringing import turn_on


@pytest.fixture
def sayso(start, push_service):
    return start(push_service)


@pytest.fixture
def browser(sayso):
    return signed_in_client(sayso)


@pytest.fixture
def phone(browser, push_service):
    """The subscription of the owner's browser."""
    return turn_on(browser, push_service)
