import asyncio
import json
import secrets
import socket
import threading

import pytest
from jsonschema import Draft202012Validator

from sayso.channels.base.dialogue import call_once
from sayso.channels.discord import logins
from sayso.channels.discord.api import Api
from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError
from sayso.relay.chat.incoming import RelayIncoming
from tests.integration.channels.steps import posted, problem
from tests.support.fakes.discord import FakeDiscord
from tests.support.kinds import FORM, notify
from tests.support.outside import shared
from tests.support.waiting import eventually


def test_a_dropped_connection_is_resumed_without_a_new_login(discord, start):
    sayso = start(discord)
    wake, card = posted(sayso, discord, "Deploy?", confirm=True)
    discord.hang_up(4000)
    discord.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"
    assert (len(discord.logins), discord.resumes) == (1, 1)


def test_a_lost_session_is_replaced_and_the_history_read(discord, start):
    sayso = start(discord)
    eventually(lambda: discord.sockets)  # before the ask, so that this session has no history to read
    wake, card = posted(sayso, discord, "Deploy?")
    for _ in range(150):
        discord.write("lunch, anyone?", user=discord.colleague, missed=True)
    discord.write("After lunch", replying_to=card, missed=True)
    discord.forget_session()
    discord.hang_up(4000)
    eventually(lambda: len(discord.logins) > 1)
    assert sayso.wait(wake)["answer"] == "After lunch"
    assert len(discord.logins) == 2


def test_a_request_to_reconnect_is_met_by_resuming(discord, start):
    sayso = start(discord)
    wake, card = posted(sayso, discord, "Deploy?", confirm=True)
    discord.push({"op": 7, "d": None})
    eventually(lambda: discord.resumes and len(discord.sockets) == 1)
    discord.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"
    assert len(discord.logins) == 1


def test_history_that_was_read_once_is_not_read_again(discord, start):
    sayso = start(discord)
    _, card = posted(sayso, discord, "Deploy?")
    discord.write("lunch, anyone?", missed=True)
    sayso.restart()
    read = RelayIncoming(sayso.relay, "discord").recall
    eventually(lambda: sayso.run(read(f"read:{discord.channel}")))
    sayso.stop()
    discord.calls.clear()
    sayso.start()
    (query,) = eventually(lambda: [query for _, query in discord.calls if "after" in query])
    assert query["after"] == discord.typed[-1]["id"] != card.id


@pytest.mark.parametrize("stage", ["hello", "identify"])
def test_a_gateway_that_keeps_closing_is_reported_and_recovers(discord, start, after_retries, stage):
    discord.closes_at = stage
    sayso = start(discord)
    eventually(lambda: "keeps closing" in str(problem(sayso, discord)))
    discord.closes_at = None
    after_retries(sayso, lambda: discord.sockets and not problem(sayso, discord))


def test_a_crash_loop_backs_off_while_questions_still_go_out(discord, start, monkeypatch):
    monkeypatch.setattr(logins, "pause", lambda recent, _: 100 if len(recent) >= 2 else 0)
    sayso = start(discord)
    for count in (1, 2):
        eventually(lambda count=count: len(discord.logins) == count)
        sayso.restart()
    eventually(lambda: "too often" in str(problem(sayso, discord)))
    posted(sayso, discord, "Deploy?")
    assert len(discord.logins) == 2


def test_the_last_of_discords_own_allowance_of_logins_is_not_used(discord, start):
    discord.logins_left = 3
    sayso = start(discord)
    eventually(lambda: "nearly used up" in str(problem(sayso, discord)))
    assert discord.logins == []


def test_a_leftover_interactions_endpoint_is_reported(discord, start):
    discord.endpoint = f"{discord.url}/elsewhere"
    sayso = start(discord)
    eventually(lambda: "Interactions Endpoint URL" in str(problem(sayso, discord)))


def test_the_state_of_a_connection_is_noted_once_the_database_is_back(discord, start, monkeypatch):
    health, outages = RelayIncoming.health, [Unavailable("The database is away.")]

    async def away_at_first(incoming, trouble):
        if outages:
            raise outages.pop()
        await health(incoming, trouble)

    monkeypatch.setattr(RelayIncoming, "health", away_at_first)
    discord.endpoint = f"{discord.url}/elsewhere"
    sayso = start(discord)
    eventually(lambda: "Interactions Endpoint URL" in str(problem(sayso, discord)))
    assert not outages


