"""The ntfy channel. An address is a topic on the server that the settings name."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlsplit

from sayso.channels.base.http import ApiError
from sayso.channels.base.overflow import PICTURE, unsent_picture
from sayso.channels.base.tasks import best_effort
from sayso.channels.ntfy import layout, render
from sayso.channels.ntfy.api import Api
from sayso.channels.ntfy.receive import Receiver
from sayso.channels.ntfy.settings import TOPIC, NtfySettings, with_scheme
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.core.kind import Kind
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing, Ring

_PICTURE_BYTES = 2_000_000  # what ntfy.sh takes without an account
_CLEARED = "cleared "  # starts the name of each part that records a step of closing a card
_NO_LINK = "The answer is typed on Sayso's page: set SAYSO_PUBLIC_URL so that a phone opens it."


class Ntfy(Channel):
    secret_addresses = True
    edits_are_rationed = True
    can_recover = True

    def __init__(self, settings: NtfySettings, incoming: Incoming) -> None:
        server, _, self._topic = settings.url.get_secret_value().rpartition("/")
        self.address, self._incoming = self._topic, incoming
        self._api = Api(server, settings.token.get_secret_value() if settings.token else None)
        self._receiver = Receiver(self._api, incoming)

    async def post(self, outgoing: Outgoing) -> None:
        """The card goes last, so that it is on top, and it alone rings."""
        problems = await self._post_parts(outgoing)
        await outgoing.send_once(CARD, partial(self._publish_card, outgoing, CARD, ringing=True))
        problems.append(await self._receiver.problem(outgoing.address))
        kind = outgoing.card.kind
        if (kind.is_answered_by_typing or kind is Kind.FORM) and not outgoing.link_url:
            problems.append(_NO_LINK)
        if any(problems):
            outgoing.report_missing(" ".join(filter(None, problems)))

    async def refresh(self, outgoing: Outgoing) -> None:
        publish = partial(self._publish_card, outgoing, _cards(outgoing)[-1], ringing=False)
        if outgoing.card.is_open:
            await publish()
            return
        await outgoing.send_once(f"{_CLEARED}buttons", publish)
        await self._delete_earlier_cards(outgoing)
        await self._clear(outgoing)

    async def recover(self, outgoing: Outgoing, look_from: float) -> None:
        """A resend replaces the notification. Once the wake has ended, what was never resent is deleted."""
        if outgoing.card.is_open or outgoing.card.kind is Kind.NOTICE:
            return
        if CARD in outgoing.messages:
            parts = [_next_card(outgoing)]
        else:
            parts = [CARD, *render.more_parts(outgoing.card)]
        with _unless_too_old():
            for part in parts:
                await self._api.delete(outgoing.address, render.sequence_id(outgoing.card, part))

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> None:
        """Ring under a new id, then remove the one before. If that fails, a retry would ring twice."""
        outgoing, topic = batch[0], batch[0].address
        if len(batch) == 1:  # the card itself, so that the notification that rings has the buttons
            part = _next_card(outgoing)
            await outgoing.send_once(part, partial(self._publish_card, outgoing, part, ringing=True))
            await best_effort(partial(self._delete_earlier_cards, outgoing), retry=False)
            return
        new_id = render.ringing_id("reminder", ring)
        await self._api.publish(topic, render.reminder([each.card for each in batch], new_id))
        earlier = (await self._incoming.recall(_reminders(topic)) or "").split()
        await self._incoming.remember(_reminders(topic), " ".join([*earlier, new_id]))
        await best_effort(partial(self._delete_reminders, topic, keep=new_id), retry=False)

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        new_id, reply_url = render.ringing_id("bundle", ring), self._receiver.reply_url(address)
        await self._api.publish(
            address, render.bundle(bundle, new_id, reply_url, ringing=not bundle.is_silent)
        )
        return new_id

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        if bundle.is_over:
            with _unless_too_old():
                await self._api.delete(address, message_id)
            return
        reply_url = self._receiver.reply_url(address)
        await self._api.publish(address, render.bundle(bundle, message_id, reply_url, ringing=False))

    async def say(self, address: str, text: str) -> None:
        await self._api.publish(address, render.plain(text))

    async def check(self) -> str:
        await self._receiver.check(self._topic)
        return f"a topic on {urlsplit(self._api.server).netloc}"

    async def check_answers(self, address: str) -> None:
        await self._receiver.check_and_report(address)

    def read_address(self, text: str) -> str:
        server, _, topic = text.strip().rstrip("/").rpartition("/")
        if not TOPIC.fullmatch(topic) or (server and with_scheme(server) != self._api.server):
            raise ValueError("must be a topic on the server of NTFY_URL: up to 64 letters, digits, - and _")
        return topic

    def address_hint(self, address: str) -> str:
        """The topic's end, by which it is found in the app: at most four characters, and a quarter of it."""
        shown = min(4, len(address) // 4)
        return f"{urlsplit(self._api.server).netloc}/…{address[len(address) - shown :]}"

    def can_be_silent(self, address: str) -> bool:
        return True

    def is_shared(self, address: str) -> bool:
        return False  # ntfy does not say who tapped: being able to read the topic is the permission

    def text_parts(self, card: Card) -> list[str]:
        return [text.name for text in layout.texts(card) if not text.on_card]

    async def catch_up(self) -> None:
        await self._receiver.catch_up()

    async def listen(self) -> None:
        await self._receiver.listen()

    async def close(self) -> None:
        await self._api.aclose()

    async def _publish_card(self, outgoing: Outgoing, part: str, *, ringing: bool) -> str:
        reply_url = self._receiver.reply_url(outgoing.address)
        return await self._api.publish(
            outgoing.address, render.card(outgoing, part, reply_url, ringing=ringing)
        )

    async def _clear(self, outgoing: Outgoing) -> None:
        """Take an ended wake off the screen, and any reminder of several, whose count is now wrong."""
        with _unless_too_old():
            # Only a part with an alphanumeric name is a notification of its own.
            for part in filter(str.isalnum, list(outgoing.messages)):
                await self._remove(outgoing, part, delete=part.startswith(render.MORE))
        await self._delete_reminders(outgoing.address)

    async def _delete_earlier_cards(self, outgoing: Outgoing) -> None:
        with _unless_too_old():
            for part in _cards(outgoing)[:-1]:
                await self._remove(outgoing, part, delete=True)

    async def _remove(self, outgoing: Outgoing, part: str, *, delete: bool) -> None:
        remove = self._api.delete if delete else self._api.clear
        sequence_id = render.sequence_id(outgoing.card, part)
        await outgoing.send_once(_CLEARED + part, partial(remove, outgoing.address, sequence_id))

    async def _delete_reminders(self, topic: str, *, keep: str = "") -> None:
        if earlier := set((await self._incoming.recall(_reminders(topic)) or "").split()) - {keep}:
            with _unless_too_old():
                for sequence_id in earlier:
                    await self._api.delete(topic, sequence_id)
            await self._incoming.remember(_reminders(topic), keep)

    async def _post_parts(self, outgoing: Outgoing) -> list[str | None]:
        """Send the texts, the picture and the buttons that the card has no room for. Returns any problems."""
        publish, problems = partial(self._api.publish, outgoing.address), []
        for text in layout.texts(outgoing.card):
            name = text.name
            if text.needs_a_file:
                problems.append(await self._attach(outgoing, name, f"{name}.txt", text.text.encode()))
            elif not text.on_card:
                await outgoing.send_once(name, partial(publish, render.part(outgoing.card, name, text.text)))
        if picture := await unsent_picture(outgoing, _PICTURE_BYTES):
            problems.append(await self._attach(outgoing, PICTURE, picture.filename, picture.data))
        more = render.more_choices(outgoing, self._receiver.reply_url(outgoing.address))
        for name, notification in reversed(more.items()):
            await outgoing.send_once(name, partial(publish, notification))
        return problems

    async def _attach(self, outgoing: Outgoing, part: str, filename: str, data: bytes) -> str | None:
        """Send a file, or return what is missing: a server without attachments must still get the card."""
        upload = partial(self._api.upload, outgoing.address, render.part(outgoing.card, part), filename, data)
        try:
            await outgoing.send_once(part, upload)
        except ApiError as error:
            if error.code not in (400, 413):
                raise
            return f"The {part} is left out: allow attachments of this size on the ntfy server."
        return None


def _cards(outgoing: Outgoing) -> list[str]:
    """The parts under which the card was published, oldest first: `card`, then `card2` for a reminder."""
    count = sum(part.startswith(CARD) and part.removeprefix(CARD).isdigit() for part in outgoing.messages)
    return [CARD, *(f"{CARD}{number}" for number in range(2, count + 2))]


def _next_card(outgoing: Outgoing) -> str:
    return f"{CARD}{len(_cards(outgoing)) + 1}"


def _reminders(topic: str) -> str:
    """The key of the sequence ids of the reminders of several wakes that are on the screen."""
    return f"reminders:{fingerprint(topic)}"


@contextmanager
def _unless_too_old() -> Iterator[None]:
    """A server that cannot clear or delete a notification answers 404."""
    try:
        yield
    except ApiError as error:
        if error.code != 404:
            raise
