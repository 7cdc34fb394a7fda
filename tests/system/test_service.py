"""`sayso service` under stand-ins for systemd and launchd, which start the real server."""

import os
import plistlib
import re
import signal
import stat
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from sayso.cli.server.service import installed
from sayso.client import config, env_files
from tests.support import outside
from tests.support.commands import at_a_terminal, run
from tests.support.env_files import write
from tests.support.fakes.managers import StandIn
from tests.support.waiting import eventually, free_port, free_socket

AWKWARD = """it's 100%h "$HOME" ${x} \\n <é&>"""

only_systemd = pytest.mark.parametrize("program", ["systemctl"])
only_launchd = pytest.mark.parametrize("program", ["launchctl"])


@pytest.fixture(params=["systemctl", "launchctl"])
def program(request):
    return request.param


@pytest.fixture
def port():
    return free_port()


@pytest.fixture(autouse=True)
def manager(program, home, new_folder, project, monkeypatch, port):
    """The only program on PATH, for someone whose home has an awkward name."""
    if (program, sys.platform) == ("systemctl", "darwin"):
        pytest.skip("macOS has only launchd")
    (home / AWKWARD).mkdir()
    monkeypatch.setenv("HOME", str(home / AWKWARD))
    monkeypatch.setenv("SAYSO_PORT", str(port))
    manager = StandIn(new_folder())
    manager.put_on_path(program)
    monkeypatch.setenv("PATH", str(manager.folder))
    yield manager
    manager.stop()


@pytest.fixture
def service(capsys):
    return lambda *args: run(capsys, "service", *args)


def definition():
    return installed.this_machines_manager().file


def log(manager):
    return Path(manager["loaded"][-1] or manager.log).read_text()


def ask(question, token=None):
    found = config.load(token=token)
    with httpx.Client(base_url=found.url, headers=found.headers, trust_env=False) as http:
        return http.post("/api/wake", json={"question": question, "wait_seconds": 0})


def files():
    return sorted(Path.home().rglob("*"))


def test_install_restart_crash_and_uninstall(service, manager, port, capsys):
    write(Path.home() / ".env", SAYSO_PORT=1)  # a project's, which must not stop the start
    assert service("status").status == 1
    ran = service("install")
    assert (ran.status, "sleeps" in ran.out, "log out" in ran.out) == (0, True, True)
    assert httpx.get(re.search(r"http\S+/sign-in/\S+", ran.out)[0], trust_env=False).is_success
    assert ask("Deploy?").is_success
    assert "listening" in log(manager)
    assert "/sign-in/" not in log(manager) and config.load().token not in log(manager)
    ran = service("status")
    assert (ran.status, f"process {manager.pid}" in ran.out, f":{port}" in ran.out) == (0, True, True)

    first = manager.pid
    assert service("install").status == 0
    assert manager.pid not in (None, first)

    os.kill(manager.pid, signal.SIGKILL)
    eventually(lambda: not manager.pid)
    ran = service("status")
    assert (ran.status, "it ended" in ran.out) == (4, True)
    assert "sayso service status" in run(capsys, "doctor").out

    assert service("uninstall", "--dry-run").out == definition().read_text()
    assert service("install").status == 0
    assert (service("uninstall").status, manager.pid, definition().exists()) == (0, None, False)
    assert [file for file in files() if "sayso.service" in file.name] == []
    assert any(file.name == "sayso.db" for file in files())
    assert (service("uninstall").status, service("status").status) == (0, 1)


