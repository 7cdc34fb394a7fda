"""Lines to and from another program. Threads do the waiting, which asyncio cannot do on Windows."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO


class Pipe:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._reader, self._writer = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    async def lines(self) -> AsyncIterator[bytes]:
        while line := await asyncio.wrap_future(self._reader.submit(self._incoming.readline)):
            yield line

    def send(self, line: bytes) -> None:
        """Lines are written in the order of these calls."""
        self._writer.submit(self._write, line)

    async def drain(self) -> None:
        """Wait until all that was sent is written, so that a slow reader slows the other side."""
        await asyncio.wrap_future(self._writer.submit(bool))

    def close(self) -> None:
        self._writer.submit(self._outgoing.close)

    def _write(self, line: bytes) -> None:
        with suppress(OSError, ValueError):  # the other program has gone, which `lines` finds out too
            self._outgoing.write(line)
            self._outgoing.flush()
