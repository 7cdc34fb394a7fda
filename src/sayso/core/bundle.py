"""The one message at a destination that stands for all the wakes that flood control holds there."""

from dataclasses import dataclass

from sayso.core.card import Button
from sayso.core.request import Severity


@dataclass(frozen=True, slots=True)
class Bundle:
    """Its texts are plain, and may quote an agent. Escaping them is each channel's job."""

    title: str  # one line
    text: str  # at most 800 characters, so that any platform takes it with the title in one message
    severity: Severity  # of its gravest wake
    buttons: tuple[Button, ...] = ()  # up to three, with different labels of at most 20 characters
    link: str = ""  # for `Incoming.tap_link`: lets its holder press these buttons while the bundle stands
    url: str | None = None  # the inbox, if a phone can open it

    @property
    def is_over(self) -> bool:
        """Nothing waits behind it any more, or a newer message has taken its place."""
        return not self.buttons
