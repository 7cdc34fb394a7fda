"""The ntfy channel. An address is a topic on the server that the settings name."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlsplit

from sayso.channels.base import pictures
from sayso.channels.ntfy import layout, render
from sayso.channels.ntfy.api import Api, Refused
from sayso.channels.ntfy.replies import Replies
from sayso.channels.ntfy.settings import TOPIC, NtfySettings, with_scheme
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import CARD, Channel, Copy, Desk

_PICTURE_BYTES = 2_000_000  # what ntfy.sh takes without an account
_CLEARED = "cleared "


class Ntfy(Channel):
    secret_addresses = True

    def __init__(self, settings: NtfySettings, desk: Desk) -> None:
        server, _, self._topic = settings.url.get_secret_value().rpartition("/")
        self.address, self._desk = self._topic, desk
        self._api = Api(server, settings.token.get_secret_value() if settings.token else None)
        self._replies = Replies(self._api, desk)
        self._replies.watch(self._topic)

    async def post(self, copy: Copy) -> None:
        """The card goes last, so that it is on top, and it alone rings."""
        self._replies.watch(copy.address)
        lacking = [*await self._post_sections(copy), await self._post_picture(copy)]
        await self._post_more_choices(copy)
        await copy.send_once(CARD, partial(self._publish_card, copy, ringing=True))
        lacking.append(await self._replies.obstacle(copy.address))
        if copy.card.is_answered_by_typing and not copy.link_url:
            lacking.append(
                "The answer is typed on Sayso's page: set SAYSO_PUBLIC_URL so that a phone opens it."
            )
        if any(lacking):
            copy.lacks(" ".join(filter(None, lacking)))

    async def refresh(self, copy: Copy) -> None:
        if copy.card.is_open:
            await self._publish_card(copy, ringing=False)
            return
        await copy.send_once(f"{_CLEARED}buttons", partial(self._publish_card, copy, ringing=False))
        try:
            await self._clear(copy)
        except Refused as refusal:
            if refusal.status != 404:  # which is how an older server says that it cannot clear
                raise

    async def remind(self, copies: Sequence[Copy]) -> None:
        """A lone wake's card is published again, so that what rings has the buttons."""
        if len(copies) == 1:
            await self._publish_card(copies[0], ringing=True)
            return
        topic = copies[0].address
        await self._desk.remember(_reminded(topic), "yes")
        await self._api.publish(topic, render.reminder([copy.card for copy in copies]))

    async def say(self, address: str, text: str) -> None:
        await self._api.publish(address, render.plain(text))

    async def check(self) -> str:
        await self._replies.check(self._topic)
        return f"a topic on {urlsplit(self._api.server).netloc}"

    def read_address(self, text: str) -> str:
        server, _, topic = text.strip().rstrip("/").rpartition("/")
        if not TOPIC.fullmatch(topic) or (server and with_scheme(server) != self._api.server):
            raise ValueError("must be a topic on the server of NTFY_URL: up to 64 letters, digits, - and _")
        return topic

    def is_shared(self, address: str) -> bool:
        return False  # ntfy does not say who tapped: being able to read the topic is the permission

    def text_parts(self, card: Card) -> list[str]:
        return [section.name for section in layout.sections(card) if not section.on_card]

    async def catch_up(self) -> None:
        await self._replies.catch_up()

    async def listen(self) -> None:
        await self._replies.listen()

    async def close(self) -> None:
        await self._api.close()

    async def _publish_card(self, copy: Copy, *, ringing: bool) -> str:
        notification = render.card(copy, self._replies.url(copy.address), ringing=ringing)
        return await self._api.publish(copy.address, notification)

    async def _clear(self, copy: Copy) -> None:
        """Take an ended wake off the screen, and any reminder of several, whose count is now wrong."""
        for part in filter(str.isalnum, list(copy.messages)):  # the rest name no notification of their own
            remove = self._api.delete if part.startswith(render.MORE) else self._api.clear
            sequence_id = render.sequence_id(copy.card, part)
            await copy.send_once(_CLEARED + part, partial(remove, copy.address, sequence_id))
        if await self._desk.recall(_reminded(copy.address)):
            await self._api.clear(copy.address, render.REMINDER)
            await self._desk.remember(_reminded(copy.address), "")

    async def _post_sections(self, copy: Copy) -> list[str | None]:
        lacking = []
        for section in layout.sections(copy.card):
            if section.needs_a_file:
                lacking.append(
                    await self._attach(copy, section.name, f"{section.name}.txt", section.text.encode())
                )
            elif not section.on_card:
                notification = render.part(copy.card, section.name, section.text)
                await copy.send_once(section.name, partial(self._api.publish, copy.address, notification))
        return lacking

    async def _post_picture(self, copy: Copy) -> str | None:
        if render.PICTURE in copy.messages or not (original := await copy.picture()):
            return None
        picture = await pictures.fit(original, most_bytes=_PICTURE_BYTES)
        return await self._attach(copy, render.PICTURE, picture.filename, picture.data)

    async def _post_more_choices(self, copy: Copy) -> None:
        for part, notification in reversed(
            render.more_choices(copy, self._replies.url(copy.address)).items()
        ):
            await copy.send_once(part, partial(self._api.publish, copy.address, notification))

    async def _attach(self, copy: Copy, part: str, filename: str, data: bytes) -> str | None:
        """Send a file, or say what the copy lacks: a server without attachments must still get the card."""
        upload = partial(self._api.upload, copy.address, render.part(copy.card, part), filename, data)
        try:
            await copy.send_once(part, upload)
        except Refused as refusal:
            if refusal.status not in (400, 413):
                raise
            return f"The {part} is left out: allow attachments of this size on the ntfy server."
        return None


def _reminded(topic: str) -> str:
    """The key that says whether a reminder of several wakes is on the screen."""
    return f"reminded:{fingerprint(topic)}"
