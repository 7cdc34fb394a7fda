"""Every door and page in one application. The open channels add their webhooks to it."""

from starlette.routing import Router
from starlette.types import ASGIApp

from sayso import web
from sayso.doors import a2a, hook, llms, mcp, rest
from sayso.doors.rest.fast_path import FastPath
from sayso.http.allowance import Allowances
from sayso.relay.wakes.operations import Relay
from sayso.web.error_pages import ErrorPages


def application(relay: Relay) -> tuple[ASGIApp, Router]:
    app = rest.api(relay)
    app.state.allowances = Allowances()
    for door in (hook, mcp, a2a, llms):
        app.router.routes += door.routes(relay)
    pages = web.routes(relay)
    app.router.routes += pages
    return ErrorPages(FastPath(app, relay), relay, pages), app.router
