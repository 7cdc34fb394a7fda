"""Sending what does not fit on a card, where a bot may lack the permission to attach files.

Long text becomes a file if it can, and a run of messages if it cannot.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Protocol

from sayso.channels.base import pictures
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.lengths import split, units
from sayso.core.card import Card
from sayso.relay.channel import ChannelError, Outgoing

_PROSE_BEFORE_A_FILE = 10  # messages
_MOST_CODE = 25  # messages; more would bury the chat and hold up every other wake


class Outlet(Protocol):
    """Where one copy's extra messages go: ahead of its card, or under it."""

    room: int  # for the text of one message, below its title

    def cost(self, text: str, *, code: bool) -> int:
        """How much room a text takes once it is escaped."""

    async def page(self, part: Part) -> str: ...

    async def file(self, part: str, filename: str, data: bytes) -> str: ...


def pointer(card: Card, section: Section, *, whole: bool, below: str) -> str:
    """The line on a card that says where the rest of a section is."""
    if _follows_the_card(card, section):
        return f"⬇️ The whole {section.name} is {below}."
    if not whole:
        return (
            f"⚠️ Not all of this could be sent here. To approve, read the {section.name} on Sayso's web page."
        )
    return f"⬆️ Read the {section.name} in full, above."


def text_parts(body: Sequence[Section]) -> list[str]:
    return [section.name for section in body if section.ahead]


def _follows_the_card(card: Card, section: Section) -> bool:
    """What a person decides on goes first, and of a confirmation that is everything."""
    return section.name in ("context", "diff") and not card.confirm


async def send_before(outgoing: Outgoing, body: Sequence[Section], outlet: Outlet) -> None:
    for section in body:
        if section.ahead and not _follows_the_card(outgoing.card, section):
            await _send_section(outgoing, section, outlet)


async def send_after(outgoing: Outgoing, body: Sequence[Section], outlet: Outlet, picture_bytes: int) -> None:
    """The picture and the rest. One that fails holds back no other; the first such error is raised last."""
    steps = [partial(_send_picture, outgoing, outlet, picture_bytes)] * outgoing.card.has_picture
    steps += [
        partial(_send_section, outgoing, section, outlet)
        for section in body
        if section.ahead and _follows_the_card(outgoing.card, section)
    ]
    errors = []
    for step in steps:
        try:
            await step()
        except ChannelError as error:
            if error.retry_after is not None:
                raise
            errors.append(error)
    if errors:
        raise errors[0]


async def _send_picture(outgoing: Outgoing, outlet: Outlet, most_bytes: int) -> None:
    if "picture" in outgoing.messages or not (picture := await outgoing.picture()):
        return
    picture = await pictures.fit(picture, most_bytes=most_bytes)
    try:
        await outgoing.send_once("picture", partial(outlet.file, "picture", picture.filename, picture.data))
    except ChannelError as error:
        await _give_up(outgoing, "picture", error, outlet)


async def _send_section(outgoing: Outgoing, section: Section, outlet: Outlet) -> None:
    """The file, or else the last message, is kept under the section's own name: then all of it is there."""
    name = section.name
    if name in outgoing.messages:
        return
    text = "".join(part.text for part in section.ahead)
    pages = _pages(section, list(_pieces(text, outlet.room, outlet, code=section.code)))
    if len(pages) > (1 if section.code else _PROSE_BEFORE_A_FILE) and pages[0].name not in outgoing.messages:
        try:
            await outgoing.send_once(name, partial(outlet.file, name, f"{name}.txt", text.encode()))
            return
        except ChannelError as error:
            if error.retry_after is not None or (section.code and len(pages) > _MOST_CODE):
                await _give_up(outgoing, name, error, outlet)
                return
            outgoing.report_missing(
                f"The {name} was split over {len(pages)} messages instead of attached. {error}"
            )
    for page in pages:
        await outgoing.send_once(page.name, partial(outlet.page, page))


async def _give_up(outgoing: Outgoing, name: str, error: ChannelError, outlet: Outlet) -> None:
    """Tell the agent and the person what is missing, unless another try may bring it."""
    consequence = ", so this copy has no Approve" if outgoing.card.confirm and name != "picture" else ""
    if error.permanent or not consequence:
        outgoing.report_missing(f"The {name} could not be sent{consequence}. {error}")
    if not error.permanent:
        raise error
    notice = Part(f"{name}.missing", f"⚠️ The {name} could not be sent here", str(error), code=False)
    await outgoing.send_once(notice.name, partial(outlet.page, notice))


def _pieces(text: str, most: int, outlet: Outlet, *, code: bool) -> Iterator[str]:
    for piece in split(text, most):
        if outlet.cost(piece, code=code) <= outlet.room:
            yield piece
        else:
            yield from _pieces(piece, units(piece) // 2 + 1, outlet, code=code)


def _pages(section: Section, pieces: Sequence[str]) -> list[Part]:
    """A chat hides whether a line ended where a message does, so in code the title says when it did not."""
    pages = []
    for number, piece in enumerate(pieces, 1):
        title = section.title + (f" ({number} of {len(pieces)})" if len(pieces) > 1 else "")
        if section.code and number > 1 and not pieces[number - 2].endswith("\n"):
            title += ", continuing the same line"
        name = section.name if number == len(pieces) else f"{section.name}.{number}"
        pages.append(Part(name, title, piece, section.code))
    return pages
