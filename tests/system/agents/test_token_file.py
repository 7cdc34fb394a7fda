"""The programs through which an agent reads its token when its settings are in git."""

import asyncio
import json
import os
import subprocess

import pytest
from mcp import Client, MCPError, StdioServerParameters

from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.survey import INSTALLERS
from sayso.client import config
from tests.support.dotfiles import commit_all
from tests.support.inbox import asked, waiting
from tests.support.waiting import eventually

TOKEN = "agent-" + "t0k" * 8
URL = "http://127.0.0.1:1"


def entry(agent):
    return SettingsFile(INSTALLERS[agent].locations(None).mcp).get(INSTALLERS[agent].mcp_keys)


def test_codex_reads_the_token_whatever_the_project_holds(cli, home, project, monkeypatch):
    monkeypatch.setenv("SAYSO_TOKEN", TOKEN)
    commit_all(home)
    cli("install", "codex")
    (project / "json.py").write_text("raise SystemExit(1)")
    helper = entry("codex")["http_headers_helper"]
    ran = subprocess.run(helper, shell=True, capture_output=True, env={"PATH": os.defpath})
    assert json.loads(ran.stdout) == {"Authorization": f"Bearer {TOKEN}"}


def test_the_bridge_carries_an_answer_and_progress_and_names_a_failure(cli, home, start, monkeypatch):
    server = start()
    monkeypatch.setenv("SAYSO_URL", server.url)
    monkeypatch.setenv("SAYSO_TOKEN", server.token)
    commit_all(home)
    cli("install", "cursor")
    program = StdioServerParameters(**entry("cursor"), env={"SAYSO_URL": URL})
    ask = {"question": "Ship it?", "confirm": True, "wait_seconds": 120}

    async def talk():
        progress = asyncio.Event()

        async def on_progress(*_):
            progress.set()

        async with Client(program) as client:
            assert "wake_human" in client.instructions
            assert "wake_human" in [tool.name for tool in (await client.list_tools()).tools]
            given_up = asyncio.create_task(client.call_tool("wake_human", ask, progress_callback=on_progress))
            await progress.wait()
            given_up.cancel()
            await asyncio.to_thread(eventually, lambda: not waiting(server))
            wake = asked(server)
            server.answer(wake, "approve")
            result = await client.call_tool("wait_for_wake", {"wake_id": wake["wake_id"]})
            assert result.structured_content["decision"] == "approve"

            (config.folder() / "mcp-token-cursor").write_text("revoked")
            with pytest.raises(MCPError, match="token"):
                await client.call_tool("wake_human", ask)
            await asyncio.to_thread(server.stop)
            with pytest.raises(MCPError, match=server.url):
                await client.call_tool("wake_human", ask)

    asyncio.run(talk())
