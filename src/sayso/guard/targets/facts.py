"""What has been found out about the target of one program."""

from collections.abc import Iterator
from contextlib import contextmanager

from sayso.guard.limits import UNKNOWN


class Unresolved(Exception):
    """A part of a target cannot be worked out. The message tells the person why."""


class Facts:
    """`lines` are for the card, and `identity` is what a grant is bound to."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.details: list[str] = []  # shown after the lines, as far as there is room
        self.identity: list[str] = []
        self.databases: list[dict[str, str]] = []  # the connections that the lines describe
        self.resolved = True
        self.inherited: set[str] = set()  # the variables of the agent's shell that the target depends on

    def show(self, label: str, value: str, *also_bound: object) -> None:
        """Bind a part of the target, and show it unless it is empty."""
        if UNKNOWN in value:
            raise Unresolved("it is only known when the command runs")
        self.bind(label, value, *also_bound)
        if value:
            self.lines.append(f"{label}: {value}")

    def bind(self, *values: object) -> None:
        self.identity.append(ascii(values))

    def unknown(self, label: str, why: str) -> None:
        self.show(label, f"unknown ({why.replace(UNKNOWN, '')})")
        self.resolved = False

    @contextmanager
    def part(self, label: str) -> Iterator[None]:
        """If the block cannot work out this part, say so and go on to the next."""
        try:
            yield
        except Unresolved as why:
            self.unknown(label, str(why))

    @contextmanager
    def fallback(self, label: str, value: str) -> Iterator[None]:
        """If the block cannot work out its part, still show `value`, which the command itself names."""
        try:
            yield
        except Unresolved:
            self.show(label, value)
            raise
