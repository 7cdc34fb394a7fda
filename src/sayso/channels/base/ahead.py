"""Sending what goes ahead of a card, without letting a picture or a file hold the card back."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sayso.channels.base.layout import Part, Section
from sayso.core.picture import Picture
from sayso.relay.channel import ChannelError, Outgoing

PICTURE = "picture"


@dataclass(frozen=True, slots=True)
class Gaps:
    """What a chat lacks of all that goes ahead of a card."""

    missing: tuple[str, ...] = ()  # the names of attachments
    whole: bool = True  # it holds all that a person must see before they approve

    @property
    def warnings(self) -> list[str]:
        lines = [f"⚠️ The {name} could not be sent here." for name in self.missing]
        return lines if self.whole else [*lines, "To approve, open Sayso's web page."]

    def without_dead_ends(self, body: Sequence[Section]) -> list[Section]:
        """The sections, none of them pointing at a file that is not there."""
        there = (replace(each, ahead=()) if each.name in self.missing else each for each in body)
        return [section for section in there if section.text or section.ahead]


NO_GAPS = Gaps()


async def send_ahead(
    outgoing: Outgoing,
    parts: Sequence[Part],
    send_part: Callable[[Part], Awaitable[str]],
    send_picture: Callable[[], Awaitable[str]],
) -> ChannelError | None:
    """Send the picture and the parts. Return an error to raise after the card, if a retry could add more."""
    errors = [await _attach(outgoing, PICTURE, send_picture)] if outgoing.card.has_picture else []
    for part in parts:
        if part.filename:
            errors.append(
                await _attach(outgoing, part.name, partial(send_part, part), essential=outgoing.card.confirm)
            )
        else:
            await outgoing.send_once(part.name, partial(send_part, part))
    return next(filter(None, errors), None)


async def picture(outgoing: Outgoing) -> Picture:
    if stored := await outgoing.picture():
        return stored
    raise ChannelError("It is no longer stored.", permanent=True)


def gaps(outgoing: Outgoing, parts: Sequence[Part]) -> Gaps:
    attached = [PICTURE] * outgoing.card.has_picture + [part.name for part in parts if part.filename]
    missing = tuple(name for name in attached if name not in outgoing.messages)
    return Gaps(missing, whole=outgoing.text_shown)


async def _attach(
    outgoing: Outgoing, name: str, send: Callable[[], Awaitable[str]], *, essential: bool = False
) -> ChannelError | None:
    try:
        await outgoing.send_once(name, send)
    except ChannelError as error:
        if error.retry_after is not None or (essential and not error.permanent):
            raise
        consequence = ", so this copy has no Approve" if essential else ""
        outgoing.report_missing(f"The {name} could not be sent{consequence}. {error}")
        return None if error.permanent else error
    return None
