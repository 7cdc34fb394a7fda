"""A coding agent is one folder and one line in the registry."""

import ast
import os
import re
from pathlib import Path

import pytest

import sayso
from sayso.agents import NAMES
from sayso.agents.installing.survey import INSTALLERS
from sayso.agents.senders import HOOKS
from tests.support.guard import judge_command, judge_write

SOURCE = Path(sayso.__file__).parent
every_agent = pytest.mark.parametrize("agent", NAMES)


def test_every_folder_with_a_hook_is_registered_under_its_own_name():
    assert sorted(path.parent.name for path in SOURCE.glob("agents/*/hook.py")) == sorted(NAMES)
    assert [hook.dialect.agent for hook in HOOKS.values()] == list(NAMES)


def test_no_code_outside_the_agents_folders_names_an_agent():
    own = ("agents/__init__.py", *(f"agents/{name}/" for name in NAMES))
    # These list the programs that a command may run. An agent's command is one program among hundreds.
    program_lists = ("guard/rules/", "guard/targets/", "guard/programs.py")
    agents_side = ("agents/", "hook/", "guard/", "client/", "cli/agent/")
    names = re.compile(rf"(?<![a-z])({'|'.join(NAMES)})(?![a-z])", re.IGNORECASE)
    found = {}
    for path in SOURCE.rglob("*.py"):
        name, text = path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8")
        # Elsewhere, "cursor" is a database's or a page's.
        concerned = name.startswith(agents_side) or re.search(r"sayso\.(agents|hook)\b", text)
        if concerned and not name.startswith(own + program_lists) and names.search(text):
            found[name] = names.findall(ast.unparse(ast.parse(text)))  # without the comments
    assert {name: words for name, words in found.items() if words} == {}


def files_with_hooks(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path for path in files if "sayso-hook" in path.read_text()]


def assert_protected(paths, project):
    assert paths
    for path in paths:
        for local in (True, False) if path.is_relative_to(project) else (True,):
            findings = (
                judge_write([str(path)], str(project), local=local),
                judge_command(f"rm '{path}'", str(project), local=local),
            )
            assert [finding.rule if finding else None for finding in findings] == ["guard.files"] * 2, path


@every_agent
@pytest.mark.parametrize("scope", ["--user", "--project"])
def test_every_file_that_gets_a_hook_is_protected(cli, home, project, agent, scope):
    cli("install", agent, scope)
    assert_protected(files_with_hooks(home, project), project)


@every_agent
def test_the_hooks_file_stays_protected_when_a_variable_moves_it(cli, home, project, monkeypatch, agent):
    variables = set()
    with monkeypatch.context() as patch:
        patch.setattr(os.environ, "get", lambda name: variables.add(name), raising=False)
        INSTALLERS[agent].locations(None)
    for variable in variables:
        monkeypatch.setenv(variable, str(home / "moved"))
    cli("install", agent)
    assert_protected(files_with_hooks(home), project)


@pytest.mark.parametrize(
    "path",
    [
        *(".claude/settings.local.json", "/etc/claude-code/managed-settings.json"),
        "/Library/Application Support/ClaudeCode/managed-settings.json",
        *(".codex/config.toml", ".gemini/.env", "~/.gemini/config", "~/.copilot/hooks"),
        *("~/.copilot/config.json", "~/.copilot/settings.json"),
        *(".github/copilot/settings.json", ".github/copilot/settings.local.json"),
    ],
)
def test_other_files_that_can_switch_a_hook_off_are_protected(path):
    assert judge_write([path], "/home/dev/app", local=False).rule == "guard.files"


@pytest.mark.parametrize("command", ["rm $CODEX_HOME/hooks.json", "ssh box 'rm ~/.codex/hooks.json'"])
def test_they_are_protected_through_a_variable_and_on_another_host(command):
    assert "guard's own files" in judge_command(command, "/home/dev/app", local=False).reason
