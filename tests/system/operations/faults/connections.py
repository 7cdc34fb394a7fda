"""An HTTP client for one replica. A library's would take as much processor time as the server does."""

import asyncio
import json
import re

_LENGTH = re.compile(rb"content-length: (\d+)")


class Connections:
    def __init__(self, replica):
        self.replica, self._idle = replica, []

    async def call(self, method, path, credential, content=None, idempotency_key=None):
        """The reply's status and body. Raises `OSError` or `EOFError` if the connection fails."""
        body = "" if content is None else json.dumps(content)
        head = [f"{method} {path} HTTP/1.1", "host: 127.0.0.1", f"authorization: Bearer {credential}"]
        head += ["content-type: application/json", f"content-length: {len(body)}"]
        if idempotency_key:
            head.append(f"idempotency-key: {idempotency_key}")
        reader, writer = connection = await self._connection()
        try:
            writer.write("\r\n".join([*head, "", body]).encode())
            reply = await reader.readuntil(b"\r\n\r\n")
            data = await reader.readexactly(int(_LENGTH.search(reply)[1]))
        except BaseException:
            writer.close()
            raise
        self._idle.append(connection)
        return int(reply[9:12]), data

    def close(self):
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self):
        while self._idle:
            reader, writer = self._idle.pop()
            if not (reader.at_eof() or writer.is_closing()):
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", int(self.replica.settings["SAYSO_PORT"]))
