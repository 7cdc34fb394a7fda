"""Typed messages: as they come, and from the history after a gap."""

import re
from collections import defaultdict
from functools import partial

import structlog

from sayso.channels.base import forms
from sayso.channels.base.tasks import Jobs, patiently
from sayso.channels.slack import render
from sayso.channels.slack.api import Api, Json, Refused
from sayso.channels.slack.directory import Directory
from sayso.channels.slack.send import Conversation
from sayso.relay.channel import CARD, Incoming

log = structlog.get_logger()

_BY_A_PERSON = (None, "thread_broadcast", "file_share")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}


class Messages:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory, jobs: Jobs) -> None:
        self._api, self._incoming, self._directory, self._jobs = api, incoming, directory, jobs
        self._bot: str | None = None  # our own member id, once it is needed

    async def receive(self, channel: str, message: Json) -> None:
        if message.get("bot_id") or message.get("subtype") not in _BY_A_PERSON or "user" not in message:
            return
        text = message.get("text", "").strip()
        if text.startswith("<@") or not text:
            self._bot = self._bot or (await self._api.call("auth.test"))["user_id"]
            if message["user"] == self._bot:  # one of our own files, which carry no bot_id
                return
        text = as_typed(text.removeprefix(f"<@{self._bot}>")).strip()
        sender = await self._directory.sender(message["user"], channel)
        stamp, thread = message["ts"], message.get("thread_ts")
        feedback = await self._incoming.text(
            sender, text, message_id=stamp, replying_to=thread, sent_at=float(stamp)
        )
        if feedback:
            words = f"{feedback.text} {forms.KEPT}" if feedback.erase else feedback.text
            self._jobs.start(
                patiently(partial(Conversation(self._api, channel, thread).send, render.remark(words)))
            )

    async def catch_up(self) -> None:
        """Read what follows each open card, since Slack may drop events that nobody was there to receive."""
        cards = defaultdict(list)
        for outgoing in await patiently(self._incoming.open_deliveries):
            cards[outgoing.address].append(outgoing.messages[CARD])
        for address in cards:
            try:
                channel = (await patiently(partial(self._directory.conversation, address))).channel
                for card in cards[address]:
                    await patiently(partial(self._read_thread, channel, card))
                if channel.startswith("D"):
                    await patiently(partial(self._read_since, channel, cards[address][-1]))
            except Refused as refusal:
                log.warning("cannot catch up", channel="slack", address=address, error=str(refusal))

    async def _read_thread(self, channel: str, card: str) -> None:
        try:
            thread = await self._api.every("conversations.replies", "messages", channel=channel, ts=card)
        except Refused as refusal:
            if refusal.code != "thread_not_found":
                raise
            return
        for message in thread:
            if message["ts"] != card:
                await self.receive(channel, {"thread_ts": card} | message)

    async def _read_since(self, channel: str, card: str) -> None:
        """In direct messages, people answer without opening a thread."""
        history = await self._api.every("conversations.history", "messages", channel=channel, oldest=card)
        for message in reversed(history):
            await self.receive(channel, message)


def as_typed(text: str) -> str:
    """Undo what Slack does to a person's words: it wraps links and mentions, and escapes three signs."""
    unwrapped = re.sub(r"<([^<>|]+)(?:\|([^<>]*))?>", _unwrap, text)
    return re.sub("|".join(_ENTITIES), lambda entity: _ENTITIES[entity[0]], unwrapped)


def _unwrap(wrapped: re.Match[str]) -> str:
    target, label = wrapped.groups("")
    if target[0] in "@#!":
        return ("#" if target[0] == "#" else "@") + (label or target[1:]).lstrip("@")
    if not label:
        return target
    made_by_slack = re.sub(r"^\w+:(//)?", "", target) == label or target == label or target.startswith("tel:")
    return label if made_by_slack else f"{label} ({target})"
