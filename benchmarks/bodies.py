"""How much memory a large body takes, whatever is in it: `python -m benchmarks.bodies`.

Each case gets a new server, and shows how far its peak resident memory rose. It needs Linux.
"""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image

from benchmarks.speed import servers
from sayso.core.picture import data_url
from tests.support.fakes.platform import LOOPBACK

MB = 2**20
_SIZE = 15 * MB
_HEADERS = {"authorization": f"Bearer {servers.TOKEN}"}


@dataclass(frozen=True)
class Case:
    path: str
    body: Callable[[], str]
    at_once: int = 1
    has_token: bool = True


def _list_of(item: str, size: int = _SIZE) -> str:
    return f"[{','.join([item] * (size // (len(item) + 1)))}]"


def _names() -> str:
    return "{" + ",".join(f'"{number:07}":0' for number in range(_SIZE // 12)) + "}"


def _text_of(piece: str, start: str = "") -> str:
    return f'"{start}{piece * (_SIZE // len(piece))}"'


def _picture() -> str:
    """Noise, which PNG cannot shrink: just under 10 MB."""
    file = BytesIO()
    Image.frombytes("RGB", (1850, 1850), random.Random(0).randbytes(3 * 1850**2)).save(file, "PNG")
    return json.dumps(data_url(file.getvalue(), "image/png"))


def _ask(field: str, value: str) -> str:
    return f'{{"question": "Go?", "wait_seconds": 0, "{field}": {value}}}'


def _mcp(field: str, value: str) -> str:
    params = f'{{"name": "wake_human", "arguments": {_ask(field, value)}}}'
    return f'{{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {params}}}'


def _a2a(field: str, value: str) -> str:
    message = f'{{"role": "ROLE_USER", "messageId": "1", "parts": [{{"data": {_ask(field, value)}}}]}}'
    return f'{{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {{"message": {message}}}}}'


def _hook(arguments: str) -> str:
    return f'{{"hook_event_name": "PreToolUse", "tool_name": "mcp__a__b", "tool_input": {arguments}}}'


_HOOK = f"/api/hook/{servers.TOKEN}"
CASES = {
    "REST, a picture": Case("/api/wake", lambda: _ask("image", _picture())),
    "REST, empty lists": Case("/api/wake", lambda: _ask("x", _list_of("[]"))),
    "REST, empty objects": Case("/api/wake", lambda: _ask("x", _list_of("{}"))),
    "REST, short strings": Case("/api/wake", lambda: _ask("x", _list_of('"ab"'))),
    "REST, numbers": Case("/api/wake", lambda: _ask("x", _list_of("1.5"))),
    "REST, deep lists": Case("/api/wake", lambda: _ask("x", _list_of("[" * 500 + "]" * 500))),
    "REST, many names": Case("/api/wake", lambda: _ask("x", _names())),
    "REST, lists as options": Case("/api/wake", lambda: _ask("options", _list_of("[]"))),
    "REST, words as a picture": Case(
        "/api/wake", lambda: _ask("image", _text_of("ab ", "data:image/png;base64,"))
    ),
    "REST, a long duration": Case("/api/wake", lambda: _ask("timeout_seconds", _text_of("10s"))),
    "REST, text with an emoji": Case("/api/wake", lambda: _ask("x", _text_of("a", "🙂"))),
    "REST, text of NULs": Case("/api/wake", lambda: _ask("domain", _text_of(r"ab\u0000"))),
    "MCP, a picture": Case("/mcp", lambda: _mcp("image", _picture())),
    "MCP, empty lists": Case("/mcp", lambda: _mcp("x", _list_of("[]"))),
    "MCP, lists as JSON text": Case("/mcp", lambda: _mcp("options", f'"{_list_of("[]")}"')),
    "MCP, text with an emoji": Case("/mcp", lambda: _mcp("x", _text_of("a", "🙂"))),
    "A2A, a picture": Case("/", lambda: _a2a("image", _picture())),
    "A2A, empty lists": Case("/", lambda: _a2a("x", _list_of("[]"))),
    "hook, empty lists": Case(_HOOK, lambda: _hook(f'{{"x": {_list_of("[]")}}}')),
    "hook, lists as JSON text": Case(_HOOK, lambda: _hook(json.dumps(f'{{"x": {_list_of("[]")}}}'))),
    "hook, words as a command": Case(_HOOK, lambda: _hook(f'{{"command": {_text_of("ab ")}}}')),
    "hook, the longest command": Case(_HOOK, lambda: _hook(json.dumps({"command": "a;" * 127_000}))),
    "hook, no token": Case("/api/hook", lambda: _hook(_list_of("[]")), has_token=False),
    "page, many fields": Case("/wakes/wk_1", lambda: "ab&" * (MB - 1), has_token=False),
    "page, escapes": Case("/wakes/wk_1", lambda: "%41" * (MB - 1), has_token=False),
    "20 at once, pictures": Case("/api/wake", lambda: _ask("image", _picture()), 20),
    "5 at once, empty lists": Case("/api/wake", lambda: _ask("x", _list_of("[]")), 5),
    "20 at once, text with an emoji": Case("/api/wake", lambda: _ask("x", _text_of("a", "🙂")), 20),
    "50 at once, as many lists as may be": Case("/api/wake", lambda: _ask("x", _list_of("[]", 449_000)), 50),
    "20 at once, pictures over MCP": Case("/mcp", lambda: _mcp("image", _picture()), 20),
}


def measure(case: Case) -> str:
    body = case.body().encode()
    with servers.sayso() as server, ThreadPoolExecutor(case.at_once) as threads:
        url, headers = f"http://127.0.0.1:{server.port}{case.path}", _HEADERS if case.has_token else {}
        post = partial(httpx.post, url, headers=headers, timeout=600, **LOOPBACK)
        post(content=b"{}")  # a door may load its SDK on first use
        Path(f"/proc/{server.pid}/clear_refs").write_text("5")  # the peak starts again from here
        before, cpu = server.memory, server.cpu
        replies = threads.map(lambda _: post(content=body), range(case.at_once))
        statuses = Counter(reply.status_code for reply in replies)
        peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) * 1024
        return (
            f"{before // MB} MB + {(peak - before) // MB:4} MB  {server.cpu - cpu:5.2f} s  {dict(statuses)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?", default="", help="run only the cases whose names hold them")
    words = parser.parse_args().words
    for name, case in CASES.items():
        if words in name:
            print(f"{name:38}{measure(case)}", flush=True)
