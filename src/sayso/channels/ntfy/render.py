"""A card as ntfy notifications. ntfy reads no markup unless it is asked to, so texts go as they are."""

from collections.abc import Sequence

from sayso.channels.base import wording
from sayso.channels.base.http import Json
from sayso.channels.base.layout import openers
from sayso.channels.base.overflow import PICTURE
from sayso.channels.ntfy import layout
from sayso.core.bundle import Bundle
from sayso.core.card import Button, Card, Choice
from sayso.core.kind import Kind
from sayso.core.request import Severity
from sayso.core.text import one_line
from sayso.relay.channel import Feedback, Outgoing, Ring

MORE = "more"  # starts the name of each part that holds further buttons

_PRIORITIES = {Severity.LOW: 2, Severity.MEDIUM: 3, Severity.HIGH: 4, Severity.CRITICAL: 5}
_QUIET = 2  # no sound or vibration: only the card and its reminders ring
_STATUS_BYTES = 1200
_BUNDLE_BYTES = 1800


def sequence_id(card: Card, part: str) -> str:
    """Publishing under the same id replaces a notification."""
    return f"{card.wake_id}-{part}"


def ringing_id(kind: str, ring: Ring) -> str:
    """Android makes no sound for an id that is still on the screen, so only another try has the same."""
    return f"{kind}-{ring.key}"


def card(outgoing: Outgoing, part: str, reply_url: str, *, ringing: bool) -> Json:
    shown = outgoing.card
    texts = [_on_card(outgoing, text) for text in layout.texts(shown)]
    if shown.has_picture:
        texts.append(_pointer(outgoing, PICTURE))
    status = layout.clip("\n".join(wording.status_lines(shown)), _STATUS_BYTES)
    texts = [*texts, _advice(outgoing), status] if shown.is_open else [status, *texts]
    notification = _notification(shown, part, shown.heading, "\n\n".join(filter(None, texts)))
    if shown.is_open:
        notification["actions"] = _actions(outgoing, reply_url)
    if shown.is_open or shown.kind is Kind.NOTICE:
        notification |= _click(outgoing.link_url)
    return notification | (
        {"priority": _PRIORITIES[shown.severity]} if ringing and not shown.is_silent else {}
    )


def more_parts(shown: Card) -> dict[str, Sequence[Choice]]:
    groups = [] if shown.by_vote else layout.choice_groups(shown)[1:]
    return {f"{MORE}{index}": group for index, group in enumerate(groups, 1)}


def more_choices(outgoing: Outgoing, reply_url: str) -> dict[str, Json]:
    """The notifications for the buttons that the card has no room for, by part."""
    shown, notifications = outgoing.card, {}
    for part, group in more_parts(shown).items():
        listed = [layout.clip(wording.option(choice), 500) for choice in group]
        notification = _notification(shown, part, f"More options · {shown.gist}", "\n".join(listed))
        actions = [_tap_action(outgoing.link, each.button, reply_url, _label(shown, each)) for each in group]
        # On iOS only the newest notification's buttons answer. Those of the others open `click`.
        notifications[part] = notification | {"actions": actions} | _click(outgoing.link_url)
    return notifications


def part(shown: Card, name: str, text: str = "Attached.") -> Json:
    """The notification for a text or the picture that is not on the card."""
    return _notification(shown, name, f"{name.capitalize()} · {shown.gist}", text)


def reminder(cards: Sequence[Card], sequence_id: str) -> Json:
    title, _, message = wording.reminder(cards).partition("\n")
    priority = max(_PRIORITIES[each.severity] for each in cards)
    return {"sequence_id": sequence_id, "title": title, "message": message, "priority": priority}


def bundle(shown: Bundle, sequence_id: str, reply_url: str, *, ringing: bool) -> Json:
    return {
        "sequence_id": sequence_id,
        "title": _break_encoded_words(shown.title),
        "message": layout.clip(shown.text.strip() or shown.title, _BUNDLE_BYTES),
        "priority": _PRIORITIES[shown.severity] if ringing else _QUIET,
        "actions": [_tap_action(shown.link, button, reply_url) for button in shown.buttons],
    } | _click(shown.url)


def feedback(given: Feedback) -> Json | None:
    """The reply to a tap. One that a card accepted shows on that card."""
    if given.card:
        return None if given.accepted else plain(f"{given.text}\n\n{given.card.gist}")
    return plain(given.text) | {"priority": _QUIET}


def plain(text: str) -> Json:
    return {"title": "Sayso", "message": layout.clip(text, 3000)}


def _notification(shown: Card, part: str, title: str, message: str) -> Json:
    return {
        "sequence_id": sequence_id(shown, part),
        "title": _break_encoded_words(title),
        "message": message,
        "priority": _QUIET,
    }


def _click(url: str | None) -> Json:
    return {"click": url} if url else {}


def _on_card(outgoing: Outgoing, text: layout.CardText) -> str:
    if text.on_card:
        return text.text
    return "\n".join(filter(None, [text.excerpt, _pointer(outgoing, text.name)]))


def _pointer(outgoing: Outgoing, name: str) -> str:
    if name not in outgoing.messages:
        return f"⚠️ {name.capitalize()}: could not be sent here. See Sayso's page."
    return f"📎 {name.capitalize()}: in a notification of its own."


def _advice(outgoing: Outgoing) -> str:
    if outgoing.card.by_vote:
        return "Vote on Sayso's page, signed in: ntfy does not say who taps."
    lines = []
    if not outgoing.text_shown:
        lines.append("It can be approved only where all of it is shown.")
    if len(outgoing.card.choices) > layout.ACTIONS:
        lines.append("The other buttons are under “More options”.")
    if outgoing.card.kind.is_secret:
        lines.append("🔑 Enter the secret on Sayso's page. Never publish it to this topic.")
    elif fill_in := wording.on_the_page(outgoing.card):
        lines.append(f"✏️ {fill_in}.")
    elif outgoing.link_url:
        lines.append("Tap here to reply or add a note.")
    return "\n".join(lines)


def _actions(outgoing: Outgoing, reply_url: str) -> list[Json]:
    """The choices, then whatever else there is room for. A link can give no grant and no vote."""
    shown, text_missing = outgoing.card, not outgoing.text_shown
    if shown.by_vote:
        return [{"action": "view", "label": "Vote", "url": shown.url}] if shown.url else []
    actions = [
        _tap_action(outgoing.link, choice.button, reply_url, _label(shown, choice))
        for choice in layout.choice_groups(shown)[0]
        if not text_missing or choice.button.tone == "no"
    ]
    if outgoing.link_url:
        labels = ["Open"] if text_missing else [button.label for button in openers(shown)]
        actions += [{"action": "view", "label": label, "url": outgoing.link_url} for label in labels]
    if shown.rings:
        actions.append(_tap_action(outgoing.link, shown.button("ack"), reply_url))
    return actions[: layout.ACTIONS]


def _tap_action(link: str, button: Button, reply_url: str, label: str | None = None) -> Json:
    """Everyone who reads the topic sees this, so it holds no token, or anything that outlives the wake."""
    return {
        "action": "http",
        "label": _break_encoded_words(label or button.label),
        "url": reply_url,
        "method": "POST",
        "body": f"{link} {button.data}",
    }


def _label(shown: Card, choice: Choice) -> str:
    if not layout.is_numbered(shown):
        return choice.label
    return wording.numbered_label(choice, one_line(choice.label, 30))


def _break_encoded_words(text: str) -> str:
    """ntfy decodes `=?UTF-8?B?…?=` in a title or a label, which would let an agent hide what it says."""
    return text.replace("=?", "= ?")
