"""MCP and A2A spoken by hand, so that a test sees exactly what crosses the wire."""

import json
from contextlib import contextmanager
from uuid import uuid4

JSON_OR_STREAM = "application/json, text/event-stream"


class RpcError(Exception):
    def __init__(self, status, error):
        super().__init__(error["message"])
        self.status, self.code, self.message = status, error["code"], error["message"]


class ToolError(Exception):
    pass


def messages(reply):
    """Each JSON-RPC message of a reply, whether it is JSON or a stream of events."""
    if reply.headers["content-type"].startswith("text/event-stream"):
        bodies = (line.removeprefix("data:") for line in reply.iter_lines() if line.startswith("data:"))
    else:
        bodies = [reply.read()]
    for message in map(json.loads, bodies):
        assert message["jsonrpc"] == "2.0"
        if "error" in message:
            raise RpcError(reply.status_code, message["error"])
        yield message


class Peer:
    path: str

    def __init__(self, client):
        self.client = client

    def frame(self, method, params):
        """The body and headers of a call."""
        return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, {"accept": JSON_OR_STREAM}

    @contextmanager
    def open(self, method, params, **headers):
        """The messages of the reply. Leaving the block hangs up."""
        body, own = self.frame(method, params)
        with self.client.stream("POST", self.path, content=json.dumps(body), headers=own | headers) as reply:
            yield messages(reply)

    def call(self, method, params, **headers):
        with self.open(method, params, **headers) as said:
            return list(said)[-1]["result"]


class Mcp(Peer):
    path = "/mcp"
    REVISIONS = ("2025-06-18", "2026-07-28")

    def __init__(self, client, revision=REVISIONS[0]):
        super().__init__(client)
        self.revision = revision

    def frame(self, method, params):
        body, headers = super().frame(method, params)
        headers["mcp-protocol-version"] = self.revision
        if self.revision >= "2026":
            meta = {
                "io.modelcontextprotocol/protocolVersion": self.revision,
                "io.modelcontextprotocol/clientCapabilities": {},
            }
            body["params"] = params | {"_meta": meta | params.get("_meta", {})}
            headers |= {"mcp-method": method} | ({"mcp-name": params["name"]} if "name" in params else {})
        return body, headers

    def result(self, tool, /, **arguments):
        return self.call("tools/call", {"name": tool, "arguments": arguments})

    def use(self, tool, /, **arguments):
        """The wake, which must be in the result both as structure and as text."""
        result = self.result(tool, **arguments)
        if result["isError"]:
            raise ToolError(result["content"][0]["text"])
        assert json.loads(result["content"][-1]["text"]) == result["structuredContent"]
        return result["structuredContent"]

    def ask(self, question, **fields):
        return self.use("wake_human", question=question, **{"wait_seconds": 0} | fields)


class A2a(Peer):
    """Takes the method names of 1.0, and speaks either version."""

    path = "/"
    VERSIONS = ("1.0", "0.3")
    _OLD_NAMES = (
        ("SendMessage", "message/send"),
        ("SendStreamingMessage", "message/stream"),
        ("GetTask", "tasks/get"),
        ("CancelTask", "tasks/cancel"),
        ("SubscribeToTask", "tasks/resubscribe"),
    )

    def __init__(self, client, version=VERSIONS[0]):
        super().__init__(client)
        self.is_old = version == "0.3"

    def frame(self, method, params):
        if self.is_old:
            return super().frame(dict(self._OLD_NAMES).get(method, method), params)
        body, headers = super().frame(method, params)
        return body, headers | {"a2a-version": "1.0"}

    def message(self, text, *parts, data=None, **members):
        parts = [*([{"text": text}] if text is not None else []), *parts, *([{"data": data}] if data else [])]
        if self.is_old:
            parts = [{"kind": next(iter(part)), **part} for part in parts]
        role = "user" if self.is_old else "ROLE_USER"
        return {"role": role, "messageId": uuid4().hex, "parts": parts, **members}

    def file(self, media_type, *, base64=None, url=None):
        if self.is_old:
            return {"file": {"mimeType": media_type} | ({"uri": url} if url else {"bytes": base64})}
        return {"mediaType": media_type} | ({"url": url} if url else {"raw": base64})

    def send(self, message, *, hold=False, **configuration):
        if not hold:
            configuration |= {"blocking": False} if self.is_old else {"returnImmediately": True}
        return Event(self.call("SendMessage", {"message": message, "configuration": configuration}))

    def ask(self, question, **fields):
        return self.send(self.message(question, data=fields))

    def get(self, task_id, **params):
        return Event(self.call("GetTask", {"id": task_id, **params}))

    def cancel(self, task_id):
        return Event(self.call("CancelTask", {"id": task_id}))

    def stream(self, question, **fields):
        return self._events("SendStreamingMessage", {"message": self.message(question, data=fields)})

    def subscribe(self, task_id):
        return self._events("SubscribeToTask", {"id": task_id})

    @contextmanager
    def _events(self, method, params):
        with self.open(method, params) as said:
            yield (Event(message["result"]) for message in said)


class Event(dict):
    """A task or an update, in either version."""

    def __init__(self, result):
        wrappers = {"task", "statusUpdate", "artifactUpdate"} & result.keys()
        super().__init__(result[wrappers.pop()] if wrappers else result)

    @property
    def id(self):
        return self.get("taskId") or self["id"]

    @property
    def state(self):
        return self["status"]["state"].removeprefix("TASK_STATE_").lower()

    @property
    def texts(self):
        return [part["text"] for part in self._said if "text" in part]

    @property
    def answer(self):
        """The parts of the artifact."""
        return [
            part for each in self.get("artifacts") or [self.get("artifact")] if each for part in each["parts"]
        ]

    @property
    def wake(self):
        return next(part["data"] for part in self.answer + self._said if "data" in part)

    @property
    def _said(self):
        return self.get("status", {}).get("message", {}).get("parts", [])
