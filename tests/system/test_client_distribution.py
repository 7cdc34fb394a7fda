"""`sayso-client`, installed as people install it, with a real server from the full distribution."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from sayso.agents import NAMES
from sayso.cli import _NEED_THE_SERVER
from tests.support import conversations
from tests.support.agents import DANGEROUS
from tests.support.commands import Ran, as_a_process, github_token
from tests.support.conversations import open_wake
from tests.support.distributions import call, files, is_in_the_client, pip, source, uv, venv
from tests.support.snapshots import edited
from tests.support.steps import picture
from tests.system.hook.played import AT_A_KEYBOARD, PlayedAgent

__all__ = ["source", "venv"]

pytestmark = pytest.mark.timeout(600)

MOST_PACKAGES = 30
FRAMEWORKS = ["langchain-mcp-adapters", "langchain", "langgraph", "pydantic-ai", "openai-agents"]
IMPORT_EVERYTHING = """
import importlib, pkgutil, sayso
skipped = ("sayso.__main__", "sayso.adapters.", "sayso.mcp.")  # the last two need a framework or the extra
for module in pkgutil.walk_packages(sayso.__path__, "sayso."):
    if module.name.startswith("sayso.mcp.gate") or not module.name.startswith(skipped):
        importlib.import_module(module.name)
"""
ASK = """
import asyncio, sayso
from sayso.client.testing import FakePerson
form = {"type": "object", "properties": {"euros": {"type": "integer", "minimum": 1}}}
with FakePerson().approves().fills_in({"euros": 5}) as person:
    assert sayso.Client().confirm("Faked?", image="shot.png") and person.asked[0].image
    assert sayso.Client().ask("How much?", form=form).values == {"euros": 5}