def test_the_service_has_this_shells_settings_and_its_definition_has_no_secret(
    service, manager, chat, monkeypatch, project, port
):
    shell = chat.settings | {
        "XDG_CONFIG_HOME": project / f"config {AWKWARD}",
        "SAYSO_DATA_DIR": "relative",
        "https_proxy": "http://me:proxy-password@127.0.0.1:9",
        "TZ": "Asia/Tokyo",
    }
    named = write(project / f"{AWKWARD}.env", API_KEY="the-agents-token")
    with monkeypatch.context() as patch:
        for name, value in shell.items():
            patch.setenv(name, str(value))
        ran = service("install", "--env-file", named)
        text, saved = definition().read_text(), env_files.saved_file()
    assert (ran.status, "TELEGRAM_BOT_TOKEN" in ran.out) == (0, True)
    for secret in (chat.token, "the-agents-token", "proxy-password"):
        assert secret not in text + ran.out + log(manager)
    assert {stat.S_IMODE(file.stat().st_mode) for file in saved.parent.glob("*.env")} == {0o600}
    assert (project / "relative/sayso.db").exists()

    monkeypatch.setenv("SAYSO_URL", f"http://127.0.0.1:{port}")
    assert ask("Deploy?", "the-agents-token").is_success
    assert "JST" in chat.card("Deploy?").text

    monkeypatch.delenv("SAYSO_PORT")  # this is now another shell
    assert service("status").status == 0
    ran = service("install")
    assert (ran.status, "--env-file" in ran.err) == (1, True)
    assert service("uninstall").status == 0
    assert not (saved.parent / "service.env").exists()


def test_a_dry_run_prints_the_file_and_changes_nothing(service, manager, monkeypatch):
    monkeypatch.setenv("API_KEY", "the-agents-token")
    ran = service("install", "--dry-run")
    assert (ran.status, files(), manager["calls"]) == (0, [], [])
    assert "serve" in ran.out and "API_KEY" in ran.err and "the-agents-token" not in ran.out + ran.err


@only_launchd
def test_the_agent_is_kept_alive_without_spinning(service):
    agent = plistlib.loads(service("install", "--dry-run").out.encode())
    assert (agent["RunAtLoad"], agent["KeepAlive"], agent["ThrottleInterval"]) == (True, True, 10)
    assert agent["EnvironmentVariables"]["HOME"] == str(Path.home())


@only_systemd
@pytest.mark.parametrize("folder", ["100%h é", AWKWARD])
def test_systemd_itself_reads_the_unit_as_it_is_meant(service, monkeypatch, project, folder):
    (project / folder).symlink_to(sys.prefix)
    python = project / folder / "bin/python"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(python))
        (unit := project / "sayso.service").write_text(service("install", "--dry-run").out)
        assert service("install").status == 0
    verify = [outside.program("systemd-analyze", "/usr/bin"), "--user", "--man=no", "verify", unit]
    scratch = {"HOME": str(project), "XDG_RUNTIME_DIR": str(project)}
    ran = subprocess.run(verify, env=scratch, capture_output=True, text=True, check=False)
    assert (ran.returncode, "sayso" in ran.stdout + ran.stderr) == (0, False), ran.stderr
    debug = scratch | {"SYSTEMD_LOG_LEVEL": "debug"}
    parsed = subprocess.run(verify, env=debug, capture_output=True, text=True, check=True).stdout
    assert f"Environment: HOME={Path.home()}\n" in parsed
    assert {"Restart=always", "RestartSec=5", "StartLimitIntervalSec=0"} <= set(unit.read_text().split())


def test_a_server_that_was_started_by_hand_is_not_taken_for_the_service(service, manager, spawn, port):
    by_hand = spawn(SAYSO_PORT=port, SAYSO_DATA_DIR=None)
    ran = service("install")
    assert (ran.status, "started by hand" in ran.err, definition().exists()) == (1, True, False)
    by_hand.stop()
    assert service("install").status == 0
    manager.stop()
    by_hand.start()
    ran = service("status")
    assert (ran.status, "started by hand" in ran.out) == (4, True)


def test_a_port_that_another_program_has_is_named(service, port):
    with free_socket(port):
        ran = service("install")
    assert (ran.status, f"{port}: address already in use" in ran.err, files()) == (1, True, [])


