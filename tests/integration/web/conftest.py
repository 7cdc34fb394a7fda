import pytest

from tests.integration.web.steps import sign_in
from tests.support.browser import Devices, browsers
from tests.support.waiting import free_port


def pytest_generate_tests(metafunc):
    """A test's own `browsers` mark counts, or else its module's."""
    mark = metafunc.definition.get_closest_marker("browsers")
    if mark and "browser_name" in metafunc.fixturenames:
        metafunc.parametrize("browser_name", mark.args)


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture(scope="package")
def _browser():
    """Closed after this folder's tests, as Playwright holds the thread's event loop while it runs."""
    with browsers() as browser:
        yield browser


@pytest.fixture
def devices(_browser, browser_name):
    with Devices(_browser(browser_name)) as devices:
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