tool = {"name": "refund", "arguments": {"euros": 9.5}, "editable": ["euros"]}
print(asyncio.run(sayso.AsyncClient().ask("Refund?", tool=tool, image="shot.png", document="# Why")).values)
"""


@pytest.fixture
def server(chat, start, monkeypatch):
    server = start(chat)
    monkeypatch.setenv("SAYSO_URL", server.url)
    monkeypatch.setenv("SAYSO_TOKEN", server.token)
    return server


def run(venv, *args, typed=""):
    ran = subprocess.run([venv / "bin/sayso", *args], input=typed, capture_output=True, text=True)
    return Ran(ran.returncode, ran.stdout, ran.stderr)


def printed(venv, *args, typed=""):
    ran = run(venv, *args, typed=typed)
    assert ran.status == 0, ran
    return ran.out


def doctor(venv):
    return {each["check"]: each for each in json.loads(run(venv, "doctor", "--json").out)["findings"]}


def versions(venv):
    listed = json.loads(uv("pip", "list", "--python", venv, "--format", "json", cwd=venv))
    return {each["name"]: each["version"] for each in listed}


@pytest.mark.parametrize("route", ["path", "sdist and wheel", "git URL"])
def test_each_route_installs_the_agents_side_and_none_of_the_server(source, venv, route):
    what = source / "clients/python"
    if route == "git URL":
        what = f"git+{source.as_uri()}#subdirectory=clients/python"
    elif route == "sdist and wheel":
        uv("build", cwd=what)
        [what] = what.glob("dist/*.whl")
    pip(venv, "install", "--no-deps", "--no-compile", what)
    [package] = venv.glob("lib/*/site-packages/sayso")
    installed = {"sayso" / path: content for path, content in files(package).items()}
    assert installed == {
        path: content for path, content in files(source / "src").items() if is_in_the_client(path)
    }
    assert {Path("sayso/py.typed"), Path("sayso/agents/opencode/plugin.js")} <= installed.keys()


@pytest.mark.parametrize("resolution", ["lowest-direct", "highest"])
def test_the_agents_side_works_alone(source, venv, resolution, server, chat, home, project):
    client = source / "clients/python"
    # Only the requirements of a named file count as direct.
    wanted = ["--resolution", resolution, "--requirement", client / "pyproject.toml", client]
    uv("pip", "install", "--python", venv, "--compile-bytecode", *wanted, cwd=venv)
    assert len(versions(venv)) <= MOST_PACKAGES
    call(venv / "bin/python", "-c", IMPORT_EVERYTHING, cwd=venv)

    asks_from_python(venv, server, project)
    asks_from_a_shell(venv, server, project)
    guards_a_coding_agent(venv, server, home, project)
    acts_as_the_owner(venv, server, project)
    pairs(venv, chat, project)
    explains_itself(venv)


def asks_from_python(venv, server, project):
    (project / "shot.png").write_bytes(picture())
    with as_a_process(project, "-c", ASK, program=[venv / "bin/python"]) as asking:
        server.answer(open_wake(server, "Refund?"), "approve", values={"euros": 5})
        assert asking.end() == Ran(0, "{'euros': 5}\n", "")


def asks_from_a_shell(venv, server, project):
    ask = ["ask", "Deploy?", "--confirm", "--image", "shot.png", "--severity", "HIGH", "--json"]
    with as_a_process(project, *ask, program=[venv / "bin/sayso"]) as asking:
        server.answer(open_wake(server, "Deploy?"), "approve")
        assert asking.end().status == 0
    printed(venv, "verify", "out")
    assert json.loads(printed(venv, "notify", "Done", "--image", "shot.png", "--json"))["request"]["image"]
    (project / "cut.png").write_bytes(picture()[:40])
    refused = Ran(2, "", "sayso: image: is not a whole PNG, JPEG, WebP or GIF picture\n")
    assert run(venv, "ask", "Seen?", "--image", "cut.png") == refused
    assert github_token() not in printed(venv, "scrub", typed=f"Use {github_token()}")


def guards_a_coding_agent(venv, server, home, project):
    for agent in NAMES:
        assert "Wrote" in printed(venv, "install", agent)
    found = doctor(venv)
    for check in "server", "token", "database", "telegram", "hook claude":
        assert found[check]["status"] == "ok"
    assert "links" in found and str(venv) in (home / ".claude/settings.json").read_text()
    assert (
        json.loads(run(venv, "guard", "check", "--jsonl", typed=json.dumps({"command": DANGEROUS})).out)[
            "verdict"
        ]
        == "ask"
    )

    claude = PlayedAgent("claude", home, edited(project), AT_A_KEYBOARD)

    def about_to_run(command):
        return claude.recorded(
            "PermissionRequest-Bash", hook_event_name="PreToolUse", tool_input={"command": command}
        )

    try:
        claude.recorded("UserPromptSubmit").reply()
        conversations.reaches(server, "working")  # as the watcher reports
        about_to_run("git checkout -- app.py").reply()
        (project / "app.py").write_text("lost\n")
        printed(venv, "undo", "--yes")
        assert (project / "app.py").read_text() == "edited\n"

        assert about_to_run(DANGEROUS).reply()["hookSpecificOutput"]["permissionDecision"] == "ask"
        guarded = claude.recorded("PermissionRequest-Bash", tool_input={"command": DANGEROUS})
        server.answer(open_wake(server, DANGEROUS), "reject", note="Not today")
        assert "Not today" in guarded.decision()["message"]
        prompt = claude.recorded("PermissionRequest-ExitPlanMode")
        server.answer(open_wake(server, "Backfill"), "allow_rule")
        assert prompt.decision()["behavior"] == "allow"
        turn = claude.recorded("Stop", last_assistant_message="Shall I go on?")
        server.answer(open_wake(server, "Shall I go on?"), text="Please do")
        assert turn.ended()[2].endswith("Please do\n")
    finally:
        claude.close()
    for agent in NAMES:
        assert "Removed" in printed(venv, "uninstall", agent)


def acts_as_the_owner(venv, server, project):
    assert "Set SAYSO_URL and SAYSO_OWNER_KEY" in run(venv, "away").err
    (project / "owner.env").write_text(f"SAYSO_OWNER_KEY={server.key}\n")
    printed(venv, "away", "--env-file", "owner.env")
    assert json.loads(printed(venv, "--env-file", "owner.env", "status", "--json"))["away"] is True


def pairs(venv, telegram, project):
    with as_a_process(project, "pair", "--force", program=[venv / "bin/sayso"]) as pairing:
        telegram.type("/start " + pairing.shows(r"\?start=(\S+)\n")[1])
        assert "Paired" in pairing.end().out


def explains_itself(venv):
    assert printed(venv, "--version") == f"sayso {versions(venv)['sayso-client']}\n"
    assert "This is sayso-client" in printed(venv, "--help")
    assert "clients/python[mcp]" in run(venv, "mcp").err
    assert "--confirm" in printed(venv, "ask", "--help")
    assert run(venv, "ask").err.lower() == "sayso: missing argument 'question'. see `sayso ask --help`.\n"
    tries = [[name] for name in _NEED_THE_SERVER] + [
        ["serve", "--help"],
        ["--env-file", "x", "service", "status"],
    ]
    for args in tries:
        ran = run(venv, *args)
        assert (ran.status, ran.out) == (1, "")
        assert re.fullmatch(
            r"sayso: `sayso \S+` is not part of sayso-client\..*`pip install \.`.*\n", ran.err
        )


def test_an_editable_client_does_not_take_the_servers_files_for_a_server(source, venv):
    uv("pip", "install", "--python", venv, "--editable", source / "clients/python", cwd=venv)
    assert str(source) in call(venv / "bin/python", "-c", "import sayso; print(sayso.__file__)", cwd=venv)
    assert "is not part of sayso-client" in run(venv, "serve").err


def test_doctor_fails_where_both_are_installed_and_its_fix_works(source, venv, server):
    for distribution in source, source / "clients/python":
        uv("pip", "install", "--python", venv, distribution, cwd=venv)
    finding = doctor(venv)["install"]
    assert finding["status"] == "fail"
    uninstall, install, _ = (command.split() for command in re.findall("`pip (.*?)`", finding["fix"]))
    pip(venv, *uninstall, "--yes")
    pip(venv, "install", "--no-compile", source / install[1])
    assert "install" not in doctor(venv)
    assert "--port" in printed(venv, "serve", "--help")


def test_it_installs_beside_the_current_frameworks_and_changes_none_of_their_versions(
    source, venv, server, project
):
    uv("pip", "install", "--python", venv, *FRAMEWORKS, cwd=venv)
    before = versions(venv)
    pip(venv, "install", "--no-compile", source / "clients/python")
    assert before.items() < versions(venv).items()
    pip(venv, "check")
    modules = "langchain_mcp_adapters.client, langchain.agents, langgraph.graph, pydantic_ai, agents"
    call(venv / "bin/python", "-c", f"import sayso.client.clients, {modules}", cwd=venv)

    asks_from_python(venv, server, project)
