"""Noticing a webhook secret that is set wrongly."""

import asyncio
from contextlib import suppress

from sayso.core.errors import Unavailable
from sayso.relay.channel import Incoming


class Signatures:
    """With a wrong secret, questions go out and every answer is refused. Health must show that."""

    def __init__(self, incoming: Incoming, variable: str) -> None:
        self._incoming, self._proven, self._in_turn = incoming, False, asyncio.Lock()
        self._problem = f"A webhook was refused for its signature, and none has passed. Check {variable}."

    async def note(self, *, right: bool) -> None:
        """One right signature proves the secret. A wrong one after that is a stranger's, and no fault."""
        async with self._in_turn:
            if not self._proven:
                with suppress(Unavailable):
                    await self._incoming.health(None if right else self._problem)
                    self._proven = right
