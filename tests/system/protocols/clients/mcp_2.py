"""mcp 2: URL TOKEN QUESTION. Prints the negotiated revision, the progress that it heard, and the answer."""

import asyncio
import sys

from mcp import Client


async def main(url, token, question):
    async def progress(*_):
        print("progress", flush=True)

    async with Client(f"{url}/mcp/{token}") as client:
        print(client.protocol_version)
        asked = await client.call_tool("wake_human", {"question": question, "wait_seconds": 0})
        wait = {"wake_id": asked.structured_content["wake_id"], "wait_seconds": 120}
        ended = await client.call_tool("wait_for_wake", wait, progress_callback=progress)
        print(ended.structured_content["answer"])


asyncio.run(main(*sys.argv[1:]))
