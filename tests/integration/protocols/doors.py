"""Every door as one kind of thing, for tests that go through them all.

`hold` asks and waits until the wake ends. It returns the wake, and the door's own word for the outcome.
A refusal is raised as `DoorRefusal`, with that protocol's own error.
"""

from contextlib import contextmanager

from tests.integration.protocols.wire import A2a, Mcp, RpcError, ToolError
from tests.support import agents

OPEN = ("pending", "acked", "timeout_paused")


class DoorRefusal(Exception):
    def __init__(self, how, message):
        super().__init__(message)
        self.how, self.message = how, message


class RestDoor:
    kind = "rest"

    def __init__(self, client):
        self._client = client

    def hold(self, question, **fields):
        wake = self._call("POST", "/api/wake", json={"question": question, **fields})
        while wake["status"] in OPEN:
            wake = self.wait(wake["wake_id"])
        return wake, wake["status"]

    def wait(self, wake_id):
        return self._call("GET", f"/api/wakes/{wake_id}/wait")

    def get(self, wake_id):
        return self._call("GET", f"/api/wakes/{wake_id}")

    def cancel(self, wake_id):
        return self._call("POST", f"/api/wakes/{wake_id}/cancel")

    def _call(self, method, path, **request):
        reply = self._client.request(method, path, **request)
        if reply.is_error:
            raise DoorRefusal(reply.status_code, reply.json()["error"]["message"])
        return reply.json()


@contextmanager
def _refusals():
    """An HTTP status if it is not 200, else a JSON-RPC code, or the code that starts a tool's error."""
    try:
        yield
    except RpcError as error:
        raise DoorRefusal(error.code if error.status == 200 else error.status, error.message) from None
    except ToolError as error:
        raise DoorRefusal(*str(error).split(": ", 1)) from None


class McpDoor:
    kind = "mcp"

    def __init__(self, client, revision):
        self._mcp = Mcp(client, revision)

    @_refusals()
    def hold(self, question, **fields):
        wake = self._mcp.use("wake_human", question=question, **fields)
        while wake["status"] in OPEN:
            wake = self.wait(wake["wake_id"])
        return wake, wake["status"]

    @_refusals()
    def wait(self, wake_id):
        return self._mcp.use("wait_for_wake", wake_id=wake_id)

    @_refusals()
    def get(self, wake_id):
        return self._mcp.use("check_wake_status", wake_id=wake_id)

    @_refusals()
    def cancel(self, wake_id):
        return self._mcp.use("cancel_wake", wake_id=wake_id)


class A2aDoor:
    kind = "a2a"

    def __init__(self, client, version, *, streams):
        self._a2a, self._streams = A2a(client, version), streams

    @_refusals()
    def hold(self, question, **fields):
        if not self._streams:
            task = self._a2a.send(self._a2a.message(question, data=fields), hold=True)
            return task.wake, task.state
        with self._a2a.stream(question, **fields) as events:
            *_, before, last = events
        return (before if before.answer else last).wake, last.state

    @_refusals()
    def wait(self, wake_id):
        with self._a2a.subscribe(wake_id) as events:
            return list(events)

    @_refusals()
    def get(self, wake_id):
        return self._a2a.get(wake_id).wake

    @_refusals()
    def cancel(self, wake_id):
        return self._a2a.cancel(wake_id).wake


class HookDoor:
    """It can only ask whether a command may run. The command is judged, and never run."""

    kind = "hook"

    def __init__(self, client):
        self._client = client

    def hold(self, question, **_):
        token = self._client.headers.get("authorization", "").removeprefix("Bearer ")
        call = agents.shell_call("claude", f"git push --force origin main # {question}")
        while True:
            reply = self._client.post(f"/api/hook/{token}", json=call)
            assert reply.status_code == 200
            if agents.approves("claude", reply.text):
                return None, "allow"
            reason = agents.denial("claude", reply.text)
            if "cannot check" in reason or "could not be asked" in reason:
                raise DoorRefusal("deny", reason)
            if "still waiting" not in reason:
                return None, "deny"


def every_door(client):
    doors = {"REST": RestDoor(client), "hook": HookDoor(client)}
    doors |= {f"MCP {revision}": McpDoor(client, revision) for revision in Mcp.REVISIONS}
    for version in A2a.VERSIONS:
        doors[f"A2A {version} send"] = A2aDoor(client, version, streams=False)
        doors[f"A2A {version} stream"] = A2aDoor(client, version, streams=True)
    return doors
