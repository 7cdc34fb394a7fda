"""The programs in examples/, on their real frameworks and a real server."""

import os

import pytest

from tests.integration.client.commands import as_a_process
from tests.support.outside import ROOT, installed
from tests.support.steps import listed
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("example", "shown", "option", "printed"),
    [
        ("langgraph_interrupt", "DROP COLUMN fax", "approve", "Migrated: ALTER TABLE"),
        ("langgraph_interrupt", "DROP COLUMN fax", "reject", "Not migrated: ask Olive first"),
        ("openai_agents_approval", "A-1042", "approve", "The model was told: Refunded 250 euros"),
        ("openai_agents_approval", "A-1042", "reject", "The model was told: It was rejected"),
    ],
)
def test_the_framework_goes_on_as_the_person_decided(sayso, tmp_path, example, shown, option, printed):
    python = installed("examples/venv/bin/python")
    variables = os.environ | {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token}
    with as_a_process(tmp_path, ROOT / f"examples/{example}.py", program=[python], env=variables) as running:
        eventually(lambda: listed(sayso) or running.process.poll() is not None, timeout=120)
        assert listed(sayso), running.end().err
        wake = sayso.answer(listed(sayso)[0], option, note="ask Olive first")
        ran = running.end()
    assert shown in wake["request"]["context_summary"]
    assert (ran.status, ran.out[: len(printed)]) == (0, printed), ran.err
