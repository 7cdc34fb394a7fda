import pytest

from tests.support import steps


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


@pytest.fixture(params=[steps.later, steps.down_for], ids=["running", "across a restart"])
def time_passes(request):
    """`time_passes(sayso, seconds)`, once with the server up and once with it down."""
    return request.param
