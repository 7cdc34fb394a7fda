"""mcp 1: URL TOKEN QUESTION. Prints the negotiated revision, the progress that it heard, and the answer."""

import asyncio
import sys

import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


async def main(url, token, question):
    async def progress(*_):
        print("progress", flush=True)

    async with (
        httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=120) as http,
        streamable_http_client(f"{url}/mcp", http_client=http) as (read, write, _),
        ClientSession(read, write) as session,
    ):
        print((await session.initialize()).protocolVersion)
        ended = await session.call_tool("ask_human", {"task": question}, progress_callback=progress)
        print(ended.content[0].text)


asyncio.run(main(*sys.argv[1:]))
