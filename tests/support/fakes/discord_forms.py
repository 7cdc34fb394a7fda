"""A Discord form as Discord checks it, and its inputs as a person fills them in."""

from sayso.channels.base.lengths import units
from tests.support.fakes.forms import require


def check(form):
    require(
        units(form["title"]) <= 45 and len(form["custom_id"]) <= 100, "the form's title or id is too long"
    )
    require(1 <= len(form["components"]) <= 5, "a form has one to five components")
    for label in form["components"]:
        require(label["type"] == 18 and units(label["label"]) <= 45, "an input needs a short label")
        texts = label.get("description", ""), label["component"].get("placeholder", "")
        require(all(units(text) <= 100 for text in texts), "a hint is too long")
        _check_input(label["component"])
    ids = [label["component"]["custom_id"] for label in form["components"]]
    require(len(set(ids)) == len(ids), "custom_id repeats")


def _check_input(component):
    if component["type"] == 4:
        require(1 <= units(component.get("value", " ")) <= 4_000, "an input's value is too long")
        require(
            component["style"] == 2 or "\n" not in component.get("value", ""), "a short input has one line"
        )
        return
    options = component["options"]
    require(component["type"] == 3 and 1 <= len(options) <= 25, "a menu has 1 to 25 options")
    require(component["min_values"] <= component["max_values"] <= len(options), "a menu's bounds")
    require(component["min_values"] or not component["required"], "a required menu needs a pick")
    require(len(held(component)) <= component["max_values"], "too many defaults")
    texts = [option.get(part, " ") for option in options for part in ("label", "value", "description")]
    require(all(1 <= units(text) <= 100 for text in texts), "an option's text is too long")


def held(component):
    if component["type"] == 4:
        return component.get("value", "")
    return [option["label"] for option in component["options"] if option["default"]]


def state(component, entered):
    assert entered or not component["required"], "Discord would not send the form without this input"
    state = {"type": component["type"], "custom_id": component["custom_id"]}
    if component["type"] == 4:
        return state | {"value": entered}
    by_label = {option["label"]: option["value"] for option in component["options"]}
    return state | {"values": [by_label[label] for label in entered]}
