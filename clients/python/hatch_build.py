"""Gathers sayso-client's files. Hatch's own settings cannot filter files from outside the project."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AgentsSide(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # it points at the source
            return
        root = Path(self.root)
        is_an_sdist = (root / "PKG-INFO").exists()
        source = root / "src" if is_an_sdist else root.parents[1] / "src"
        target = "src/" if self.target_name == "sdist" else ""
        for file in sorted(source.glob("sayso/**/*")):
            path = file.relative_to(source)
            if file.is_file() and self._is_wanted(path):
                build_data["force_include"][str(file)] = target + path.as_posix()

    def _is_wanted(self, path: Path) -> bool:
        if any(part.startswith((".", "__pycache__")) for part in path.parts):
            return False
        module = ".".join(path.parts)
        return not module.startswith(tuple(f"{name}." for name in self.config["leave-out"]))
