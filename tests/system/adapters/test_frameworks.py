"""The adapters, on their real frameworks and a real server.

The frameworks live in an environment of their own, so a second pytest runs the tests in `cases/` there.
"""

import os
import subprocess
import sys

import pytest

from tests.support.commands import as_a_process
from tests.support.outside import ROOT, installed
from tests.support.waiting import eventually

CASES = ROOT / "tests/system/adapters/cases"


@pytest.mark.parametrize("framework", ["langchain", "pydantic_ai", "openai_agents"])
def test_an_adapter_passes_its_cases(sayso, tmp_path, framework):
    clock = tmp_path / "let-hours-pass"
    variables = {name: value for name, value in os.environ.items() if name in ("HOME", "PATH")} | {
        "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(CASES)]),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "OPENAI_AGENTS_DISABLE_TRACING": "1",  # the others send nothing unless a variable says so
        "SSL_CERT_DIR": os.environ["SSL_CERT_DIR"],
        "SAYSO_URL": sayso.url,
        "SAYSO_TOKEN": sayso.token,
        "TEST_OWNER_KEY": sayso.key,
        "TEST_CLOCK": str(clock),
    }
    program = [installed("frameworks/venv/bin/python"), "-m", "pytest", "-c", CASES / "pytest.ini"]
    options = ["--basetemp", tmp_path / "cases", CASES / f"with_{framework}.py"]
    with as_a_process(tmp_path, *options, program=program, env=variables) as running:
        while (
            eventually(lambda: clock.exists() or running.process.poll() is not None, 170) and clock.exists()
        ):
            sayso.advance(5 * 3600)
            clock.unlink()
        ran = running.end()
    assert ran.status == 0, ran.out + ran.err


@pytest.mark.parametrize("name", ["langchain", "langgraph", "pydantic_ai", "openai_agents"])
def test_an_adapter_without_its_framework_says_what_to_install(name):
    ran = subprocess.run(
        [sys.executable, "-c", f"import sayso.adapters.{name}"], capture_output=True, text=True
    )
    assert f"pip install --upgrade {name.replace('_', '-')} " in ran.stderr.splitlines()[-1]
