"""What a settings page is made of."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

import segno
from markupsafe import Markup

from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest

Shown = Mapping[str, object]  # for the template. An action gives `done`, `problem` or `reveal`.
Action = Callable[[PageRequest, PersonCaller], Awaitable[Shown]]


@dataclass(frozen=True, slots=True)
class SettingsPage:
    load: Action
    actions: Mapping[str, Action] = field(default_factory=dict)
    for_everyone: bool = False


@dataclass(frozen=True, slots=True)
class Reveal:
    """A key, a token, a code or a link, shown this once."""

    title: str
    secret: str
    advice: str
    to_scan: str = ""

    @property
    def qr_code(self) -> Markup:
        return Markup(segno.make_qr(self.to_scan).svg_inline(omitsize=True, light="#fff"))
