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
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing

_PICTURE_BYTES = 2_000_000  # what ntfy.sh takes without an account
_CLEARED = "cleared "


class Ntfy(Channel):
    secret_addresses = True

    def __init__(self, settings: NtfySettings, incoming: Incoming) -> None:
        server, _, self._topic = settings.url.get_secret_value().rpartition("/")
        self.address, self._incoming = self._topic, incoming
        self._api = Api(server, settings.token.get_secret_value() if settings.token else None)
        self._replies = Replies(self._api, incoming)
        self._replies.watch(self._topic)

    async def post(self, outgoing: Outgoing) -> None:
        """The card goes last, so that it is on top, and it alone rings."""
        self._replies.watch(outgoing.address)
        lacking = [*await self._post_sections(outgoing), await self._post_picture(outgoing)]
        await self._post_more_choices(outgoing)
        await outgoing.send_once(CARD, partial(self._publish_card, outgoing, ringing=True))
        lacking.append(await self._replies.obstacle(outgoing.address))
        if outgoing.card.is_answered_by_typing and not outgoing.link_url:
            lacking.append(
                "The answer is typed on Sayso's page: set SAYSO_PUBLIC_URL so that a phone opens it."
            )
        if any(lacking):
            outgoing.report_missing(" ".join(filter(None, lacking)))

    async def refresh(self, outgoing: Outgoing) -> None:
        if outgoing.card.is_open:
            await self._publish_card(outgoing, ringing=False)
            return
        await outgoing.send_once(f"{_CLEARED}buttons", partial(self._publish_card, outgoing, ringing=False))
        try:
            await self._clear(outgoing)
        except Refused as refusal:
            if refusal.status != 404:  # which is how an older server says that it cannot clear
                raise

    async def remind(self, batch: Sequence[Outgoing]) -> None:
        """A lone wake's card is published again, so that what rings has the buttons."""
        if len(batch) == 1:
            await self._publish_card(batch[0], ringing=True)
            return
        topic = batch[0].address
        await self._incoming.remember(_reminded(topic), "yes")
        await self._api.publish(topic, render.reminder([outgoing.card for outgoing in batch]))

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

    async def _publish_card(self, outgoing: Outgoing, *, ringing: bool) -> str:
        notification = render.card(outgoing, self._replies.url(outgoing.address), ringing=ringing)
        return await self._api.publish(outgoing.address, notification)

    async def _clear(self, outgoing: Outgoing) -> None:
        """Take an ended wake off the screen, and any reminder of several, whose count is now wrong."""
        for part in filter(
            str.isalnum, list(outgoing.messages)
        ):  # the rest name no notification of their own
            remove = self._api.delete if part.startswith(render.MORE) else self._api.clear
            sequence_id = render.sequence_id(outgoing.card, part)
            await outgoing.send_once(_CLEARED + part, partial(remove, outgoing.address, sequence_id))
        if await self._incoming.recall(_reminded(outgoing.address)):
            await self._api.clear(outgoing.address, render.REMINDER)
            await self._incoming.remember(_reminded(outgoing.address), "")

    async def _post_sections(self, outgoing: Outgoing) -> list[str | None]:
        lacking = []
        for section in layout.sections(outgoing.card):
            if section.needs_a_file:
                lacking.append(
                    await self._attach(outgoing, section.name, f"{section.name}.txt", section.text.encode())
                )
            elif not section.on_card:
                notification = render.part(outgoing.card, section.name, section.text)
                await outgoing.send_once(
                    section.name, partial(self._api.publish, outgoing.address, notification)
                )
        return lacking

    async def _post_picture(self, outgoing: Outgoing) -> str | None:
        if render.PICTURE in outgoing.messages or not (original := await outgoing.picture()):
            return None
        picture = await pictures.fit(original, most_bytes=_PICTURE_BYTES)
        return await self._attach(outgoing, render.PICTURE, picture.filename, picture.data)

    async def _post_more_choices(self, outgoing: Outgoing) -> None:
        for part, notification in reversed(
            render.more_choices(outgoing, self._replies.url(outgoing.address)).items()
        ):
            await outgoing.send_once(part, partial(self._api.publish, outgoing.address, notification))

    async def _attach(self, outgoing: Outgoing, part: str, filename: str, data: bytes) -> str | None:
        """Send a file, or say what the copy lacks: a server without attachments must still get the card."""
        upload = partial(self._api.upload, outgoing.address, render.part(outgoing.card, part), filename, data)
        try:
            await outgoing.send_once(part, upload)
        except Refused as refusal:
            if refusal.status not in (400, 413):
                raise
            return f"The {part} is left out: allow attachments of this size on the ntfy server."
        return None


def _reminded(topic: str) -> str:
    """The key that says whether a reminder of several wakes is on the screen."""
    return f"reminded:{fingerprint(topic)}"
