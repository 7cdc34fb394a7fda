"""What the `sayso` command loads when it starts."""

import os
import subprocess
import sys

import pytest

from tests.support.steps import set_policy


def test_importing_the_package_loads_nothing_else():
    code = "import sys; before = set(sys.modules); import sayso; print(*set(sys.modules) - before)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["sayso"]


@pytest.mark.parametrize(
    ("args", "unwanted"), [(["--help"], "httpx"), (["ask", "--help"], "sayso.cli.server.log")]
)
def test_a_command_imports_only_what_it_needs(args, unwanted):
    code = (
        f"import atexit, sys, sayso.cli; atexit.register(lambda: print(*sys.modules)); sayso.cli.main({args})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sayso.cli" in loaded
    assert not {unwanted, "sayso.server", "sayso.store", "fastapi", "PIL"} & set(loaded)


@pytest.mark.parametrize(
    "args",
    [["ask", "Deploy?", "--severity", "low", "--option", "go", "--recommend", "go"], ["notify", "Deployed"]],
)
def test_asking_and_notifying_load_no_slow_library_that_they_can_do_without(sayso, args):
    set_policy(sayso, threshold="medium")
    code = "import atexit, sys, sayso.cli; atexit.register(lambda: print(*sys.modules)); sayso.cli.main()"
    variables = os.environ | {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token}
    loaded = subprocess.check_output([sys.executable, "-c", code, *args], env=variables, text=True).split()
    assert "httpcore" in loaded
    assert not {"asyncio", "click", "rich", "pygments", "yaml", "tomlkit", "sayso.guard"} & set(loaded)
    assert ("jwt" in loaded) == (args[0] == "ask")  # a notice has no receipt


@pytest.mark.parametrize(("words", "offered"), [("sayso ve", "verify"), ("sayso ask --rec", "--recommend")])
def test_the_shell_completes_commands_and_their_options(words, offered):
    asking = {"_SAYSO_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
    completed = subprocess.check_output([sys.executable, "-m", "sayso"], env=os.environ | asking, text=True)
    assert completed.split() == [offered]


def test_the_agents_commands_load_nothing_of_the_server():
    code = """
import importlib, pkgutil, sys, sayso.cli.agent as agent
for module in pkgutil.iter_modules(agent.__path__, "sayso.cli.agent."):
    importlib.import_module(module.name)
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    server = {f"sayso.{name}" for name in ("server", "relay", "store", "channels", "doors", "web", "http")}
    assert "sayso.cli.agent.pair" in loaded
    assert not loaded & (server | {"fastapi", "starlette", "uvicorn", "sqlalchemy", "mcp", "PIL"})
