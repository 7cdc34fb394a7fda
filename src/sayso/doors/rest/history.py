"""Listing, tracing and exporting wakes."""

from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import Query
from pydantic import BaseModel
from starlette.responses import Response, StreamingResponse

from sayso.core.change import Event
from sayso.core.report import Report, ShownEvent
from sayso.core.search import Search
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.relay import activity, export, history, reports

router = router_for("History")


class Wakes(BaseModel):
    wakes: list[Report]
    next_cursor: str | None


class Events(BaseModel):
    events: list[ShownEvent]


class Activity(Events):
    next_cursor: str | None


class Export(Search):
    format: Literal["jsonl", "csv"] = "jsonl"


@router.get("/api/wakes")
async def list_wakes(relay: TheRelay, person: APerson, search: Annotated[Search, Query()]) -> Wakes:
    """Newest first. A person's read collects nothing."""
    page = await history.page(relay, person, search)
    cursor = None if page.next_cursor is None else str(page.next_cursor)
    return Wakes(wakes=[reports.for_person(relay, state) for state in page.wakes], next_cursor=cursor)


@router.get("/api/wakes/{wake_id}/events")
async def list_wake_events(relay: TheRelay, person: APerson, wake_id: str) -> Events:
    """The wake's timeline, oldest first."""
    return _shown(await history.timeline(relay, person, wake_id))


@router.get("/api/wakes/{wake_id}/picture", response_class=Response)
async def get_picture(relay: TheRelay, person: APerson, wake_id: str) -> Response:
    picture = await history.picture(relay, person, wake_id)
    headers = {"x-content-type-options": "nosniff"}
    return Response(picture.data, headers=headers, media_type=picture.media_type)


@router.get("/api/events")
async def list_settings_events(
    relay: TheRelay, owner: APerson, paging: Annotated[activity.Paging, Query()]
) -> Activity:
    """Sign-ins, changes of settings and deletions, newest first."""
    page = await activity.page(relay, owner, paging)
    cursor = None if page.next_cursor is None else str(page.next_cursor)
    return Activity(events=_shown(page.events).events, next_cursor=cursor)


@router.get("/api/export", response_class=StreamingResponse)
async def export_wakes(relay: TheRelay, person: APerson, search: Annotated[Export, Query()]) -> Response:
    """Every match, as JSON Lines or CSV. A secret answer is in neither."""
    write, media_type = export.FORMATS[search.format]
    headers = {"content-disposition": f'attachment; filename="wakes.{search.format}"'}
    return StreamingResponse(write(relay, person, search), headers=headers, media_type=media_type)


def _shown(events: list[tuple[float, Event]]) -> Events:
    return Events(events=[ShownEvent(at=at, **asdict(event)) for at, event in events])
