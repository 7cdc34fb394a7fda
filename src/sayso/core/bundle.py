"""The one message at a destination that stands for all the wakes that flood control holds there."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.core import limits
from sayso.core.card import Button, Card
from sayso.core.pile import Queue
from sayso.core.request import Severity
from sayso.core.text import one_line

MUTE = Button("mute", "Mute for an hour", f"mute:{limits.HOUR}")
ALL, WAITING = "all", "waiting"  # start the data of the two buttons that dismiss
NAMED = 3  # sources that a bundle names


@dataclass(frozen=True, slots=True)
class Bundle:
    """Its texts are plain, and may quote an agent. Escaping them is each channel's job."""

    title: str  # one line
    text: str  # at most 800 characters, so that any platform takes it with the title in one message
    severity: Severity  # of its gravest wake
    buttons: tuple[Button, ...] = ()  # up to three, with different labels of at most 20 characters
    link: str = ""  # for `Incoming.tap_link`: lets its holder press these buttons until the bundle is over
    url: str | None = None  # the inbox, if a phone can open it
    is_silent: bool = False  # it stands only for wakes that would have arrived without a sound
    workspace_id: str = ""  # whose people it rings

    @property
    def is_over(self) -> bool:
        """Nothing waits behind it any more, or a newer message has taken its place."""
        return not self.buttons


EMPTIED = Bundle("📥 No more questions wait for a card here", "The history has them all.", Severity.LOW)
REPLACED = Bundle("📥 More was waiting", "A newer message has the count.", Severity.LOW)


def compose(
    queues: Sequence[Queue], firsts: Sequence[Card], notices: int, notice: Card | None, open_in_all: int
) -> Bundle:
    """`firsts` are next in the first few queues. `open_in_all` counts the first source's open wakes."""
    waiting = sum(queue.count for queue in queues)
    titles, lines, buttons = [], [], [MUTE]
    if waiting:
        titles.append(f"{_count(waiting, 'question')} {'waits' if waiting == 1 else 'wait'} in the inbox")
        lines += [_line(card, queue.count) for queue, card in zip(queues, firsts, strict=False)]
        if rest := sum(queue.count for queue in queues[NAMED:]):
            lines.append(f"…and {rest:,} from other agents")
        lines.append("They get cards here as others end, the gravest first.")
        newest = max(queue.newest for queue in queues)
        buttons.insert(0, Button("dismiss", "Dismiss the waiting", f"{WAITING}:{newest}"))
    if len(queues) == 1:
        lines.append(f"“Dismiss all” also ends those of {firsts[0].agent} that have a card.")
        buttons.insert(0, Button("dismiss", f"Dismiss all {open_in_all:,}", f"{ALL}:{firsts[0].wake_id}"))
    if notice:
        titles.append(f"{_count(notices, 'notice')} {'is' if notices == 1 else 'are'} in the history")
        lines.append(f"📣 {one_line(notice.gist, 140)}")
    cards = [*firsts, *filter(None, [notice])]
    severity = max((card.severity for card in cards), key=list(Severity).index)
    is_silent = all(card.is_silent for card in cards)
    return Bundle(
        "📥 " + ", and ".join(titles), "\n".join(lines), severity, tuple(buttons), is_silent=is_silent
    )


def _count(count: int, noun: str) -> str:
    return f"{count:,} more {noun}{'' if count == 1 else 's'}"


def _line(first: Card, count: int) -> str:
    return f"• {count:,} from {one_line(first.gist, 110)} ({first.severity})"
