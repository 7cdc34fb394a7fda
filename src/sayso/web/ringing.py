"""What the service worker and its notifications ask of the page."""

from starlette.responses import JSONResponse, Response

from sayso.core.errors import Unauthorized
from sayso.relay import access, devices
from sayso.web.rendering import STATIC
from sayso.web.request import PageRequest

_WORKER = (STATIC / "worker.js").read_bytes()


async def worker(request: PageRequest) -> Response:
    """A browser loads it from under its page key, so that the worker's own requests are signed in."""
    scope = {"Service-Worker-Allowed": f"{request.root}/"}
    return Response(_WORKER, media_type="text/javascript", headers=scope)


async def renew(request: PageRequest) -> Response:
    caller, subscription = await request.signed_in(), request.form_value("subscription")
    return JSONResponse(
        {"rings": await devices.renew(request.relay, caller, request.session.secret, subscription)}
    )


async def open_wake(request: PageRequest) -> Response:
    """A device rings on after its session has run out. The delivery's link then opens the wake."""
    link = request.http.path_params["link"]
    guest, _ = await access.guest_and_wake(request.relay, link)
    try:
        await request.signed_in()
    except Unauthorized:
        return request.go_to(f"/answer/{link}")
    return request.go_to(f"/wakes/{guest.wake_id}")
