"""Programs and files that some tests need from outside the Python environment.

Where one is missing the test skips with the reason. In CI, which installs them all, that is a failure.
"""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"  # filled by the scripts in .ci/install/


def missing(what):
    if os.environ.get("SAYSO_TEST_NO_SKIPS"):
        pytest.fail(f"{what} is missing, and CI must install it")
    pytest.skip(f"{what} is missing; .ci/run installs it")


def program(name, *folders):
    """The path of a program: in the given folders, in any `.tools/*/bin`, or on PATH."""
    search_path = [*folders, *sorted(TOOLS.glob("*/bin")), *os.get_exec_path()]
    return shutil.which(name, path=os.pathsep.join(map(str, search_path))) or missing(f"The program {name}")


def installed(relative):
    """A file or folder under `.tools/`."""
    path = TOOLS / relative
    return path if path.exists() else missing(f".tools/{relative}")


def shared(relative):
    """A specification or data set that is kept beside the checkout, not in it."""
    path = ROOT.parent / "shared" / relative
    return path if path.exists() else pytest.skip(f"../shared/{relative} is not beside this checkout")
