"""The WhatsApp channel. It sends messages inside the 24-hour window, and a template outside it."""

import asyncio
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from starlette.routing import Route

from sayso.channels.base import overflow, wording
from sayso.channels.base.http import Json, SignatureHealth
from sayso.channels.base.lengths import split
from sayso.channels.whatsapp import account, bundles, render, webhook
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.chat import Chat, mark
from sayso.channels.whatsapp.errors import WindowClosed
from sayso.channels.whatsapp.receive import Receiver
from sayso.channels.whatsapp.reports import Reports
from sayso.channels.whatsapp.settings import WhatsAppSettings, read_address
from sayso.core.bundle import Bundle
from sayso.core.card import Card
from sayso.core.ids import fingerprint
from sayso.relay.channel import CARD, Channel, Incoming, Outgoing, Ring

_TEMPLATE = "template"
_NOT_NEWS = re.compile(r"🔒|👀|🗳 \d+ people must agree$")  # status lines not worth a message of their own


class WhatsApp(Channel):
    has_accounts = True
    reports_arrival = True
    can_edit = False
    can_recover = True
    read_address = staticmethod(read_address)

    def __init__(self, settings: WhatsAppSettings, incoming: Incoming) -> None:
        self.address = settings.to
        self._api, self._reports = Api(settings), Reports(incoming)
        self._chat = partial(Chat, self._api, incoming, self._reports, settings.template)
        receiver = Receiver(incoming, self._chat, self._reports, settings.to)
        self._routes = webhook.routes(settings, receiver, SignatureHealth(incoming, "WHATSAPP_APP_SECRET"))

    async def post(self, outgoing: Outgoing) -> None:
        """A template only alerts the person. Their next message opens the window, and the card follows."""
        card, chat = outgoing.card, self._chat(outgoing.address)
        body = render.body(card)

        async def send(part: str, content: Json) -> str:
            return await outgoing.send_once(part, partial(chat.send, content, mark(outgoing, part)))

        async def send_card() -> str:
            if details := render.details(card, overflow.missing(outgoing, body)):
                await send(render.DETAILS, details)
            content = render.card_message(card, overflow.missing(outgoing, body), outgoing.link_url)
            return await send(CARD, content)

        async def alert() -> None:
            if CARD not in outgoing.messages:
                words, marked = f"{card.heading}: {card.question}", mark(outgoing, _TEMPLATE)
                await outgoing.send_once(_TEMPLATE, partial(chat.send_template, words, marked))

        send_part, send_picture = partial(chat.send_part, outgoing), partial(chat.send_picture, outgoing)
        send_all = partial(overflow.post_card_last, outgoing, body, send_part, send_picture, send_card)
        await chat.in_window_or(send_all, alert)

    async def refresh(self, outgoing: Outgoing) -> None:
        """A message cannot be edited, so news is a reply to the card. Outside the window it is dropped."""
        card, chat = outgoing.card, self._chat(outgoing.address)
        lines = wording.status_lines(card)
        news = [line for line in lines if line != card.deadline and not _NOT_NEWS.match(line)]
        if news and not await chat.window_is_closed():
            quoted = outgoing.messages.get(CARD) or outgoing.messages.get(_TEMPLATE)
            content = render.quoting(quoted, render.text("\n".join([*news, card.gist])))
            with suppress(WindowClosed):
                await outgoing.send_once(_news_part(outgoing, news), partial(chat.send, content))

    async def recover(self, outgoing: Outgoing, look_from: float) -> list[tuple[str, str]]:
        """There is no history. A message counts only if Meta has by now reported that it arrived."""
        ours, arrived = mark(outgoing, ""), await self._chat(outgoing.address).unrecorded()
        found = {each.removeprefix(ours): sent for each, sent in arrived.items() if each.startswith(ours)}
        return [(part, sent) for part, sent in found.items() if part not in outgoing.messages]

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> str:
        chat, cards = self._chat(batch[0].address), [outgoing.card for outgoing in batch]
        card_id = batch[0].messages.get(CARD) if len(batch) == 1 else None
        send = partial(chat.send, render.quoting(card_id, render.reminder(cards)))
        return await chat.in_window_or(send, partial(chat.send_template, wording.reminder(cards)))

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        return await bundles.post(self._chat(address), bundle)

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:
        await bundles.edit(self._chat(address), message_id, bundle)

    async def say(self, address: str, text: str) -> None:
        """Nothing sends this again if Meta refuses it late, so in doubt it goes as the template."""
        chat = self._chat(address)
        in_doubt = chat.template and await chat.window_is_unknown()
        for piece in filter(str.strip, split(text, render.MOST_TEXT)):
            send, alert = partial(chat.send, render.text(piece)), partial(chat.send_template, piece)
            await (alert() if in_doubt else chat.in_window_or(send, alert))

    async def check(self) -> str:
        return await account.check(self._api)

    async def check_answers(self, address: str) -> None:
        await self._reports.wait_for_one()

    def is_shared(self, address: str) -> bool:
        return False

    def text_parts(self, card: Card) -> list[str]:
        return render.text_parts(card)

    async def listen(self) -> None:
        await self._reports.watch()

    async def catch_up(self) -> None:
        """Never returns, so a deadline waits as long as the relay allows: Meta resends when it chooses."""
        await asyncio.Event().wait()

    def routes(self) -> list[Route]:
        return self._routes

    async def close(self) -> None:
        await self._api.aclose()


def _news_part(outgoing: Outgoing, news: Sequence[str]) -> str:
    """The part name for a follow-up. The same news as last time gets the same name, so it is not resent."""
    digest = fingerprint(str(news))[:12]
    latest = max((part for part in outgoing.messages if part.startswith("news.")), default="")
    return latest if latest.endswith(digest) else f"news.{time.time_ns()}.{digest}"
