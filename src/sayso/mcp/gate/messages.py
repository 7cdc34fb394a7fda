"""JSON-RPC messages, one to a line."""

import json
from dataclasses import dataclass
from typing import Any

from sayso.core import data

Message = dict[str, Any]

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
INVALID_PARAMS = -32602
CALL = "tools/call"
CANCELLED = "notifications/cancelled"
PROGRESS = "notifications/progress"
META = "io.modelcontextprotocol/"  # the prefix of the protocol's own keys in `_meta`, from 2026-07-28 on


@dataclass(frozen=True, slots=True)
class Call:
    """A host's request to call a tool."""

    message: Message
    line: bytes

    @property
    def id(self) -> object:
        return self.message.get("id")

    @property
    def params(self) -> Message:
        return part(self.message, "params")

    @property
    def is_well_formed(self) -> bool:
        name, arguments = self.params.get("name"), self.params.get("arguments")
        return self.id is not None and isinstance(name, str) and isinstance(arguments, dict | None)

    @property
    def name(self) -> str:
        return str(self.params["name"])

    @property
    def arguments(self) -> Message:
        return part(self.params, "arguments")

    @property
    def identity(self) -> str:
        """Equal for a call and its retries."""
        return json.dumps([self.name, self.arguments], sort_keys=True)

    @property
    def envelope(self) -> Message:
        """The revision and the host's capabilities, which from 2026-07-28 on every request must state."""
        return {key: value for key, value in part(self.params, "_meta").items() if key.startswith(META)}

    @property
    def is_a_task(self) -> bool:
        return self.params.get("task") is not None

    @property
    def progress_token(self) -> object:
        return part(self.params, "_meta").get("progressToken")

    def line_with(self, arguments: Message) -> bytes:
        if data.same(arguments, self.arguments):
            return self.line
        return to_line(self.message | {"params": self.params | {"arguments": arguments}})

    def failure(self, text: str) -> bytes:
        """A tool's error, which the model gets to read. A host that asked for a task takes no such result."""
        if self.is_a_task:
            return error(self.id, INVALID_PARAMS, text)
        result: Message = {"content": [{"type": "text", "text": text}], "isError": True}
        if self.envelope:
            result["resultType"] = "complete"
        return to_line({"jsonrpc": "2.0", "id": self.id, "result": result})

    def progress(self, params: Message) -> bytes:
        """Empty unless the host asked for progress."""
        if self.progress_token is None:
            return b""
        params = params | {"progressToken": self.progress_token}
        return to_line({"jsonrpc": "2.0", "method": PROGRESS, "params": params})


def read(line: bytes) -> tuple[Any, bytes]:
    """A line's JSON, and the line to pass on. Raises `ValueError` or `RecursionError`.

    A server might read a repeated key or a stray carriage return differently, so such a line is written anew.
    """
    is_ambiguous = b"\r" in line.strip()

    def as_object(members: list[tuple[str, Any]]) -> Message:
        nonlocal is_ambiguous
        found = dict(members)
        is_ambiguous |= len(found) < len(members)
        return found

    value = json.loads(line.decode("utf-8-sig"), object_pairs_hook=as_object)
    return value, to_line(value) if is_ambiguous else line


def part(value: object, *path: str) -> Message:
    """The object at this path, or an empty one."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def to_line(message: object) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def error(request_id: object, code: int, text: str) -> bytes:
    return to_line({"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": text}})


def with_text(reply: Message, text: str) -> Message:
    """A call's reply, with one more text for the model."""
    result, failure = part(reply, "result"), part(reply, "error")
    if failure:
        return reply | {"error": failure | {"message": f"{failure.get('message')} {text}"}}
    if isinstance(content := result.get("content"), list):
        return reply | {"result": result | {"content": [*content, {"type": "text", "text": text}]}}
    meta = part(result, "_meta") | {f"{META}model-immediate-response": text}  # a task has no content yet
    return reply | {"result": result | {"_meta": meta}}


def text_of(reply: Message) -> str:
    blocks = part(reply, "result").get("content")
    texts = [part(block).get("text") for block in blocks] if isinstance(blocks, list) else []
    return "\n".join(str(text) for text in [part(reply, "error").get("message"), *texts] if text)


def title_in(info: object) -> str:
    """What a host or a server calls itself."""
    return str(part(info).get("name") or "")
