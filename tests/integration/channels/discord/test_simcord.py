"""The whole server against simcord, an emulator of Discord that others wrote.

Simcord takes the place of the library's sockets, so the server runs on its loop and opens no gateway itself.
"""

import asyncio
import importlib
import secrets
from contextlib import asynccontextmanager

import httpx
import pytest

from sayso.channels.base import forms
from sayso.server.service import Service
from sayso.store.queries import deliveries
from tests.support.fakes.discord import discord as library
from tests.support.harness import ok
from tests.support.outside import installed
from tests.support.waiting import free_port


async def until(check):
    async with asyncio.timeout(60):
        while not (result := check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


class Scene:
    """A server of Discord's with one channel and one person, and an agent that asks there."""

    def __init__(self, env, settings):
        self.env, self.guild = env, env.create_guild()
        self.room = self.guild.create_text_channel("wakes")
        self.person = self.guild.add_member(env.create_user("olive"))
        where = {"DISCORD_CHANNEL_ID": str(self.room.id), "DISCORD_ALLOWED_USERS": str(self.person.id)}
        self.service = Service(settings | where)
        self.channel = self.service.relay.channels["discord"]
        self.channel.listen = asyncio.Event().wait
        self.agent = httpx.AsyncClient(
            base_url=self.service.local_url,
            headers={"x-api-key": settings["API_KEY"]},
            timeout=60,
            trust_env=False,
        )

    async def new_session(self):
        await self.env.restart_bot(self.channel.gateway())
        self.channel.api.http, self.channel.api.user = self.env.bot.http, {"id": str(self.env.bot.user.id)}

    async def ask(self, question, **fields):
        """The card, once it is posted."""
        asked = {"question": question, "wait_seconds": 0, **fields}
        self.wake = ok(await self.agent.post("/api/wake", json=asked))["wake_id"]
        relay = self.service.relay
        async with asyncio.timeout(60):
            while await relay.store.read(lambda tx: deliveries.backlog(tx, relay.clock.now())):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return await self.message(lambda each: each.components)

    async def ended(self):
        return ok(await self.agent.get(f"/api/wakes/{self.wake}/wait"))

    async def message(self, check):
        return (await until(lambda: [each for each in self.room.history() if check(each)]))[-1]

    @property
    def files(self):
        return [file.filename for message in self.room.history() for file in message.attachments]


@pytest.fixture
def play(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(installed("simcord"))
    simcord = importlib.import_module("simcord")
    token, url = secrets.token_hex(12), f"http://127.0.0.1:{free_port()}/api/v10"
    settings = {"SAYSO_PORT": "0", "SAYSO_DATA_DIR": str(tmp_path), "API_KEY": token}
    settings |= {"DISCORD_API_URL": url, "DISCORD_BOT_TOKEN": "token"}
    monkeypatch.setattr(library.http.Route, "BASE", url)
    monkeypatch.setattr(forms, "ACKNOWLEDGE_WITHIN", None)  # simcord's clock would run it out at once

    @asynccontextmanager
    async def serving(service):
        ready = asyncio.Event()

        async def on_ready(_):
            ready.set()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(service.run(on_ready))
            await ready.wait()
            try:
                yield
            finally:
                service.stop()

    async def run(story):
        """A session reads the store as it begins, so a bare client is used until the store is open."""
        async with simcord.run(library.Client(intents=library.Intents.none()), settle_timeout=60) as env:
            scene = Scene(env, settings)
            async with scene.agent, serving(scene.service):
                await scene.new_session()
                await story(scene)

    return lambda story: asyncio.run(run(story))


def test_ten_long_options_and_a_picture_are_accepted_and_a_tap_counts_in_a_new_session(play, screenshot):
    @play
    async def _(it):
        options = [{"id": f"id{n}", "label": "*" * 200, "summary": "_" * 1_000} for n in range(10)]
        card = await it.ask(
            "Which, @everyone?", options=options, image=screenshot(), diff_snippet="+\n" * 9_000
        )
        await until(lambda: [name.split("-")[0] for name in it.files] == ["options", "picture.png", "diff"])
        assert not card.mention_everyone

        await it.new_session()
        result = await it.person.click(card, custom_id=f"{it.wake}:9")
        assert result.response.ephemeral
        assert (await it.ended())["decision"] == "id9"
        await it.message(
            lambda each: each.id == card.id and "by olive" in each.content and not each.components
        )


def test_a_command_that_may_not_be_attached_is_shown_in_full_and_approved_with_a_note(play):
    @play
    async def _(it):
        it.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)  # the file is sent first
        card = await it.ask("Run it?", command={"text": "echo 1\n" * 700})
        assert sum(message.content.count("echo 1") for message in it.room.history()) == 700

        form = await it.person.click(card, label="📝 Add note")
        await it.person.submit_modal(form, {"text": "Just this once"})
        await it.person.click(card, label="Approve")
        ended = await it.ended()
        assert (ended["decision"], ended["note"]) == ("approve", "Just this once")
        assert "Attach Files" in ended["deliveries"][0]["error"]


def test_a_secret_is_taken_in_a_form_but_not_from_a_stranger(play):
    @play
    async def _(it):
        card, code = await it.ask("Which code?", secret=True), secrets.token_hex(6)
        stranger = it.guild.add_member(it.env.create_user("sam"))
        refusal = await stranger.click(card, label="🔑 Enter it")
        assert (refusal.modal, str(stranger.id) in refusal.response.content) == (None, True)

        await it.person.submit_modal(await it.person.click(card, label="🔑 Enter it"), {"text": code})
        assert (await it.ended())["answer"] == code
        assert not [message for message in it.room.history() if code in message.content]


def test_a_reply_is_read_without_the_message_content_intent(play):
    @play
    async def _(it):
        card = await it.ask("Fail over?", severity="critical")
        assert [user.id for user in card.mentions] == [it.person.id]
        await it.person.send(it.room, "lunch, anyone?")
        await it.person.send(it.room, "Not today", reply_to=card)
        assert (await it.ended())["answer"] == "Not today"
