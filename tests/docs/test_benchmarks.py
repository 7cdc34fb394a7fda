"""The benchmarks use the source's internals and the tests' helpers, so a move can break them unseen."""

import re
import subprocess
import sys

import pytest

from tests.support.outside import ROOT

MANUAL = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
COMMANDS = sorted(set(re.findall(r"python ((?:-m )?benchmarks[\w./]+)", MANUAL)))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_benchmark_starts_as_the_manual_shows(command):
    arguments = [sys.executable, *command.split(), "--help"]
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stdout.startswith("usage:"), done.stderr
