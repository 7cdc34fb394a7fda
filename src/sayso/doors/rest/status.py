"""Public keys, health and metrics."""

from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field
from starlette.responses import PlainTextResponse, Response

from sayso.core.ask import FIELDS
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.relay import status
from sayso.store.store import Problem

router = router_for("Server")


class Keys(BaseModel):
    keys: list[dict[str, str]]


class Features(BaseModel):
    ask_fields: list[str] = Field(description="The fields of an ask that this server knows.")


class Ready(BaseModel):
    status: str = "ok"
    problems: list[Problem] | None = Field(
        None, description="What stops writes or the next start, such as a full disk. Absent if nothing does."
    )


class ChannelHealth(BaseModel):
    ok: bool
    problem: str | None


class Serving(BaseModel):
    status: str = "ok"
    channels: dict[str, ChannelHealth] = Field(description="Each one that is set up.")


@router.get("/.well-known/jwks.json")
async def jwks(relay: TheRelay) -> Keys:
    """Every key that has ever signed a receipt."""
    return Keys(keys=await status.public_keys(relay))


@router.get("/api/features")
async def features() -> Features:
    """A server ignores a field that it does not know, so check before asking with one that matters."""
    return Features(ask_fields=FIELDS)


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def healthz(relay: TheRelay) -> Serving:
    """200 once serving, whatever the state of the channels and the database."""
    problems = status.channel_problems(relay).items()
    return Serving(
        channels={name: ChannelHealth(ok=not problem, problem=problem) for name, problem in problems}
    )


@router.get("/readyz", response_model_exclude_none=True)
@router.head("/readyz", include_in_schema=False)
async def readyz(relay: TheRelay) -> Ready:
    """503 while the database is away or the server is stopping."""
    await status.must_be_ready(relay)
    return Ready(problems=await status.problems(relay) or None)


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(relay: TheRelay, person: APerson) -> Response:
    return Response(await status.metrics(relay, person), media_type=CONTENT_TYPE_LATEST)
