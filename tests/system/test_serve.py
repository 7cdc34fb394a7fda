"""`sayso serve` as a process: what it prints, saves and logs."""

import json
import os
import re
import resource
import stat
import subprocess
import sys

import pytest

from sayso.client import config
from tests.support.commands import as_a_process
from tests.support.fakes.telegram import FakeTelegram
from tests.support.steps import PLANTED, ask_as, on_disk
from tests.support.waiting import eventually


def test_a_first_start_needs_no_settings_and_leaves_a_token_for_the_command_line(spawn, monkeypatch):
    sayso = spawn(API_KEY=None, SAYSO_OWNER_KEY=None)
    saved = config.load()
    assert saved.url == sayso.url and saved.token not in sayso.log
    assert ask_as(sayso.client(saved.token), "Deploy?")["status"] == "pending"
    assert re.search(r'^  \S*sayso ask "Deploy\?" --confirm$', sayso.log, re.MULTILINE)
    data = sayso.folder / "data"
    for private in [config.folder() / "token", data, *data.iterdir()]:
        assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0, private

    monkeypatch.setenv("SAYSO_DATA_DIR", str(data))
    login = subprocess.run(
        [sys.executable, "-m", "sayso", "login"], capture_output=True, text=True, check=True
    )
    assert "as Owner" in login.stderr and "Sign in as Owner" in sayso.log
    for link in [re.search(r"http\S+/sign-in/\S+", sayso.log)[0], login.stdout.strip()]:
        browser = sayso.client()
        assert browser.get(link).is_success
        assert "1 waiting for you" in browser.post(link, follow_redirects=True).text
        assert not sayso.client().post(link).cookies


@pytest.mark.parametrize("to_the_journal", [True, False])
def test_no_sign_in_link_goes_into_the_journal(tmp_path, monkeypatch, to_the_journal):
    (tmp_path / "out").touch()
    stream = os.stat(tmp_path / "out" if to_the_journal else tmp_path)
    monkeypatch.setenv("JOURNAL_STREAM", f"{stream.st_dev}:{stream.st_ino}")
    with as_a_process(tmp_path, "serve", "--port=0") as server:
        printed = server.shows("(?s).*Deploy")[0]
    assert ("/sign-in/" not in printed, "sayso login" in printed) == (to_the_journal, True)


def test_a_second_server_never_replaces_the_saved_token(fork):
    config.save("http://sayso.example", "the-first-token")
    sayso = fork(API_KEY=None)
    assert config.load().token == "the-first-token"
    assert f'SAYSO_URL={sayso.url} SAYSO_TOKEN="$(cat ' in sayso.log


def test_the_first_mcp_request_does_not_wait_for_the_sdk_to_load(spawn):
    """Codex starts without the tools of a server that takes over a second to list them."""
    sayso = spawn(PYTHONPROFILEIMPORTTIME="1")
    at_the_start = sayso.log
    listed = sayso.agent.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
    assert "wake_human" in listed.text
    of_the_sdk = re.compile(r"^import time: .*\| +mcp", re.MULTILINE)
    assert of_the_sdk.search(at_the_start)
    assert not of_the_sdk.search(sayso.log, len(at_the_start))


def test_no_secret_reaches_a_chat_a_row_or_the_log(spawn):
    with FakeTelegram() as telegram:
        sayso = spawn(telegram, SAYSO_LOG_LEVEL="debug")
        telegram.failures = [500]
        texts = dict.fromkeys(["agent_name", "context_summary", "diff_snippet", "domain"], PLANTED)
        options = [PLANTED, {"id": "b", "label": f"B {PLANTED}", "summary": PLANTED}]
        wake = sayso.ask(f"Use {PLANTED}?", options=options, **texts)
        sayso.ask("Run?", command={"text": f"echo {PLANTED}", "cwd": f"/{PLANTED}", "reason": PLANTED})
        telegram.card("echo")
        assert "secrets" in telegram.card("Use ").text
        sayso.nobody.post(f"/mcp/{sayso.token}", content=f"{{{PLANTED}")
        sayso.nobody.post(f"/api/hook/{sayso.token}", content=f"{{{PLANTED}")
        eventually(lambda: "telegram: ready" in sayso.log)
        everywhere = b"".join([*telegram.requests, on_disk(sayso), json.dumps(sayso.get(wake)).encode()])
        sayso.stop()
    for secret in [PLANTED, sayso.token, sayso.key, *telegram.credentials]:
        assert secret.encode() not in everywhere + sayso.log.encode()
    lines = [json.loads(line) for line in sayso.log.splitlines() if line.startswith("{")]
    assert lines and all({"event", "level", "timestamp"} <= line.keys() for line in lines)


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_the_open_file_limit_is_raised(spawn):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (512, hard))
    try:
        sayso = spawn()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert resource.prlimit(sayso.process.pid, resource.RLIMIT_NOFILE) == (hard, hard)


@pytest.mark.parametrize("engine", ["postgres"])
def test_serve_says_why_it_does_not_start_behind_a_transaction_pooler(
    new_store, cluster, tmp_path, monkeypatch
):
    given = new_store()
    with cluster.pooler(given["SAYSO_DATABASE_URL"], "transaction") as url:
        for name, value in (given | {"SAYSO_DATABASE_URL": url}).items():
            monkeypatch.setenv(name, value)
        with as_a_process(tmp_path, "serve", "--port=0") as server:
            ran = server.end()
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "PgBouncer in transaction mode" in ran.err