def test_a_server_that_cannot_start_is_not_called_running(service, manager, monkeypatch, project):
    (project / "a file").touch()
    monkeypatch.setenv("SAYSO_DATA_DIR", str(project / "a file/data"))
    ran = service("install")
    assert (ran.status, "To see why" in ran.err, "SAYSO_DATA_DIR" in log(manager)) == (4, True, True)


def test_without_a_manager_nothing_is_changed(service, manager, capsys):
    manager["away"] = True
    for ran in (service("install"), run(capsys, "setup", "--service")):
        assert (ran.status, "Log in" in ran.err, files()) == (1, True, [])


@only_systemd
def test_a_container_and_windows_are_told_what_to_do(service, manager, monkeypatch):
    (manager.folder / "systemctl").unlink()
    assert "restart policy" in service("install").err
    monkeypatch.setattr(sys, "platform", "win32")
    assert "Task Scheduler" in service("install").err


@only_systemd
@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"TELEGRAM_CHAT_ID": "1"}, "TELEGRAM_BOT_TOKEN"),
        ({"API_KEY": "another"}, "differ in API_KEY"),
        ({"XDG_CONFIG_HOME": "/line\nExecStartPre=/bin/false"}, "control character"),
    ],
)
def test_settings_that_a_service_could_not_have_are_refused(service, monkeypatch, project, variables, cause):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    ran = service("--env-file", write(project / "mine.env", API_KEY="one"), "install")
    assert (ran.status, cause in ran.err, files()) == (1, True, [])


def test_a_definition_of_someone_elses_is_left_alone(service):
    definition().parent.mkdir(parents=True)
    definition().write_text("[Service]\n")
    for command in ("install", "uninstall"):
        ran = service(command)
        assert (ran.status, "left alone" in ran.err, definition().read_text()) == (1, True, "[Service]\n")


def test_a_service_that_was_disabled_says_so_and_can_be_installed_again(service, manager, program):
    service("install")
    disable = {
        "systemctl": "--user disable sayso.service",
        "launchctl": f"disable gui/{os.getuid()}/local.sayso",
    }
    subprocess.run([program, *disable[program].split()], check=True)
    ran = service("status")
    assert (ran.status, "At login   no" in ran.out) == (4, True)
    assert (service("install").status, service("status").status) == (0, 0)


@only_systemd
def test_set_up_at_a_terminal_leads_from_nothing_to_a_phone_that_rings(chat, monkeypatch):
    monkeypatch.setenv("TELEGRAM_API_URL", chat.url)
    with at_a_terminal("setup", "--channel=telegram", "--token", chat.token, "--to", chat.owner) as terminal:
        chat.tap(chat.card("test from Sayso"), "It works")
        terminal.type("yes or no [yes]: ", "")
        terminal.shows("Then try")
        assert terminal.end().status == 0
    ask("Deploy?")
    assert chat.card("Deploy?").address == chat.owner


@only_systemd
def test_a_script_gets_a_service_only_by_the_flag(chat, ntfy, manager, monkeypatch, capsys):
    monkeypatch.setattr("sayso.server.logs.configure", lambda *_: None)  # it would take over pytest's own
    monkeypatch.setenv("TELEGRAM_API_URL", chat.url)
    monkeypatch.setenv("TELEGRAM_CHAT_ID", "42")  # --to overrides it, for the service too
    setup = "setup", "--channel=telegram", "--token", chat.token, "--to", chat.owner
    ran = run(capsys, *setup, "--no-test")
    assert ("sayso service install" in ran.out, manager["calls"]) == (True, [])
    assert run(capsys, *setup, "--no-test", "--service").status == 0
    ask("Deploy?")
    assert chat.card("Deploy?").address == chat.owner
    assert "systemctl --user stop sayso" in run(capsys, *setup).err

    pid = manager.pid
    monkeypatch.setenv("NTFY_TOKEN", ntfy.token)
    ran = run(capsys, "setup", "--channel=ntfy", "--to", ntfy.settings["NTFY_URL"], "--no-test")
    assert ("with no restart" in ran.out, manager.pid) == (True, pid)
    ask("Again?")
    ntfy.card("Again?")
