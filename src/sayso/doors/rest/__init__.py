"""The REST API."""

from fastapi import FastAPI

from sayso import __version__
from sayso.doors.rest import (
    conversations,
    destinations,
    errors,
    history,
    pairing,
    people,
    quiet,
    rules,
    status,
    tokens,
    wakes,
)
from sayso.relay import Relay


def api(relay: Relay) -> FastAPI:
    """The application, to which the other doors add their routes."""
    app = FastAPI(
        title="Sayso",
        summary="An agent asks, a person answers, the agent gets a signed decision.",
        version=__version__,
        docs_url=None,  # those pages load their scripts from another host
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # some paths hold tokens
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=errors.HANDLERS,
        responses={"4XX": {"model": errors.Failure, "description": "Refused. Nothing was stored."}},
    )
    app.state.relay = relay
    for subject in (
        wakes,
        history,
        conversations,
        quiet,
        pairing,
        rules,
        tokens,
        people,
        destinations,
        status,
    ):
        app.include_router(subject.router)
    return app
