"""What the person sees of conversations, and does about them."""

import shutil

from tests.support.harness import ok
from tests.support.inbox import wakes
from tests.support.waiting import eventually


def end_watchers(home):
    """A conversation's watcher exits when its folder has gone."""
    shutil.rmtree(home / ".local/state/sayso", ignore_errors=True)


def listed(server):
    return ok(server.owner.get("/api/conversations"))["conversations"]


def reaches(server, state):
    """The one conversation, once it is in that state."""
    eventually(lambda: [each["state"] for each in listed(server)] == [state], 60, pause=0.05)
    return listed(server)[0]


def stop(server):
    [conversation] = eventually(lambda: listed(server), 60)
    return ok(server.owner.post(f"/api/conversations/{conversation['id']}/stop"))


def go_away(server, away=True):
    ok(server.owner.put("/api/away", json={"away": away}))


def wake_with(server, words, **filters):
    """The newest wake whose request holds these words, once there is one."""
    return eventually(
        lambda: [each for each in wakes(server, **filters) if words in str(each["request"])], 60, pause=0.05
    )[0]


def open_wake(server, words):
    return wake_with(server, words, status="open")
