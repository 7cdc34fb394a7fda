"""Passing taps, forms and typed messages to the relay, and replying to their sender."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from functools import partial
from xml.sax.saxutils import unescape

import structlog

from sayso.channels.base import forms, sheets
from sayso.channels.base.http import ApiError, Json
from sayso.channels.base.tasks import Tasks, keep_trying
from sayso.channels.slack import fields, render
from sayso.channels.slack.api import Api
from sayso.channels.slack.directory import Directory
from sayso.channels.slack.send import Chat
from sayso.core.errors import Malformed
from sayso.relay.channel import CARD, ChannelError, Feedback, Incoming, Sender

log = structlog.get_logger()

_BY_A_PERSON = (None, "thread_broadcast", "file_share")  # message subtypes

_RelayCall = Callable[[Sender, str], Awaitable[Feedback]]


@dataclass(frozen=True, slots=True)
class _Pressed:
    """The button that was pressed. A form carries these fields, so it still works after a restart."""

    data: str
    channel: str
    message: str | None
    response_url: str | None


class Receiver:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory) -> None:
        self._api, self._incoming, self._directory = api, incoming, directory
        self._replies = Tasks()

    async def receive(self, payload: Json) -> Json | None:
        """Handle an event from the socket or the webhook, and return the body of its acknowledgement."""
        try:
            if payload.get("type") in ("block_actions", "view_submission"):
                return await self._interaction(payload)
            event = payload.get("event", {})
            if event.get("type") in ("message", "app_mention"):
                await self._message(event["channel"], event)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Malformed("The event lacks a field that Slack always sends.") from error
        return None

    async def close(self) -> None:
        await self._replies.stop()

    # Taps and forms

    async def _interaction(self, payload: Json) -> Json | None:
        """Return once the relay has saved it, or Slack is about to give up. A refused form stays open."""
        is_form = payload["type"] == "view_submission"
        pressed, call = self._form(payload) if is_form else self._tap(payload)
        saving = asyncio.create_task(forms.or_try_again(self._pass_to_relay(payload["user"], pressed, call)))
        errors: dict[str, str] = {}
        try:
            await asyncio.wait([saving], timeout=forms.ACKNOWLEDGE_WITHIN)
            if is_form and saving.done():
                errors = _errors(payload["view"], saving.result())
        finally:
            self._replies.start(self._respond(payload, pressed, saving, form_stays=bool(errors)))
        return {"response_action": "errors", "errors": errors} if errors else None

    def _tap(self, payload: Json) -> tuple[_Pressed, _RelayCall]:
        action, container = payload["actions"][0], payload.get("container", {})
        pressed = _Pressed(
            action.get("value") or action["action_id"],
            container.get("channel_id") or payload["channel"]["id"],
            container.get("message_ts") or payload.get("message", {}).get("ts"),
            payload.get("response_url"),
        )
        stamp = action.get("action_ts")
        return pressed, partial(self._incoming.tap, sent_at=float(stamp) if stamp else None)

    def _form(self, payload: Json) -> tuple[_Pressed, _RelayCall]:
        view = payload["view"]
        pressed, inputs = _Pressed(**json.loads(view["private_metadata"])), view["state"]["values"]
        if render.FIELD not in inputs:
            return pressed, partial(self._incoming.fill, entries=fields.entries(inputs))
        return pressed, partial(
            self._incoming.form, text=inputs[render.FIELD][render.FIELD].get("value") or ""
        )

    async def _pass_to_relay(self, user: Json, pressed: _Pressed, call: _RelayCall) -> Feedback:
        name = user.get("name") or user.get("username")
        return await call(await self._directory.sender(user["id"], pressed.channel, name), pressed.data)

    async def _respond(
        self, payload: Json, pressed: _Pressed, saving: Awaitable[Feedback], *, form_stays: bool
    ) -> None:
        feedback, user = await saving, payload["user"]["id"]
        sheet, card, metadata = feedback.sheet, feedback.card, json.dumps(asdict(pressed))
        is_a_tap = payload["type"] == "block_actions"
        if feedback.prompt:
            await self._open(payload, pressed, render.modal(feedback, metadata))
        elif is_a_tap and sheet and sheet.row and card and (view := fields.modal(card, sheet, metadata)):
            await self._open(payload, pressed, view)
        elif sheet:
            if not form_stays:
                progress = sheets.progress(sheet, feedback.text, render.ROOM, fields.LONGEST_INPUT)
                await self._ephemeral(user, pressed, render.with_buttons(*progress))
        else:
            self._replies.start(self._ephemeral(user, pressed, render.remark(forms.told(feedback))))
            if card and not card.is_open and pressed.message and not sheets.is_on_a_sheet(pressed.data):
                await Chat(self._api, pressed.channel).edit(
                    pressed.message, render.card(card, text_shown=True)
                )

    async def _open(self, payload: Json, pressed: _Pressed, view: Json) -> None:
        try:
            await self._api.call("views.open", trigger_id=payload["trigger_id"], view=view)
        except ChannelError as error:
            problem = f"The form did not open: press the button again. {error}"
            await self._ephemeral(payload["user"]["id"], pressed, render.remark(problem))

    async def _ephemeral(self, user: str, pressed: _Pressed, message: Json) -> None:
        """Show a message to one person. In a channel that the bot has not joined, only `response_url` can."""
        try:
            await self._api.call("chat.postEphemeral", channel=pressed.channel, user=user, **message)
        except ChannelError:
            if not pressed.response_url:
                raise
            ephemeral = {"response_type": "ephemeral", "replace_original": False}
            await self._api.post(pressed.response_url, json=message | ephemeral)

    # Typed messages

    async def _message(self, channel: str, message: Json) -> None:
        if message.get("bot_id") or message.get("subtype") not in _BY_A_PERSON or "user" not in message:
            return
        text = message.get("text", "").strip()
        if text.startswith("<@") or not text:
            bot_id = await self._api.bot_id()
            if message["user"] == bot_id:  # our own files carry no `bot_id`
                return
            text = text.removeprefix(f"<@{bot_id}>")
        text = as_typed(text).strip()
        sender = await self._directory.sender(message["user"], channel)
        stamp, thread = message["ts"], message.get("thread_ts")
        feedback = await self._incoming.text(
            sender, text, message_id=stamp, replying_to=thread, sent_at=float(stamp)
        )
        if feedback:
            reply = render.plain(forms.told(feedback, secret_stays=feedback.erase))
            self._replies.start(keep_trying(partial(Chat(self._api, channel, thread).send, reply)))

    async def catch_up(self) -> None:
        """Read what follows each open card, since Slack may drop events while nobody is connected."""
        cards = defaultdict(list)
        for outgoing in await keep_trying(self._incoming.open_deliveries):
            cards[outgoing.address].append(outgoing.messages[CARD])
        for address in cards:
            try:
                channel = (await keep_trying(partial(self._directory.chat, address))).channel
                for card in cards[address]:
                    await keep_trying(partial(self._read_thread, channel, card))
                if channel.startswith("D"):  # in direct messages, people answer without opening a thread
                    await keep_trying(partial(self._read_since, channel, cards[address][-1]))
            except ApiError as error:
                log.warning("cannot catch up", channel="slack", address=address, error=str(error))

    async def _read_thread(self, channel: str, card: str) -> None:
        try:
            thread = await self._api.all_pages("conversations.replies", "messages", channel=channel, ts=card)
        except ApiError as error:
            if error.code != "thread_not_found":
                raise
            return
        for message in thread:
            if message["ts"] != card:
                await self._message(channel, {"thread_ts": card} | message)

    async def _read_since(self, channel: str, card: str) -> None:
        history = await self._api.all_pages("conversations.history", "messages", channel=channel, oldest=card)
        for message in reversed(history):
            await self._message(channel, message)


def _errors(view: Json, feedback: Feedback) -> dict[str, str]:
    """What a form that stays open shows, by the id of the block that shows it."""
    blocks = list(view["state"]["values"])
    if feedback.sheet:
        wrong = {fields.block_id(row): row.complaint for row in feedback.sheet.problems}
        return {block: text for block, text in wrong.items() if block in blocks}
    return {} if feedback.accepted else dict.fromkeys(blocks[:1], feedback.text)


def as_typed(text: str) -> str:
    """Undo what Slack does to a person's words: it wraps links and mentions, and escapes three signs."""
    return unescape(re.sub(r"<([^<>|]+)(?:\|([^<>]*))?>", _unwrap, text))


def _unwrap(wrapped: re.Match[str]) -> str:
    target, label = wrapped.groups("")
    if target[0] in "@#!":
        return ("#" if target[0] == "#" else "@") + (label or target[1:]).lstrip("@")
    if not label:
        return target
    made_by_slack = re.sub(r"^\w+:(//)?", "", target) == label or target == label or target.startswith("tel:")
    return label if made_by_slack else f"{label} ({target})"
