"""`sayso-hook` as a process. It judges commands and never runs them."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from tests.support.agents import AGENTS, DANGEROUS, approves, denial, has_no_opinion, shell_call
from tests.support.hook import encoded
from tests.support.inbox import asked, wakes
from tests.support.waiting import eventually, free_port, free_socket


class Hook:
    """The real program, in a scratch home. At first no server listens at its address."""

    program = os.path.join(os.path.dirname(sys.executable), "sayso-hook")

    def __init__(self, folder):
        self.home, self.project = folder / "home", folder / "app"
        self.home.mkdir()
        self.project.mkdir()
        self.environment = {"HOME": str(self.home), "PATH": os.defpath}
        self.use(f"http://127.0.0.1:{free_port()}")
        self.started = []

    def use(self, url, token="t"):
        self.environment |= {"SAYSO_URL": url, "SAYSO_TOKEN": token}

    def start(self, payload, *arguments):
        """Without a payload, stdin stays open."""
        process = subprocess.Popen(
            [self.program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self.project,
            env=self.environment,
        )
        self.started.append(process)
        if payload is not None:
            with process.stdin:
                process.stdin.write(encoded(payload))
        return process

    def reply(self, process):
        reply = process.stdout.read().decode()
        assert process.wait() == 0
        return reply

    def __call__(self, payload, *arguments):
        return self.reply(self.start(payload, *arguments))


@pytest.fixture
def hook(tmp_path):
    program = Hook(tmp_path)
    yield program
    for process in program.started:
        with process:
            process.kill()


def test_every_agent_gets_its_reply_as_json_with_status_0(hook):
    """github.com/Dicklesworthstone/destructive_command_guard/issues/183"""
    for agent in AGENTS:
        assert has_no_opinion(agent, hook(shell_call(agent, "make test", hook.project)))
        assert "cannot read" in denial(agent, hook(b"<html>", "--agent", agent))
    assert "--quiet" in denial("gemini", hook(shell_call("gemini", "ls"), "--quiet"))


def test_it_is_approved_or_else_denies_before_the_agents_timeout(hook, sayso):
    """github.com/anthropics/claude-code/issues/84302"""
    hook.use(sayso.url, sayso.token)
    call, began = shell_call("claude", DANGEROUS), time.monotonic()
    reason = denial("claude", hook(call, "--wait", "2"))
    assert "still waiting for approval; run the same command again" in reason
    assert 2 <= time.monotonic() - began < 2 + 60  # `sayso install` gives the agent a minute more
    retry = hook.start(call, "--wait", "80")
    sayso.answer(asked(sayso), "approve")
    assert approves("claude", hook.reply(retry))


def test_a_hook_that_is_stopped_withdraws_its_question(hook, sayso):
    hook.use(sayso.url, sayso.token)
    running = {
        stop: hook.start(shell_call("claude", DANGEROUS, conversation=stop.name), "--wait", "80")
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    }
    eventually(lambda: len(wakes(sayso)) == 3, 90)
    for stop, process in running.items():
        process.send_signal(stop)
        assert "stopped" in denial("claude", hook.reply(process))
    assert [wake["status"] for wake in wakes(sayso)] == ["cancelled"] * 3


def test_whatever_hangs_the_hook_denies_in_time(hook):
    """Each case takes seconds, so they all run at once."""
    call, down = shell_call("gemini", DANGEROUS, hook.project), hook.environment["SAYSO_URL"]
    endless_input = hook.start(None, "--agent", "gemini", "--wait", "0")
    server_down = hook.start(call, "--wait", "28800")
    with free_socket() as mute, contextlib.ExitStack() as connections:  # a server that never replies
        mute.settimeout(90)
        stopped = []
        for stop in (signal.SIGTERM, signal.SIGINT):
            # A hook that is asking locks the file through which entries share a wake.
            hook.environment["XDG_CONFIG_HOME"] = str(hook.home / stop.name)
            hook.use(f"http://127.0.0.1:{mute.getsockname()[1]}")
            stopped.append(hook.start(call, "--wait", "600"))
            connections.enter_context(mute.accept()[0])
            stopped[-1].send_signal(stop)
        hook.environment["XDG_CONFIG_HOME"] = str(hook.home / "mute")
        assert denial("gemini", hook(call, "--wait", "0"))
        assert all("stopped" in denial("gemini", hook.reply(process)) for process in stopped)
    assert "ran out of time" in denial("gemini", hook.reply(endless_input))
    reason = denial("gemini", hook.reply(server_down))
    assert "needs the user's approval" in reason
    assert down in reason


def test_a_broken_installation_denies_and_nothing_else_reaches_stdout(hook):
    (hook.home / "httpx.py").write_text("print('banner', flush=True); raise SystemExit(0)")
    hook.environment["PYTHONPATH"] = str(hook.home)
    reply = hook(shell_call("codex", DANGEROUS, hook.project))
    assert "hook failed" in denial("codex", reply)


def test_a_harmless_command_loads_nothing_that_asking_needs(hook):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", hook.program],
        input=json.dumps(shell_call("claude", "git status && make test", hook.project)),
        env=hook.environment,
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "sayso.guard.judge" in loaded
    assert not loaded & {"sayso.client", "sayso.core", "socket", "argparse", "dataclasses", "tomllib", "json"}


def test_help_explains_the_options(hook):
    assert "--wait SECONDS" in hook(None, "--help")
