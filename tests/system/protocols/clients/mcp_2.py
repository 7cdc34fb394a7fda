"""mcp 2: URL TOKEN QUESTION [COMMAND…]. Prints the negotiated revision, any progress, and the answer."""

import asyncio
import sys

from mcp import Client, StdioServerParameters


async def main(url, token, question, command=None, *args):
    async def progress(*_):
        print("progress", flush=True)

    env = {"SAYSO_URL": url, "SAYSO_TOKEN": token}
    server = StdioServerParameters(command=command, args=args, env=env) if command else f"{url}/mcp/{token}"
    async with Client(server) as client:
        print(client.protocol_version)
        asked = await client.call_tool("wake_human", {"question": question, "wait_seconds": 0})
        wait = {"wake_id": asked.structured_content["wake_id"], "wait_seconds": 120}
        ended = await client.call_tool("wait_for_wake", wait, progress_callback=progress)
        print(ended.structured_content["answer"])


asyncio.run(main(*sys.argv[1:]))
