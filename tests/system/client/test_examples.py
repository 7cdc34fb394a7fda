"""The programs in examples/, on their real frameworks and a real server."""

import os

import pytest

from tests.support.commands import as_a_process
from tests.support.outside import ROOT, installed
from tests.support.steps import listed
from tests.support.waiting import eventually

# Importing a framework takes seconds, so one process runs the example twice.
TWICE = "import runpy, sys; [runpy.run_path(sys.argv[1], run_name='__main__') for _ in range(2)]"


@pytest.mark.parametrize(
    ("example", "shown", "approved", "rejected"),
    [
        ("langgraph_interrupt", "DROP COLUMN fax", "Migrated: ALTER TABLE", "Not migrated: ask Olive first"),
        (
            "openai_agents_approval",
            "A-1042",
            "The model was told: Refunded 250 euros",
            "The model was told: It was rejected",
        ),
    ],
)
def test_the_framework_goes_on_as_the_person_decided(sayso, tmp_path, example, shown, approved, rejected):
    program = [installed("examples/venv/bin/python"), "-c", TWICE]
    variables = os.environ | {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token}
    with as_a_process(tmp_path, ROOT / f"examples/{example}.py", program=program, env=variables) as running:
        for option in ("approve", "reject"):
            eventually(lambda: listed(sayso, status="open") or running.process.poll() is not None, 120)
            assert listed(sayso, status="open"), running.end().err
            wake = sayso.answer(listed(sayso, status="open")[0], option, note="ask Olive first")
            assert shown in str(wake["request"])
        ran = running.end()
    assert ran.status == 0, ran.err
    assert ran.out.startswith(approved)
    assert f"\n{rejected}" in ran.out
