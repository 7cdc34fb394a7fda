"""Conversations, and whether the person is away."""

from dataclasses import asdict
from datetime import UTC, datetime

from pydantic import BaseModel, Field, StrictBool

from sayso.core.progress import State, Update
from sayso.core.validation import Strict
from sayso.doors.rest.dependencies import AnAgent, APerson, Id, TheRelay, router_for
from sayso.relay import conversations, tracking

router = router_for("Conversations")


class ShownConversation(BaseModel):
    id: str
    agent: str
    name: str | None
    host: str | None
    cwd: str | None
    branch: str | None
    label: str = Field(description="How its cards name it.")
    state: State
    remarks: list[str] = Field(description="Such as that it was told to stop, or is out of touch.")
    last_message: str | None
    updated_at: datetime
    open_wakes: list[str]


class Conversations(BaseModel):
    conversations: list[ShownConversation]


class TimelineEntry(BaseModel):
    at: datetime
    text: str
    wake_id: str | None


class WithTimeline(ShownConversation):
    timeline: list[TimelineEntry] = Field(description="Oldest first.")


class Away(Strict):
    away: StrictBool


@router.get("/api/conversations")
async def list_conversations(relay: TheRelay, person: APerson) -> Conversations:
    """The latest 200, with those that need a person first."""
    found, now = await conversations.listed(relay, person), relay.clock.now()
    return Conversations(conversations=[_shown(each, now) for each in found])


@router.post("/api/conversations")
async def report_conversation(relay: TheRelay, agent: AnAgent, update: Update) -> tracking.Instructions:
    """For an agent's hook: say how a conversation is getting on, and learn whether it must stop."""
    return await tracking.report(relay, agent, update)


@router.post("/api/conversations/{conversation_id:path}/stop")
async def stop_conversation(relay: TheRelay, person: APerson, conversation_id: Id) -> ShownConversation:
    """Halt the agent at its next tool call, and withdraw its open wakes."""
    return _shown(await conversations.stop(relay, person, conversation_id), relay.clock.now())


@router.get("/api/conversations/{conversation_id:path}")
async def get_conversation(relay: TheRelay, person: APerson, conversation_id: Id) -> WithTimeline:
    overview, timeline = await conversations.with_timeline(relay, person, conversation_id)
    entries = [TimelineEntry(**asdict(line)) for line in timeline]
    return WithTimeline(**dict(_shown(overview, relay.clock.now())), timeline=entries)


@router.get("/api/away")
async def get_away(relay: TheRelay, person: APerson) -> Away:
    return Away(away=await conversations.is_away(relay, person))


@router.put("/api/away")
async def put_away(relay: TheRelay, person: APerson, switch: Away) -> Away:
    """While it is on, every stall rings at once, and agents wait for the phone."""
    await conversations.set_away(relay, person, switch.away)
    return switch


def _shown(overview: conversations.Overview, now: float) -> ShownConversation:
    progress = overview.progress
    return ShownConversation(
        **asdict(progress.conversation),
        agent=progress.agent,
        label=progress.conversation.label,
        state=overview.state,
        remarks=progress.remarks(now),
        last_message=progress.last_message,
        updated_at=datetime.fromtimestamp(progress.updated_at, UTC),
        open_wakes=[wake.id for wake in overview.open_wakes],
    )
