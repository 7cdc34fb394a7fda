"""A card as a notification, which `web/static/worker.js` shows. Browsers read no markup in one."""

import math
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from sayso.channels.base import wording
from sayso.channels.base.http import Json
from sayso.channels.base.lengths import clip, units
from sayso.core.bundle import ALL, Bundle
from sayso.core.card import Button, Card
from sayso.core.kind import Kind
from sayso.core.limits import DAY
from sayso.core.request import Option, Severity
from sayso.core.text import visible
from sayso.relay.channel import Outgoing

BUNDLE = "bundle"  # its tag

# Every system cuts a notification, and none says where. We count on no more than this being seen.
_SEEN_TITLE = 40
_SEEN_ROWS, _ROW_BYTES = 2, 40  # counting bytes allows for wide scripts
_SEEN_LABEL = 20
# A unit takes at most three bytes, so these keep a payload under the 3,993 that every push service takes.
_TITLE, _BODY, _BUTTONS = 100, 600, 3
_LONGEST_KEPT = 28 * DAY  # the most that push services allow

_OPEN = Button("choose", "Open", "")  # with no data, a button does what a tap on the notification does


@dataclass(frozen=True, slots=True)
class Push:
    tag: str  # a notification replaces the one with the same tag
    title: str
    body: str
    opens: str = ""  # a path of the web page
    buttons: Sequence[Button] = ()  # a browser that has no room for all of them shows none
    link: str = ""  # is sent back with a button's data
    silent: bool = False
    stays: bool = False  # on the screen, until the person acts
    ended: bool = False  # it takes the place of the earlier one, and is then closed
    kept_for: float = DAY  # by the push service, while the device is offline

    @property
    def payload(self) -> Json:
        return asdict(self) | {
            "title": clip(self.title, _TITLE),
            "body": clip(visible(self.body), _BODY),
            "buttons": [{"action": button.data, "title": button.label} for button in self.buttons],
        }


def wake(outgoing: Outgoing) -> Push:
    card = outgoing.card
    return Push(
        card.wake_id,
        card.heading,
        "\n".join([*_texts(card), *wording.status_lines(card)]),
        opens=f"notification/{outgoing.link}",
        buttons=_buttons(card) if card.is_open else (),
        link=outgoing.link,
        silent=card.is_silent,
        stays=card.is_open and not card.is_silent,
        kept_for=min(max(card.expires_at - time.time(), DAY), _LONGEST_KEPT),
    )


def reminder(batch: Sequence[Outgoing]) -> Push:
    """The gravest wake rings again and counts the rest. A list would outlast the wakes that it names."""
    gravest = max(batch, key=lambda each: list(Severity).index(each.card.severity))
    push = wake(gravest)
    waiting = "Still waiting" if len(batch) == 1 else f"{len(batch)} questions are still waiting"
    title = f"{push.title} · ⏰ {waiting}"
    return replace(push, title=title, silent=False, stays=True)


def ending(card: Card) -> Push:
    """A browser takes no push that shows nothing, so the outcome is shown for a moment."""
    opens = f"wakes/{card.wake_id}"
    return Push(
        card.wake_id, card.outcome or "", card.gist, opens, silent=True, ended=True, kept_for=_LONGEST_KEPT
    )


def bundle(shown: Bundle) -> Push:
    """There is room for two buttons, and "Dismiss all" needs a line of the text that may be cut."""
    buttons = [button for button in shown.buttons if not button.data.startswith(ALL)]
    push = Push(BUNDLE, shown.title, shown.text, buttons=buttons, link=shown.link, silent=shown.is_silent)
    return replace(push, silent=True, ended=True, kept_for=_LONGEST_KEPT) if shown.is_over else push


def is_wholly_seen(card: Card) -> bool:
    """Whether a person who sees the buttons also sees all that the card says."""
    return not card.has_picture and units(card.heading) <= _SEEN_TITLE and _fit(_texts(card))


def _texts(card: Card) -> list[str]:
    return [card.question, *wording.plain_texts(card, options="").values()]


def _fit(texts: Sequence[str]) -> bool:
    lines = "\n".join(texts).expandtabs().split("\n")
    return sum(math.ceil(len(line.encode()) / _ROW_BYTES) or 1 for line in lines) <= _SEEN_ROWS


def _buttons(card: Card) -> list[Button]:
    """All the options, if the notification says enough to choose among them. A no is always safe."""
    if card.kind.is_a_confirmation:
        buttons = [choice.button for choice in card.choices]
        if is_wholly_seen(card) and card.rule is None:
            return buttons
        return [_OPEN, *(button for button in buttons if button.tone == "no")]
    if card.kind is not Kind.CHOICE or len(card.choices) > _BUTTONS:
        return [_OPEN]
    approves = any(Option(choice.option_id, choice.label).is_an_approval for choice in card.choices)
    is_seen = is_wholly_seen(card) if approves else _fit([card.question])
    labels_say_all = len({choice.label for choice in card.choices}) == len(card.choices) and all(
        units(choice.label) <= _SEEN_LABEL and not choice.summary for choice in card.choices
    )
    if not (is_seen and labels_say_all):
        return [_OPEN]
    return [
        replace(choice.button, label=f"{choice.label} ⭐") if choice.recommended else choice.button
        for choice in card.choices
    ]
