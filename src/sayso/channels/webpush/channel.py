"""The Web Push channel. An address is a browser's subscription, and a wake is one notification there."""

from collections.abc import Collection, Sequence

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sayso.channels.webpush import render
from sayso.channels.webpush.api import Api
from sayso.channels.webpush.settings import WebPushSettings
from sayso.channels.webpush.subscription import Subscription
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.core.kind import Kind
from sayso.http.body import read_form
from sayso.relay.channel import CARD, DeviceChannel, Incoming, Outgoing, Ring

_TAP_BYTES = 2**20


class WebPush(DeviceChannel):
    can_edit = False
    can_recover = True

    def __init__(self, settings: WebPushSettings, incoming: Incoming) -> None:
        self._incoming, self._more_hosts = incoming, settings.hosts
        self._api = Api(incoming.secret, settings.hosts)

    def public_key(self) -> str:
        return self._api.public_key

    async def post(self, outgoing: Outgoing) -> None:
        async def send() -> str:
            await self._api.send(outgoing.address, render.wake(outgoing))
            return outgoing.id

        await outgoing.send_once(CARD, send)

    async def refresh(self, outgoing: Outgoing) -> None:
        """Only the end is sent. Any other change would take the place of a push that has yet to ring."""
        if not outgoing.card.is_open:
            await self._api.send(outgoing.address, render.ending(outgoing.card))

    async def recover(self, outgoing: Outgoing, look_from: float) -> None:
        """A resend has the same tag, and so has the end, which replaces a push that was never recorded."""
        if CARD not in outgoing.messages and outgoing.card.kind is not Kind.NOTICE:
            await self.refresh(outgoing)

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> None:
        await self._api.send(batch[0].address, render.reminder(batch))

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        """A device has one bundle, so each takes the place of the last."""
        await self._api.send(address, render.bundle(bundle))
        return render.BUNDLE

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        """Only the end is sent, as for a card."""
        if bundle.is_over:
            await self._api.send(address, render.bundle(bundle))

    async def say(self, address: str, text: str) -> None:
        await self._api.send(address, render.Push("said", "Sayso", text))

    async def check(self) -> str:
        return "the web page"

    def read_address(self, text: str) -> str:
        subscription = Subscription.read(text)
        if refusal := subscription.why_not_allowed(self._more_hosts):
            raise ValueError(refusal)
        return subscription.address

    def address_hint(self, address: str) -> str:
        return f"{Subscription.read(address).host}/…"

    def is_shared(self, address: str) -> bool:
        return False

    def can_be_silent(self, address: str) -> bool:
        return True

    def text_parts(self, card: Card) -> Collection[str]:
        """No such part is ever sent, so the relay takes no Approve from a notification that is cut."""
        return () if render.is_wholly_seen(card) else ("whole text",)

    def routes(self) -> list[Route]:
        return [Route("/notification", self._tap, methods=["POST"], include_in_schema=False)]

    async def close(self) -> None:
        await self._api.aclose()

    async def _tap(self, request: Request) -> Response:
        """A button of a notification. The link is the permission, so it works after a session has run out."""
        form = await read_form(request, _TAP_BYTES)
        feedback = await self._incoming.tap_link(form.get("link", ""), form.get("data", ""))
        return JSONResponse({"accepted": feedback.accepted, "text": feedback.text})
