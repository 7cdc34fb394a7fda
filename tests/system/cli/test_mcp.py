"""`sayso mcp` as a command. Its tools are tested with the door's, in `integration/protocols`."""

import os
import subprocess
import sys

from tests.support.steps import PLANTED


def test_beside_an_old_sdk_it_says_in_one_line_what_to_install(tmp_path):
    (tmp_path / "mcp-1.30.0.dist-info").mkdir()
    (tmp_path / "mcp-1.30.0.dist-info/METADATA").write_text("Name: mcp\nVersion: 1.30.0\n")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "sayso", "mcp"]
    ran = subprocess.run(command, env=environment, input="", capture_output=True, text=True)
    [line] = ran.stderr.splitlines()
    assert (ran.returncode, ran.stdout, "1.30.0" in line, "clients/python[mcp]" in line) == (
        1,
        "",
        True,
        True,
    )


def test_a_failure_is_logged_without_its_text():
    code = """
import logging, sys
from sayso.mcp.stdio import program, settings
program.run(settings.Settings(None, None))
logging.getLogger("mcp").error(sys.argv[1])
logging.getLogger("sayso.mcp.server").error("An MCP call failed", exc_info=KeyError(sys.argv[1]))
"""
    ran = subprocess.run([sys.executable, "-c", code, PLANTED], input="", capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("", "sayso: An MCP call failed\nKeyError\n")
