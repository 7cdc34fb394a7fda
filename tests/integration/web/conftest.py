import pytest

from tests.integration.web.steps import sign_in
from tests.support.browser import Devices, chromium
from tests.support.waiting import free_port


@pytest.fixture(scope="package")
def _browser():
    """Closed after this folder's tests, as Playwright holds the thread's event loop while it runs."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def devices(_browser):
    with Devices(_browser) as devices:
        yield devices
    assert devices.faults == []


@pytest.fixture
def phone(devices, sayso):
    """The owner's phone, signed in."""
    return sign_in(devices.new(), sayso)


@pytest.fixture
def public(start):
    """Like `start`, at an address that a phone could open: plain HTTP, as on a home network."""

    def start_in_public(*fakes):
        port = free_port()
        return start(*fakes, SAYSO_PORT=port, SAYSO_PUBLIC_URL=f"http://sayso.test:{port}")

    return start_in_public
