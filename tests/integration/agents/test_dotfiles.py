"""No token goes into a file that git tracks or would add."""

import json
from importlib import metadata

import pytest

from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.survey import INSTALLERS, find_leaks
from sayso.client import config
from tests.support.dotfiles import commit_all, git, link_into_dotfiles, seen_by_git

TOKEN = "agent-" + "t0k" * 8
URL = "http://127.0.0.1:1"
every_agent = pytest.mark.parametrize("agent", INSTALLERS)


@pytest.fixture(autouse=True)
def _connected(home, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", URL)
    monkeypatch.setenv("SAYSO_TOKEN", TOKEN)


def mcp_file(agent):
    path = INSTALLERS[agent].locations(None).mcp
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


def entry(agent):
    return SettingsFile(mcp_file(agent)).get(INSTALLERS[agent].mcp_keys)


def linked_file(home, agent):
    return [link_into_dotfiles(home, mcp_file(agent))]


def linked_folder(home, agent):
    INSTALLERS[agent].home().mkdir(parents=True, exist_ok=True)
    return [link_into_dotfiles(home, INSTALLERS[agent].home())]


def linked_config(home, agent):
    (home / ".config").mkdir(exist_ok=True)
    return [link_into_dotfiles(home, home / ".config")]


def home_as_work_tree(home, agent):
    return [commit_all(home)]


def bare_repository(home, agent):
    git(home, "init", "--quiet", "--bare", ".cfg")
    (home / ".gitignore").write_text(".cfg")
    options = ["--git-dir=.cfg", "--work-tree=."]
    git(home, *options, "add", "--all")
    return [home, *options]


LAYOUTS = [linked_file, linked_folder, linked_config, home_as_work_tree, bare_repository]


@every_agent
@pytest.mark.parametrize("layout", LAYOUTS)
def test_git_never_sees_the_token(cli, home, agent, layout):
    repository = layout(home, agent)
    printed = cli("install", agent)
    assert TOKEN not in seen_by_git(*repository) + printed
    assert "Revoke" not in printed
    assert "SAYSO_TOKEN" not in json.dumps(entry(agent))
    assert (config.saved_token(), find_leaks()) == (TOKEN, [])
    assert "Nothing to change" in cli("install", agent)
    cli("uninstall", agent)
    assert [path.name for path in config.folder().glob("*token*")] == ["token"]


@every_agent
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_token_that_git_sees_is_reported_and_taken_out(cli, home, agent, layout):
    cli("install", agent)
    repository = layout(home, agent)
    assert find_leaks()
    assert all("Revoke" in leak.fix and TOKEN not in leak.fix for leak in find_leaks())
    assert "Revoke" in cli("install", agent)
    assert TOKEN not in seen_by_git(*repository)
    assert (config.saved_token(), find_leaks()) == (TOKEN, [])


def test_uninstalling_also_says_to_revoke(cli, home):
    cli("install", "codex")
    linked_file(home, "codex")
    assert "Revoke" in cli("uninstall", "codex")


@pytest.mark.parametrize(
    "theirs",
    [
        {"url": f"{URL}/mcp/{TOKEN}"},
        {"url": f"{URL}/mcp", "headers": {"authorization": f"bearer {TOKEN}"}},
        {"command": "npx", "args": ["mcp-remote", f"{URL}/mcp/{TOKEN}"]},
    ],
)
def test_a_token_in_an_entry_written_by_hand_goes_too(cli, home, theirs):
    mcp_file("cursor").write_text(json.dumps({"mcpServers": {"sayso": theirs}}))
    repository = linked_file(home, "cursor")
    assert "Revoke" in cli("install", "cursor")
    assert TOKEN not in seen_by_git(*repository)


@pytest.mark.parametrize(
    ("headers", "left"),
    [
        ('[mcp_servers.sayso.http_headers]\nAuthorization = "Bearer t"\nX-Team = "a"', {"X-Team": "a"}),
        ('[mcp_servers.sayso.http_headers]\nAuthorization = "Bearer t"', None),
        ('http_headers.Authorization = "Bearer t"', None),
    ],
)
def test_codexs_headers_lose_only_the_token_however_they_are_laid_out(cli, home, headers, left):
    mcp_file("codex").write_text(f'[mcp_servers.sayso]\nurl = "{URL}/mcp"\n{headers}\n')
    linked_file(home, "codex")
    cli("install", "codex")
    assert entry("codex").get("http_headers") == left


@every_agent
def test_a_file_that_git_ignores_gets_the_token_again(cli, home, agent):
    cli("install", agent)
    before = entry(agent)
    git(home, "init", "--quiet")
    cli("install", agent)
    (home / ".gitignore").write_text("*")
    cli("install", agent)
    assert entry(agent) == before
    assert not list(config.folder().glob("mcp-token-*"))


def test_without_the_git_program_a_repository_is_taken_to_see_everything(cli, home, monkeypatch):
    commit_all(home)
    with monkeypatch.context() as without_git:
        without_git.setenv("PATH", str(home))
        cli("install", "gemini")
    assert TOKEN not in seen_by_git(home)


def test_the_servers_settings_are_ignored_or_else_reported(cli, home):
    config.write_private(path := config.folder() / "server.env", "SAYSO_PORT=9\n")
    git(home, "init", "--quiet")
    assert find_leaks() == []
    path.write_text("TELEGRAM_BOT_TOKEN='1:hunter2'\n")
    assert [leak.path for leak in find_leaks()] == [path]
    assert "Revoke" in cli("install", "codex")
    assert "hunter2" not in seen_by_git(home)
    git(home, "add", "--force", path)
    assert "git rm --cached" in cli("install", "codex")
    assert "hunter2" in path.read_text()


@pytest.mark.parametrize("agent", sorted(INSTALLERS.keys() - {"codex"}))
def test_no_entry_starts_sayso_mcp_while_it_lacks_its_sdk(cli, home, agent, monkeypatch):
    repository = home_as_work_tree(home, agent)
    cli("install", agent)
    working = entry(agent)
    with monkeypatch.context() as light:
        light.setattr(metadata, "version", lambda _: "1.30.0")
        assert "clients/python[mcp]" in cli("install", agent)
    assert "command" not in entry(agent)
    assert TOKEN not in seen_by_git(*repository)
    cli("install", agent)
    assert entry(agent) == working
