"""Every door and page in one application. The open channels add their webhooks to it."""

from fastapi import FastAPI

from sayso import web
from sayso.doors import a2a, hook, llms, mcp, rest
from sayso.relay.wakes.operations import Relay


def application(relay: Relay) -> FastAPI:
    app = rest.api(relay)
    for door in (hook, mcp, a2a, llms):
        app.router.routes += door.routes(relay)
    app.router.routes += web.routes(relay)
    return app
