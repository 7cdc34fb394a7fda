"""The programs through which an agent reads its token when its settings are in git."""

import asyncio
import json
import os
import re
import subprocess

from mcp import Client, StdioServerParameters

from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.survey import INSTALLERS
from sayso.client import config
from tests.support.dotfiles import commit_all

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


def test_the_entry_starts_sayso_mcp_whatever_the_project_holds(cli, home, project, sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", sayso.url)
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token)
    commit_all(home)
    cli("install", "cursor")
    for module in ("json", "mcp", "sayso", "typer"):
        (project / f"{module}.py").write_text("raise SystemExit(1)")
    program = StdioServerParameters(**entry("cursor"), env={"SAYSO_URL": URL, "SAYSO_TOKEN": TOKEN})
    token_file = config.folder() / "mcp-token-cursor"

    async def talk():
        async with Client(program) as client:

            async def tell():
                return (await client.call_tool("notify_human", {"text": "Shipped"})).content[0].text

            assert json.loads(await tell())["kind"] == "notice"
            for text, code in {"revoked": "unauthorized", "": "bad_config"}.items():
                token_file.write_text(text)
                assert re.match(f"{code}: .*{re.escape(str(token_file))}", await tell())
            token_file.write_text(sayso.token)
            assert json.loads(await tell())["kind"] == "notice"

    asyncio.run(talk())
