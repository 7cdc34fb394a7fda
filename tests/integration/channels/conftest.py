"""Fixtures for the tests of any channel."""

import io
import random

import pytest
from PIL import Image

from sayso.core.picture import data_url
from tests.support.waiting import eventually


@pytest.fixture
def after_retries():
    """Like `eventually`, while Sayso's clock runs through its back-off."""

    def wait(sayso, check):
        return eventually(lambda: check() or (sayso.advance(2) and False))

    return wait


@pytest.fixture
def screenshot():
    """Make a picture of noise, which no encoder can shrink, as a `data:` URL."""

    def make(width=320, height=200):
        saved = io.BytesIO()
        noise = random.Random(0).randbytes(3 * width * height)
        Image.frombytes("RGB", (width, height), noise).save(saved, "PNG", compress_level=0)
        return data_url(saved.getvalue(), "image/png")

    return make
