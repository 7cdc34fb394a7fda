"""Taps and forms."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from functools import partial

from sayso.channels.base import forms
from sayso.channels.base.tasks import Jobs
from sayso.channels.slack import render
from sayso.channels.slack.api import Api, Json
from sayso.channels.slack.directory import Directory
from sayso.channels.slack.send import Conversation
from sayso.relay.channel import ChannelError, Feedback, Incoming, Sender


@dataclass(frozen=True, slots=True)
class Origin:
    """The button that was pressed. A form carries it, so that it outlives a restart."""

    data: str
    channel: str
    message: str | None
    response_url: str | None


class Interactions:
    def __init__(self, api: Api, incoming: Incoming, directory: Directory, jobs: Jobs) -> None:
        self._api, self._incoming, self._directory, self._jobs = api, incoming, directory, jobs

    async def receive(self, payload: Json) -> Json | None:
        """Return once it is committed, or when Slack is about to give up. A refused form stays open."""
        is_form = payload["type"] == "view_submission"
        origin, hand_in = self._form(payload) if is_form else self._tap(payload)
        committed = asyncio.create_task(forms.or_sorry(self._hand_in(payload["user"], origin, hand_in)))
        self._jobs.start(self._respond(payload, origin, committed))
        await asyncio.wait([committed], timeout=forms.ACKNOWLEDGE_WITHIN)
        if is_form and committed.done() and not committed.result().accepted:
            return {"response_action": "errors", "errors": {render.FIELD: committed.result().text}}
        return None

    def _tap(self, payload: Json) -> tuple[Origin, Callable[[Sender, str], Awaitable[Feedback]]]:
        action, container = payload["actions"][0], payload.get("container", {})
        origin = Origin(
            action.get("value") or action["action_id"],
            container.get("channel_id") or payload["channel"]["id"],
            container.get("message_ts") or payload.get("message", {}).get("ts"),
            payload.get("response_url"),
        )
        stamp = action.get("action_ts")
        return origin, partial(self._incoming.tap, sent_at=float(stamp) if stamp else None)

    def _form(self, payload: Json) -> tuple[Origin, Callable[[Sender, str], Awaitable[Feedback]]]:
        view = payload["view"]
        text = view["state"]["values"][render.FIELD][render.FIELD].get("value") or ""
        return Origin(**json.loads(view["private_metadata"])), partial(self._incoming.form, text=text)

    async def _hand_in(
        self, user: Json, origin: Origin, hand_in: Callable[[Sender, str], Awaitable[Feedback]]
    ) -> Feedback:
        name = user.get("name") or user.get("username")
        return await hand_in(await self._directory.sender(user["id"], origin.channel, name), origin.data)

    async def _respond(self, payload: Json, origin: Origin, committed: Awaitable[Feedback]) -> None:
        feedback, user = await committed, payload["user"]["id"]
        if feedback.prompt:
            view = render.modal(feedback, json.dumps(asdict(origin)))
            try:
                await self._api.call("views.open", trigger_id=payload["trigger_id"], view=view)
            except ChannelError as error:
                await self._whisper(user, origin, f"The form did not open: press the button again. {error}")
            return
        self._jobs.start(self._whisper(user, origin, feedback.text))
        if feedback.card and not feedback.card.is_open and origin.message:
            await Conversation(self._api, origin.channel).show(origin.message, feedback.card, whole=True)

    async def _whisper(self, user: str, origin: Origin, text: str) -> None:
        """Tell one person. In a channel that the bot has not joined, only the tap's own address can."""
        message = render.notice(text)
        try:
            await self._api.call("chat.postEphemeral", channel=origin.channel, user=user, **message)
        except ChannelError:
            if not origin.response_url:
                raise
            ephemeral = {"response_type": "ephemeral", "replace_original": False}
            await self._api.post(origin.response_url, json=message | ephemeral)
