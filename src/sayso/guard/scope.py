"""What a shell knows at one point of a script."""

from __future__ import annotations

from sayso.guard.limits import UNKNOWN
from sayso.guard.names import names_production
from sayso.guard.place import Place


class Scope:
    """A subshell or a wrapped command gets a `child`, whose changes its parent does not see."""

    def __init__(self, place: Place, cwd: str, parent: Scope | None = None) -> None:
        self.place = place
        self.cwd = cwd
        self.parent = parent
        self.production: bool = parent.production if parent else False  # as after `ENV=prod`
        self.variables: dict[str, str] = {}

    def child(self) -> Scope:
        return Scope(self.place, self.cwd, self)

    def assigned(self, name: str) -> str | None:
        """The value that the script itself gave a variable."""
        scope: Scope | None = self
        while scope:
            if name in scope.variables:
                return scope.variables[name]
            scope = scope.parent
        return None

    def value(self, name: str) -> str:
        if (value := self.assigned(name)) is not None:
            return value
        return self.cwd if name == "PWD" else self.place.variable(name) or f"{UNKNOWN}${name}"

    def assign(self, name: str, value: str) -> None:
        self.variables[name] = value
        self.production = self.production or (name.isupper() and names_production(value))

    def resolve(self, path: str) -> str:
        return self.place.resolve(path, self.cwd)

    def enter(self, folder: str) -> None:
        self.variables["OLDPWD"] = self.cwd
        self.cwd = self.resolve(folder)
