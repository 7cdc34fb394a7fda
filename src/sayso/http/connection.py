"""Whether a request's caller is still there."""

from starlette.requests import Request


def has_hung_up(request: Request) -> bool:
    """Once the body is read. Unlike `Request.is_disconnected`, this gives other tasks no turn.

    It takes one step of the server's `receive`, so no middleware may put one in its place that needs a task.
    """
    receiving = request.receive().__await__()
    try:
        next(receiving)
    except StopIteration as received:
        return bool(received.value["type"] == "http.disconnect")
    receiving.close()
    return False
