"""Settings that are well formed, but that the server cannot start with."""

import pytest

from sayso.core.errors import CannotStart
from sayso.server.service import Service
from tests.support.waiting import free_socket


def test_a_port_that_is_taken_is_named():
    with free_socket() as taken, pytest.raises(CannotStart, match=r"SAYSO_PORT: .* already in use"):
        Service({"SAYSO_PORT": str(taken.getsockname()[1])})


def test_a_database_is_not_opened_without_its_key(sayso, start):
    sayso.stop()
    data = sayso.folder / "data"
    with pytest.raises(CannotStart, match="SAYSO_SECRET_KEY"):
        start(SAYSO_DATA_DIR=data, SAYSO_SECRET_KEY="another key, of thirty-two characters")
    (data / "secret.key").unlink()
    with pytest.raises(CannotStart, match=r"secret\.key is missing"):
        start(SAYSO_DATA_DIR=data)
