"""Signed HTTP: Slack's events at `POST /slack/events`."""

from collections.abc import Awaitable, Callable
from urllib.parse import parse_qs

from slack_sdk.signature import SignatureVerifier
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sayso.channels.base.http import Json, SignatureHealth
from sayso.core.errors import Malformed, Refusal, Unauthorized, Unavailable
from sayso.core.validation import read_json
from sayso.http.body import read_body
from sayso.relay.channel import ChannelError

_MOST_BYTES = 2**20


def route(
    signing_secret: str, receive: Callable[[Json], Awaitable[Json | None]], signatures: SignatureHealth
) -> Route:
    verifier = SignatureVerifier(signing_secret)

    async def events(request: Request) -> Response:
        try:
            body = await read_body(request, _MOST_BYTES)
            is_signed = verifier.is_valid_request(body, request.headers)
            await signatures.record(valid=is_signed)
            if not is_signed:
                raise Unauthorized("The signature is wrong or over five minutes old.")
            payload = _read(body)
            is_probe = payload.get("type") == "url_verification"
            reply = {"challenge": payload.get("challenge")} if is_probe else await receive(payload)
        except ChannelError as error:  # Slack sends the event again
            return JSONResponse(
                {"error": {"code": Unavailable.code, "message": str(error)}}, Unavailable.status
            )
        except Refusal as refusal:
            return JSONResponse({"error": {"code": refusal.code, "message": refusal.message}}, refusal.status)
        return JSONResponse(reply) if reply else Response()

    return Route("/slack/events", events, methods=["POST"])


def _read(body: bytes) -> Json:
    """Events come as JSON, and taps as a form with JSON in one field."""
    text = body.decode()
    is_form = not text.lstrip().startswith(("{", "["))
    payload = read_json(parse_qs(text).get("payload", [""])[0].encode() if is_form else body)
    if not isinstance(payload, dict):
        raise Malformed("The body is not one of Slack's events.")
    return payload
