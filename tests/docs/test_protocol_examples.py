"""The examples on the MCP and A2A pages, run as they stand."""

import asyncio
import json
import os
import re
import subprocess

from tests.integration.protocols.steps import open_wakes
from tests.support.outside import ROOT, program
from tests.support.waiting import meanwhile


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_mcp_example_is_approved(sayso):
    names = {}
    exec(example("mcp.md", "python"), names)
    asking = meanwhile(asyncio.run, names["may_deploy"](sayso.url, sayso.token))
    sayso.answer(*open_wakes(sayso), "approve")
    assert asking.result(60) is True


def test_the_a2a_example_streams_to_its_answer(sayso):
    program("curl")
    command = example("a2a.md", "sh").replace("http://127.0.0.1:8090", sayso.url)
    environment = {"PATH": os.environ["PATH"], "SAYSO_TOKEN": sayso.token}
    asking = meanwhile(subprocess.check_output, ["sh", "-c", command], env=environment, text=True)
    sayso.answer(*open_wakes(sayso), text="Frankfurt")
    last = json.loads(re.findall(r"^data: (.*)", asking.result(60), re.MULTILINE)[-1])["result"]
    assert last["final"] is True
    assert last["status"]["message"]["parts"][0]["text"] == "Frankfurt"
