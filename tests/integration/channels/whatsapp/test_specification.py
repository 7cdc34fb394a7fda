"""Both sides of the fake's traffic, against Meta's OpenAPI file."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.support.fakes.whatsapp_rules import TEMPLATE
from tests.support.outside import shared


@pytest.fixture(scope="module")
def faults():
    text = shared("specs/whatsapp/business-messaging-api_v23.0.yaml").read_text()
    components = yaml.load(text, yaml.CSafeLoader)["components"]
    # As published, each half of an `allOf` forbids the other half's fields, so no message is valid.
    for schema in components["schemas"].values():
        for half in schema.get("allOf", []):
            half.pop("additionalProperties", None)

    def find(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        return [error.message for error in Draft202012Validator(schema).iter_errors(value)]

    return find


def test_every_kind_of_message_and_reply_is_as_specified(faults, phone, start, screenshot):
    phone.window_open = False
    sayso = start(phone, WHATSAPP_TEMPLATE=TEMPLATE)
    sayso.ask("Run it?", image=screenshot(), command={"text": "echo " + "word " * 2000})
    phone.tap(phone.card(), "Show")
    phone.tap(phone.card("If nobody answers"), "Approve")
    sayso.ask("Which?", options=[{"id": n, "label": n * 30, "summary": n * 99} for n in "0123456789"])
    phone.card("Which?")
    phone.said("Approved")

    assert {each["type"] for each in phone.sent} == {"template", "image", "document", "interactive", "text"}
    for sent in phone.sent:
        assert faults(f"{sent['type'].capitalize()}Message", sent) == []
    for reply in phone.replies:
        assert faults("MessageResponsePayload", reply) == []

    with_buttons = phone.of_type("interactive")[0]
    with_buttons["interactive"]["action"]["buttons"] *= 2
    assert faults("InteractiveMessage", with_buttons) != []
