"""mcp 1: URL TOKEN QUESTION [COMMAND…]. Prints the negotiated revision, any progress, and the answer."""

import asyncio
import sys

import httpx
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client


async def main(url, token, question, command=None, *args):
    async def progress(*_):
        print("progress", flush=True)

    env = {"SAYSO_URL": url, "SAYSO_TOKEN": token}
    stdio = command and stdio_client(StdioServerParameters(command=command, args=args, env=env))
    async with (
        httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=120) as http,
        stdio or streamable_http_client(f"{url}/mcp", http_client=http) as (read, write, *_),
        ClientSession(read, write) as session,
    ):
        print((await session.initialize()).protocolVersion)
        ended = await session.call_tool("ask_human", {"task": question}, progress_callback=progress)
        print(ended.content[0].text)


asyncio.run(main(*sys.argv[1:]))
