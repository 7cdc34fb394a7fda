"""Fixtures for the tests of any channel."""

import io
import random
from functools import cache

import pytest
from PIL import Image

from sayso.core.picture import data_url
from tests.support.waiting import eventually


@pytest.fixture
def fake(request):
    """The platform that the test names in an indirect parameter."""
    with request.param() as platform:
        yield platform


@pytest.fixture
def after_retries():
    """Like `eventually`, while Sayso's clock runs through its back-off."""

    def wait(sayso, check):
        def check_or_advance():
            if not (result := check()):
                sayso.advance(2)
            return result

        return eventually(check_or_advance)

    return wait


@pytest.fixture(scope="session")
def screenshot():
    """Make a picture of noise, which no encoder can shrink, as a `data:` URL."""

    @cache
    def make(width=320, height=200):
        saved = io.BytesIO()
        noise = random.Random(0).randbytes(3 * width * height)
        Image.frombytes("RGB", (width, height), noise).save(saved, "PNG", compress_level=0)
        return data_url(saved.getvalue(), "image/png")

    return make
