"""`/llms.txt`: all that an agent with curl needs to set itself up and ask."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from sayso.http import public_url
from sayso.relay import Relay


def routes(relay: Relay) -> list[BaseRoute]:
    text = files("sayso.doors").joinpath("llms.txt").read_text(encoding="utf-8")

    async def page(request: Request) -> Response:
        return PlainTextResponse(text.replace("{url}", public_url.for_caller(relay, request)))

    return [Route("/llms.txt", page)]
