import pytest

from sayso.core.errors import CannotStart


def test_a_second_server_on_the_same_database_is_refused(sayso, start):
    with pytest.raises(CannotStart, match="Another Sayso server is using"):
        start(SAYSO_DATA_DIR=sayso.folder / "data")
