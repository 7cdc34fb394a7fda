"""mcp 2: COMMAND…. Makes each call that it reads, and prints its texts, or that it gave up."""

import asyncio
import json
import os
import sys

from mcp import Client, MCPError, StdioServerParameters, types


async def main(program, *args):
    async def progress(*_):
        print("progress", flush=True)

    async def elicit(*_):
        return types.ElicitResult(action="accept", content={"reason": "broken"})

    server = StdioServerParameters(command=program, args=list(args), env=dict(os.environ))
    async with Client(server, elicitation_callback=elicit) as client:
        while line := await asyncio.to_thread(sys.stdin.readline):
            name, arguments, timeout = json.loads(line)
            try:
                result = await client.call_tool(name, arguments, timeout, progress)
                print(json.dumps([result.is_error, *(block.text for block in result.content)]), flush=True)
            except MCPError as error:
                print(json.dumps(["gave up", str(error)]), flush=True)


asyncio.run(main(*sys.argv[1:]))