def test_a_login_that_is_interrupted_leaves_no_heartbeat_running(discord, start, monkeypatch):
    def heartbeats():
        return [each for each in threading.enumerate() if each.name.startswith("keep-alive-handler")]

    monkeypatch.setattr(logins, "count", lambda _: asyncio.Event().wait())
    sayso = start(discord)
    eventually(heartbeats)
    sayso.stop()
    eventually(lambda: not heartbeats())


def test_a_refused_host_is_never_connected_to(discord, start, monkeypatch):
    """The fake, under another of its names, stands in for Discord's gateway."""
    monkeypatch.setattr("sayso.channels.discord.api._OWN_DOMAINS", ("localhost",))
    discord.gateway_url = discord.gateway_url.replace("127.0.0.1", "localhost")
    sayso = start(discord)
    eventually(lambda: "does not connect to localhost" in str(problem(sayso, discord)))
    assert discord.logins == []


def test_the_environments_proxy_is_used(discord, monkeypatch):
    """The fake stands in for the proxy too. Nothing listens at the address that Sayso is given."""
    monkeypatch.setenv("http_proxy", discord.url)
    monkeypatch.setenv("no_proxy", "")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        assert call_once(Api(discord.token, url), Api.bot_name) == "@sayso"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with pytest.raises(ChannelError, match="cannot be reached"):
            call_once(Api(discord.token, url), Api.bot_name)


def test_a_file_is_no_answer(discord, start):
    sayso = start(discord)
    wake, card = posted(sayso, discord, "Deploy?")
    discord.write("", replying_to=card, files=["message.txt"])
    discord.told("Only text")
    assert sayso.get(wake)["status"] == "pending"


def test_a_reply_without_a_ping_is_told_how_to_be_read(discord, start):
    sayso = start(discord)
    wake, card = posted(sayso, discord, "Deploy?")
    discord.write("After lunch", replying_to=card, ping=False)
    eventually(lambda: any("Press Reply" in told for told in discord.feedback))
    assert sayso.get(wake)["status"] == "pending"


def test_a_secret_typed_in_the_channel_is_deleted(discord, start):
    sayso, code = start(discord), secrets.token_hex(6)
    wake, card = posted(sayso, discord, "Deploy?", secret=True)
    discord.write(code, replying_to=card)
    assert sayso.wait(wake)["answer"] == code
    eventually(lambda: discord.feedback and not discord.typed)


def test_the_id_of_a_direct_channel_needs_no_list_of_users(start):
    with FakeDiscord(FakeDiscord.direct) as discord:
        sayso = start(discord)
        eventually(lambda: discord.sockets)
        wake, card = posted(sayso, discord, "Deploy?")
        discord.tap(card, "Done")
        assert sayso.wait(wake)["deliveries"][0]["error"] is None


def test_a_reminder_rings_even_without_read_message_history(discord, start):
    discord.permissions = {"send_messages"}
    sayso = start(discord)
    posted(sayso, discord, "Deploy?")
    sayso.advance(601)
    eventually(lambda: "Still waiting" in discord.shown)


def test_every_request_matches_discords_openapi_description(discord, start, screenshot):
    description = json.loads(shared("specs/discord/openapi.json").read_text())
    sayso = start(discord)
    options = [f"Option {number} " * 20 for number in range(10)]
    _, card = posted(sayso, discord, "Deploy?", options=options, severity="high", image=screenshot())
    discord.tap(card, "Reply")
    discord.type("Later")
    eventually(lambda: not card.buttons and any(each.files for each in discord.messages))
    notify(sayso, "Done", severity="low")
    discord.tap(posted(sayso, discord, "How?", form=FORM)[1], "Fill in")
    discord.fill({"Release name": "Otter", "Regions": ["eu"]}, discord.owner)
    discord.tap(discord.whispered("Saved 5 of 6"), "Continue")

    for route, body in discord.calls:
        method, path = route.lower().split()
        operation = description["paths"][path][method]
        if "requestBody" in operation:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            Draft202012Validator(schema | {"components": description["components"]}).validate(body)
