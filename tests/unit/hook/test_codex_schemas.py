"""Codex runs the command after a reply that breaks its schema: github.com/mike-north/allw/issues/191"""

import json

import jsonschema
import pytest

from tests.support import outside
from tests.support.agents import DANGEROUS, shell_call
from tests.support.hook import hook_reply


def check(document, event, side):
    schema = outside.shared(f"specs/codex/{event}.command.{side}.schema.json")
    jsonschema.validate(document, json.loads(schema.read_text()))


@pytest.mark.parametrize("event", ["pre-tool-use", "permission-request"])
def test_every_reply_fits_codexs_schema(person, event):
    call = shell_call("codex", DANGEROUS)
    if event == "permission-request":
        call["hook_event_name"] = "PermissionRequest"
        del call["tool_use_id"]
    check(call, event, "input")

    person.approves('a "note"\n🙂').rejects('a "note"\n🙂').stays_silent()
    approval = hook_reply(call)
    if event == "permission-request":
        check(json.loads(approval), event, "output")
    else:
        assert approval == ""  # the schema has "allow", but Codex takes it for a failure
    for denial in (hook_reply(call), hook_reply(call), hook_reply({**call, "tool_input": {}})):
        assert '"deny"' in denial
        check(json.loads(denial), event, "output")
