"""The mute, and dismissing many wakes."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from sayso.core import limits
from sayso.core.validation import Name, Strict
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.relay import dismissing, mute

router = router_for("Quiet")


class ShownMute(BaseModel):
    seconds: int = Field(description="How many are left.")
    until: datetime | None


class Whose(Strict):
    agent: (
        Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.TAG)] | None
    ) = None
    token_id: Name | None = None

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.agent is None and self.token_id is None:
            raise ValueError("agent or token_id: is required")
        return self


class Dismissed(BaseModel):
    cancelled: int


@router.get("/api/mute")
async def get_mute(relay: TheRelay, person: APerson) -> ShownMute:
    if (until := await mute.ends_at(relay, person)) is None:
        return ShownMute(seconds=0, until=None)
    return ShownMute(
        seconds=max(1, round(until - relay.clock.now())), until=datetime.fromtimestamp(until, UTC)
    )


@router.put("/api/mute")
async def put_mute(relay: TheRelay, person: APerson, given: mute.Mute) -> ShownMute:
    """Nothing below `critical` rings in that time. What was held rings when it ends."""
    await mute.put(relay, person, given.seconds)
    return await get_mute(relay, person)


@router.post("/api/wakes/cancel")
async def cancel_many(relay: TheRelay, person: APerson, whose: Whose) -> Dismissed:
    """Dismiss all the open wakes of an agent's name, or of a token."""
    return Dismissed(cancelled=await dismissing.named(relay, person, whose.agent, whose.token_id))
