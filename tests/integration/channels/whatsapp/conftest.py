import pytest

from tests.support.fakes.whatsapp import FakeWhatsApp


@pytest.fixture
def phone():
    with FakeWhatsApp() as fake:
        yield fake


@pytest.fixture
def sayso(phone, start):
    return start(phone)
