"""The fault run, in short. `benchmarks/faults.py` is the long one."""

import asyncio

import pytest

from tests.support.harness import ForkedServer
from tests.system.operations.faults import inject
from tests.system.operations.faults.run import run
from tests.system.operations.faults.site import site


@pytest.mark.timeout(600)
@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_nothing_acknowledged_is_lost_while_everything_fails(engine, request, tmp_path):
    cluster = request.getfixturevalue("cluster") if engine == "postgres" else None
    faults = [inject.kill, inject.crash_database, inject.kill] if cluster else [inject.kill] * 2
    with site(tmp_path, cluster, ForkedServer) as where:
        broken, tally = asyncio.run(
            run(where, faults, wakes=150, seed=7, at_once=24, in_chats=0.3, stall_timeout=120)
        )

    assert broken == []
    assert tally["wakes"] == 150
    happened = ["acts accepted", "acts too late", "connections failed", "forms", "stalls"]
    happened += ["notices shown in a chat", *(f"cards on {name}" for name in where.platforms)]
    assert [what for what in happened if not tally[what]] == []
