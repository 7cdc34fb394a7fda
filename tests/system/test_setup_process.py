"""`sayso setup` as a process: at a real terminal, and under Ctrl-C."""

import os
import signal
import stat

import pytest

from sayso.agents.installing.survey import INSTALLERS, HookState, hook_status
from sayso.client import config, env_files
from tests.support.commands import as_a_process, at_a_terminal
from tests.support.fakes.telegram import FakeTelegram
from tests.support.waiting import free_port


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def telegram(monkeypatch, tmp_path, port):
    """The bot of someone who has no coding agent, no `.env` and no server running."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SAYSO_PORT", str(port))
    with FakeTelegram(FakeTelegram.owner) as fake:
        monkeypatch.setenv("TELEGRAM_API_URL", fake.url)
        yield fake


def test_from_nothing_to_a_server_that_rings_and_an_agent_that_is_guarded(telegram, home, spawn, port):
    (home / ".claude").mkdir()
    with at_a_terminal("setup") as terminal:
        terminal.type("Number: ", "1")
        terminal.type("Bot token: ", "1:mistyped")
        terminal.shows("refused the bot's token")
        terminal.type("Bot token: ", f' "{telegram.token}" ')
        telegram.type("/start " + terminal.shows(r"\?start=(\S+)")[1])
        telegram.tap(telegram.card("test from Sayso"), "It works")
        terminal.type("[all]: ", "")
        ran = terminal.end()

    assert ran.status == 0
    assert "█" in ran.out
    assert telegram.token not in ran.out
    assert "chosen by Olive" in ran.out
    assert telegram.buttons == []
    assert stat.S_IMODE(env_files.saved_file().stat().st_mode) == 0o600
    assert hook_status(INSTALLERS["claude"]).state is HookState.ACTIVE

    server = spawn(SAYSO_PORT=port, SAYSO_DATA_DIR=None, API_KEY=None)
    assert config.load().url == server.url
    server.client(config.load().token).post("/api/wake", json={"question": "Deploy?", "wait_seconds": 0})
    assert telegram.card("Deploy?").address == telegram.owner


def test_ctrl_c_takes_the_buttons_off_the_test_question(telegram, tmp_path):
    flags = ["--channel", "telegram", "--token", telegram.token, "--to", telegram.owner]
    with as_a_process(tmp_path, "setup", *flags) as running:
        running.shows("on your phone")
        os.kill(running.process.pid, signal.SIGINT)
        ran = running.end()
    assert (ran.status, ran.err, telegram.buttons) == (1, "sayso: Stopped. Nothing was saved.\n", [])
