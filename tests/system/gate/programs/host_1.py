"""mcp 1: COMMAND…. Makes each call that it reads, and prints its texts, or that it gave up."""

import asyncio
import json
import os
import sys
from datetime import timedelta

from mcp import ClientSession, McpError, StdioServerParameters, stdio_client


async def main(program, *args):
    async def progress(*_):
        print("progress", flush=True)

    server = StdioServerParameters(command=program, args=list(args), env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        while line := await asyncio.to_thread(sys.stdin.readline):
            name, arguments, timeout = json.loads(line)
            try:
                result = await session.call_tool(name, arguments, timedelta(seconds=timeout), progress)
                print(json.dumps([result.isError, *(block.text for block in result.content)]), flush=True)
            except McpError as error:
                print(json.dumps(["gave up", str(error)]), flush=True)


asyncio.run(main(*sys.argv[1:]))
