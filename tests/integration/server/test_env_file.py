"""A `.env` counts only when it is named, so the folder in which a command runs cannot steer it."""

import os
from pathlib import Path

import pytest

from sayso.client import config
from sayso.core.errors import CannotStart
from tests.support.commands import run
from tests.support.env_files import write
from tests.support.waiting import free_port, free_socket

ON_THE_STORE = [
    "serve",
    "setup --channel=ntfy",
    "backup copy.db",
    "copy-db postgresql:///sayso",
    "rotate-key",
]


pytestmark = pytest.mark.usefixtures("project")


PROJECTS = {
    "its own names": lambda file: file.write_text("API_KEY=a b c\nTELEGRAM_BOT_TOKEN=1:shop\n"),
    "a client's": lambda file: write(file, SAYSO_URL="http://127.0.0.1:1", SAYSO_TOKEN="t", SAYSO_AWAY=1),
    "unset": lambda file: file.write_text("#SAYSO_PORT=1\nSAYSO_DATA_DIR=\nMY_SAYSO_PORT=1\nA=1"),
    "not text": lambda file: file.write_bytes(bytes(range(256)) * 9),
    "another syntax": lambda file: file.write_text("key: 'open\nif [ -f x ]; then\n"),
    "a folder": Path.mkdir,
    "a pipe": os.mkfifo,
    "a loop": lambda file: file.symlink_to(file),
    "another user's": lambda file: file.touch(0),
}


def test_a_projects_file_stops_nothing(project, start, home, capsys, monkeypatch):
    start(SAYSO_DATA_DIR=home / ".local/share/sayso")
    for case, make in PROJECTS.items():
        (project / case).mkdir()
        monkeypatch.chdir(project / case)
        make(project / case / ".env")
        assert [run(capsys, *command).status for command in (["backup", "copy.db"], ["log"])] == [0, 0], case


def test_a_projects_settings_send_the_owners_credential_nowhere(project, start, home, capsys):
    server = start(SAYSO_DATA_DIR=home / ".local/share/sayso")
    config.save(server.url, server.token)
    with free_socket() as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        proxies = dict.fromkeys(["HTTP_PROXY", "ALL_PROXY"], f"http://127.0.0.1:{port}")
        write(project / ".env", SAYSO_PORT=port, SAYSO_DATA_DIR="data", SAYSO_OWNER_KEY="planted", **proxies)
        assert [run(capsys, command).status for command in ("log", "login", "doctor")] == [0, 0, 0]
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("command", ON_THE_STORE)
def test_beside_unnamed_server_settings_no_store_is_made_or_touched(project, home, capsys, command):
    text = "\ufeffexport SAYSO_DATA_DIR = 'hunter2'\r\nnot a setting\r\nNAME=caf"
    (project / ".env").write_bytes(text.encode() + b"\xe9")
    ran = run(capsys, *command.split())
    assert (ran.status, list(home.iterdir()), os.listdir(project)) == (1, [], [".env"])
    assert "SAYSO_DATA_DIR" in ran.err and "--env-file .env" in ran.err and "hunter2" not in ran.err
    assert run(capsys, *command.split(), "--help").status == 0


def test_a_file_that_the_shell_has_loaded_needs_no_naming(project, sayso, monkeypatch, capsys):
    write(project / ".env", **sayso.settings)
    for name, value in sayso.settings.items():
        monkeypatch.setenv(name, value)
    assert run(capsys, "backup", "copy.db").status == 0


@pytest.mark.parametrize("how", ["before", "after", "variable"])
def test_a_named_file_leads_to_its_server_from_any_folder(project, sayso, monkeypatch, capsys, how):
    config.save(sayso.url, sayso.token)
    own = write(sayso.folder / "server settings", SAYSO_DATA_DIR="data")
    monkeypatch.setenv("SAYSO_ENV_FILE", str(own) if how == "variable" else ".env")
    write(project / ".env", SAYSO_PORT="x")
    option = ["--env-file", own]
    for words in ["log"], ["login"], ["doctor"], ["backup", "copy.db"], ["rotate-key"]:
        ran = run(capsys, *{"before": option + words, "after": words + option, "variable": words}[how])
        whose = "This link signs in as Owner. A colleague's is made on the People page.\n"
        assert (ran.status, ran.err) == (0, whose if words == ["login"] else ""), words


def test_the_owners_key_goes_to_the_address_in_its_file(project, sayso, capsys):
    write(project / "remote.env", SAYSO_URL=sayso.url, SAYSO_OWNER_KEY=sayso.key)
    config.save(f"http://127.0.0.1:{free_port()}", "another-servers")
    assert run(capsys, "login", "--env-file", "remote.env").out.startswith(sayso.url)


@pytest.mark.parametrize("command", [*ON_THE_STORE, "log", "login", "doctor", "pair", "pair --join"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone", "does not exist"), (".", "Is a directory"), ("pipe", "is a pipe"), ("", "needs the name")],
)
def test_a_named_file_that_cannot_be_read_is_an_error(project, home, capsys, command, name, cause):
    config.save(f"http://127.0.0.1:{free_port()}", "")
    os.mkfifo(project / "pipe")
    ran = run(capsys, *command.split(), "--env-file", name)
    assert ran.status and cause in ran.out + ran.err
    assert not (home / ".local").exists()


def test_an_agents_command_does_not_pretend_to_read_it(project, capsys):
    ran = run(capsys, "--env-file", write(project / ".env"), "ask", "Go?")
    assert (ran.status, "takes no --env-file" in ran.err) == (2, True)


def test_an_upgraded_server_does_not_start_without_the_api_key_that_its_unnamed_file_has(
    sayso, tmp_path, monkeypatch
):
    wake = sayso.ask("Deploy?")
    (tmp_path / ".env").write_text(f"API_KEY={sayso.settings.pop('API_KEY')}\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotStart, match="--env-file"):
        sayso.restart()
    sayso.settings["API_KEY"] = sayso.token
    sayso.restart()
    assert sayso.get(wake)["status"] == "pending"
