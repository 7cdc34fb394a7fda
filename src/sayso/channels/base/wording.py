"""Words that are the same in every chat. All of it is plain text, which a channel must still escape."""

from collections.abc import Sequence

from sayso.channels.base import sheets, styled
from sayso.core.card import Card, Choice
from sayso.core.kind import Kind
from sayso.core.text import one_line

ONLY_TEXT = "I can pass on only text, so this does not count. Type your answer, or tap a button."
_LISTED = 8  # wakes that a reminder names, which keeps it under 2,000 characters
_VALUES = 8  # that an ended card repeats
_NAME_WIDTH = 14  # a longer name is not lined up with the others


def how_to_type(card: Card) -> str:
    if card.kind is Kind.TEXT and not card.by_vote:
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
        "call": call(card),
        "rule": card.rule and f"Rule, if allowed for this conversation: {card.rule}",
        "script": f"Asked by a script in {card.script}" if card.script else None,
        "reason": reason,
        "context": card.context,
        "document": styled.plain(styled.of_document(card.document)) if card.document else None,
        "fields": fields(card),
        "options": options,
        "diff": card.diff,
    }
    return {name: text for name, text in texts.items() if text}


def call(card: Card) -> str:
    """A tool's name, and a table of its arguments. Each line of a value is behind the bar."""
    if card.call is None:
        return ""
    width = max((len(name) for name, _ in card.call.arguments if len(name) <= _NAME_WIDTH), default=0)
    lines = [card.call.tool]
    for name, value in card.call.arguments:
        lines.append(f"{name:<{width}} │ " + value.replace("\n", f"\n{'':<{width}} │ "))
    return "\n".join(lines)


def fields(card: Card) -> str:
    """A form's fields. One that would only repeat the question gives way to its options."""
    rows = card.rows if card.kind is Kind.FORM else ()
    if rows and rows[0].is_the_question:
        field = rows[0].field
        options = [f"• {one_line(option.label, 60)}" for option in field.options]
        how = f"Pick {field.bounds or 'any'}:" if field.type == "several_of" else "Pick one:"
        return "\n".join([how, *options]) if options else ""
    return "\n".join(
        f"• {one_line(row.title, 60)}{'' if row.field.required else ' (optional)'}" for row in rows
    )


def on_the_page(card: Card) -> str | None:
    """What a platform that has no fields of its own sends people to the page for."""
    if not card.rows:
        return None
    return "Fill it in on Sayso's page" if card.kind is Kind.FORM else "To change it first, use Sayso's page"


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
    if card.kind is Kind.NOTICE:
        return list(card.status_lines)
    return [*card.status_lines, *filter(None, [card.deadline]), *outcome_lines(card)]


def outcome_lines(card: Card) -> list[str]:
    values = [one_line(sheets.line(row, 60), 130) for row in card.submitted[:_VALUES]]
    if len(card.submitted) > _VALUES:
        values.append(f"…and {len(card.submitted) - _VALUES} more")
    return [*filter(None, [card.outcome, *values, card.note and f"📝 {card.note}"])]
