import pytest

from sayso.snapshots import limits
from tests.support.commands import run


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 600)


@pytest.fixture
def undo(capsys):
    """`sayso undo`, which must end with `status`. Returns all that it printed."""

    def undo(*args, status=0):
        ran = run(capsys, "undo", *args)
        assert ran.status == status, ran
        return ran.out + ran.err

    return undo
