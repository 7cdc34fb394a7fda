"""Starts the server, and runs until that has closed its output and exited."""

import asyncio
import os
import subprocess
from typing import NoReturn

from sayso.client import config
from sayso.client.stopping import on_stop
from sayso.mcp.gate.pipe import Pipe
from sayso.mcp.gate.router import Router
from sayso.mcp.gate.setup import Setup

_OUR_SECRETS = (*config.TOKEN_VARIABLES, "SAYSO_OWNER_KEY", "SAYSO_SECRET_KEY")
_STOP_TIMEOUT = 1.5  # seconds. Hosts kill the gate after two, and the server must not outlive it.


def run(program: str, setup: Setup) -> NoReturn:
    """`program` is the path of the command's first word. Exits with the server's status."""
    environment = {name: value for name, value in os.environ.items() if name not in _OUR_SECRETS}
    server = subprocess.Popen(
        [program, *setup.command[1:]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    )
    status = asyncio.run(_relay(server, setup))
    os._exit(status if status >= 0 else 128 - status)  # a thread may be waiting for the host's next line


async def _relay(process: subprocess.Popen[bytes], setup: Setup) -> int:
    assert process.stdin and process.stdout
    host, server = Pipe(os.fdopen(0, "rb"), os.fdopen(1, "wb")), Pipe(process.stdout, process.stdin)
    router, loop = Router(host, server, setup), asyncio.get_running_loop()
    from_host = asyncio.create_task(router.from_host())

    def stop() -> None:
        loop.call_soon_threadsafe(from_host.cancel)
        loop.call_soon_threadsafe(loop.call_later, _STOP_TIMEOUT, process.kill)
        process.terminate()

    with on_stop(stop):
        await router.from_server()
        from_host.cancel()
        await host.drain()
        return await asyncio.to_thread(process.wait)
