"""Words that are the same in every chat. All of it is plain text, which a channel must still escape."""

from collections.abc import Sequence

from sayso.core.card import Card, Choice
from sayso.core.text import one_line

ONLY_TEXT = "I can pass on only text, so this does not count. Type your answer, or tap a button."
_LISTED = 8  # wakes that a reminder names, which keeps it under 2,000 characters


def how_to_type(card: Card) -> str:
    if card.wants_text and not card.by_vote:
        return "💬 Reply to this message with your answer."
    return f"To {'comment' if card.by_vote else 'answer in your own words'}, reply to this message."


def reminder(cards: Sequence[Card]) -> str:
    """One message for all the wakes that are still open at an address."""
    if len(cards) == 1:
        return "\n".join(filter(None, [f"⏰ Still waiting · {cards[0].gist}", cards[0].deadline]))
    lines = [f"• {one_line(card.gist, 100)}" for card in cards[:_LISTED]]
    if len(cards) > _LISTED:
        lines.append(f"…and {len(cards) - _LISTED} more")
    return "\n".join([f"⏰ {len(cards)} questions are still waiting", *lines])


def plain_texts(card: Card, options: str) -> dict[str, str]:
    """The texts that follow a card's question, by name, for a platform that has no code blocks."""
    command = reason = ""
    if card.command:
        folder = f"In {card.command.cwd}" if card.command.cwd else None
        command = "\n".join(filter(None, [card.command.target, folder, f"$ {card.command.text}"]))
        reason = card.command.reason or ""
    texts = {
        "command": command,
        "script": f"Asked by a script in {card.script}" if card.script else None,
        "reason": reason,
        "context": card.context,
        "options": options,
        "diff": card.diff,
    }
    return {name: text for name, text in texts.items() if text}


def option(choice: Choice, bullet: str | None = None) -> str:
    """As in `2. Use a flag ⭐ recommended`, with the summary on a line below."""
    title = f"{bullet or f'{choice.number}.'} {choice.label}"
    if choice.recommended:
        title += " ⭐ recommended"
    return f"{title}\n{choice.summary}" if choice.summary else title


def numbered_label(choice: Choice, shortened: str | None = None) -> str:
    """A button's label that matches the line which `option` gives, as in `2. ⭐ Use a flag`."""
    star = "⭐ " if choice.recommended else ""
    return f"{choice.number}. {star}{shortened or choice.label}"


def status_lines(card: Card) -> list[str]:
    """The lines that change as a wake goes on: its progress, then the deadline or the outcome."""
    note = f"📝 {card.note}" if card.note else None
    return [*card.status_lines, *filter(None, [card.deadline, card.outcome, note])]
