"""Block Kit as Slack checks it, and as a person then sees it."""

import html
import re

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

from sayso.channels.base.lengths import units
from tests.support.fakes.forms import MalformedRequest, require
from tests.support.fakes.platform import Message

_MOST_TEXT = 12_000  # in all of a message's blocks; undocumented, and reported to be a little more
# By type, the most options that an input has.
_INPUTS = dict.fromkeys(("plain_text_input", "number_input", "email_text_input", "datepicker"), 0)
_INPUTS |= {"radio_buttons": 10, "checkboxes": 10, "static_select": 100, "multi_static_select": 100}


def draw(message: Message, arguments):
    """Check a post or an edit, and make `message` show it."""
    text, blocks = arguments.get("text") or "", arguments.get("blocks") or []
    require(text.strip() or blocks, "no_text")
    require(units(text) <= 4_000, "msg_too_long")
    require(len(blocks) <= 50, "invalid_blocks: over 50")
    named = [block["block_id"] for block in blocks if "block_id" in block]
    require(len(set(named)) == len(named) and all(len(each) <= 255 for each in named), "invalid_blocks: id")
    live = []
    summary = _mrkdwn(text, live)
    shown = "\n".join(line for block in blocks for line in read_block(block, live)) if blocks else summary
    require(units(shown) <= _MOST_TEXT, "msg_blocks_too_long")
    buttons = [each for block in blocks if block["type"] == "actions" for each in block["elements"]]
    message.text, message.live = shown, live
    passages = [each for block in blocks if block["type"] == "rich_text" for each in block["elements"]]
    runs = [(run, each["type"].endswith("preformatted")) for each in passages for run in each["elements"]]
    message.styled = [run["text"] for run, is_code in runs if is_code or run.get("style")]
    message.buttons = {button["text"]["text"]: button["value"] for button in buttons}


def read_block(block, live):
    try:
        parsed = Block.parse(block)
        require(parsed, f"invalid_blocks: {block.get('type')}")
        parsed.to_dict()
    except SlackObjectFormationError as error:
        raise MalformedRequest(f"invalid_blocks: {error}") from None
    match block["type"]:
        case "header":
            return [_text(block["text"], 150, live, plain=True)]
        case "section":
            return [_text(block["text"], 3_000, live)]
        case "context":
            require(1 <= len(block["elements"]) <= 10, "invalid_blocks: context")
            return [_text(element, 3_000, live) for element in block["elements"]]
        case "rich_text":
            return [_rich(element) for element in block["elements"]]
        case "input":
            _check_input(block["element"])
            return [
                _text(block[part], 2_000, live, plain=True) for part in ("label", "hint") if part in block
            ]
        case "actions":
            _check_buttons(block["elements"])
            return []
    raise MalformedRequest(f"invalid_blocks: {block['type']} is not modelled")


def _check_input(element):
    require(element["type"] in _INPUTS, f"invalid_blocks: {element['type']} is not modelled")
    require(1 <= units(element.get("initial_value", " ")) <= 3_000, "invalid_blocks: initial_value")
    require(
        element["type"] != "number_input" or "is_decimal_allowed" in element, "invalid_blocks: number_input"
    )
    if most := _INPUTS[element["type"]]:
        options = element["options"]
        require(1 <= len(options) <= most, "invalid_blocks: options")
        require(len({each["value"] for each in options}) == len(options), "invalid_blocks: a value repeats")
        require(element.get("initial_options") != [], "invalid_blocks: initial_options")
        require(all(each in options for each in picked(element)), "invalid_blocks: an initial option differs")
        for option in options:
            for part in option.keys() & {"text", "description"}:
                _text(option[part], 75, [], plain=True)


def picked(element):
    return element.get("initial_options") or list(filter(None, [element.get("initial_option")]))


def held(element):
    """What an input holds when its form opens: a text, or the labels of options."""
    if "options" in element:
        return [option["text"]["text"] for option in picked(element)]
    return element.get("initial_value") or element.get("initial_date") or ""


def state(element, entered):
    """An input's part of `view.state.values`."""
    kind = element["type"]
    if "options" not in element:
        return {"type": kind, "selected_date" if kind == "datepicker" else "value": entered or None}
    by_label = {option["text"]["text"]: option for option in element["options"]}
    options = [by_label[label] for label in entered]
    if kind in ("checkboxes", "multi_static_select"):
        return {"type": kind, "selected_options": options}
    return {"type": kind, "selected_option": options[0] if options else None}


def _check_buttons(buttons):
    require(1 <= len(buttons) <= 25, "invalid_blocks: actions")
    require(len({each["action_id"] for each in buttons}) == len(buttons), "invalid_blocks: action_id repeats")
    for button in buttons:
        _text(button["text"], 75, [], plain=True)
        require(button.get("style") in (None, "primary", "danger"), "invalid_blocks: style")


def _rich(element):
    require(element["type"] in ("rich_text_section", "rich_text_preformatted"), "invalid_blocks: rich_text")
    runs = element["elements"]
    require(all(run["type"] == "text" and run["text"] for run in runs), "invalid_blocks: empty rich text")
    return "".join(run["text"] for run in runs)


def _text(given, most, live, *, plain=False):
    require(1 <= units(given["text"]) <= most, f"invalid_blocks: text must have 1 to {most} characters")
    if given["type"] == "plain_text":
        return given["text"]
    require(not plain and given.get("verbatim"), "invalid_blocks: mrkdwn")
    return _mrkdwn(given["text"], live)


def _mrkdwn(text, live):
    live += [token for token in re.findall(r"<[^<>]+>", text) if not token.endswith("|Open in Sayso>")]
    return html.unescape(text)
