"""What the person sees of the hook's questions."""

from tests.support.harness import ok
from tests.support.waiting import eventually


def wakes(server, **filters):
    return ok(server.owner.get("/api/wakes", params=filters))["wakes"]


def asked(server, timeout=90):
    """The one open wake, once it is there."""
    [wake] = eventually(lambda: wakes(server, status="pending"), timeout)
    return wake


def waiting(server):
    """How many callers the server holds in a wait."""
    return server.relay.metrics.registry.get_sample_value("sayso_waiting")
