"""Both sides of the fake's traffic, against the Bot API's own list of methods and types."""

import json

import pytest

from sayso.channels.base.dialogue import call_once
from sayso.channels.telegram.api import Api
from sayso.core import limits
from tests.integration.channels.steps import posted
from tests.support.fakes.telegram import FakeTelegram
from tests.support.outside import shared

PLAIN = {"Integer": int, "String": str, "Boolean": bool, "InputFile": tuple}


@pytest.fixture(scope="module")
def spec():
    return json.loads(shared("specs/telegram/api.min.json").read_text())


def faults(spec, value, kinds):
    """What keeps a value from being any of these types."""
    found = [list(_faults(spec, value, kind)) for kind in kinds]
    return min(found, key=len)


def _faults(spec, value, kind):
    if kind.startswith("Array of ") and isinstance(value, list):
        for item in value:
            yield from _faults(spec, item, kind.removeprefix("Array of "))
    elif subtypes := spec["types"].get(kind, {}).get("subtypes"):
        yield from faults(spec, value, subtypes)
    elif isinstance(value, dict) and (described := spec["types"].get(kind) or spec["methods"].get(kind)):
        fields = {field["name"]: field for field in described.get("fields", [])}
        yield from (f"{kind} has no {name}" for name in value.keys() - fields.keys())
        for name, field in fields.items():
            if name in value:
                yield from faults(spec, value[name], field["types"])
            elif field["required"]:
                yield f"{kind} lacks {name}"
    elif type(value) is not PLAIN.get(kind):
        yield f"{value!r} is no {kind}"


def test_the_check_finds_a_wrong_call(spec):
    wrong = {"chat_id": 1.5, "txet": "hello"}
    assert len(faults(spec, wrong, ["sendMessage"])) == 3


@pytest.mark.parametrize("address", [FakeTelegram.group, f"{FakeTelegram.forum}:7"])
def test_every_call_and_every_reply_is_as_specified(spec, group, start, screenshot, address):
    group.chat = address
    group.webhook = True
    call_once(Api(group.url, group.token), Api.webhook_info)
    call_once(Api(group.url, group.token), Api.delete_webhook)
    sayso = start(group)
    command = {"text": "echo " + "word " * 2000}
    _, card = posted(sayso, group, "Run it?", image=screenshot(), diff_snippet="+new", command=command)
    group.tap(card, "Add note")
    group.type("Carefully", replying_to=group.said("Type your note"))
    sayso.advance(10 * limits.MINUTE + 1)
    group.said("Still waiting")
    group.tap(card, "Approve")
    group.type("314159", replying_to=posted(sayso, group, "Which code?", secret=True)[1])
    group.type("/start@sayso_test_bot")
    group.settle()

    assert {method for method, _, _ in group.calls} == {
        *("getMe", "getUpdates", "getWebhookInfo", "deleteWebhook", "answerCallbackQuery"),
        *("sendMessage", "sendPhoto", "sendDocument", "editMessageText", "deleteMessage"),
    }
    for method, fields, result in group.calls:
        assert faults(spec, fields, [method]) == []
        assert faults(spec, result, spec["methods"][method]["returns"]) == []
