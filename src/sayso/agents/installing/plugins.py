"""For an agent that has no file of hooks, and runs the hook through a plugin of Sayso's."""

import json
import re
from importlib.resources import files
from pathlib import Path

from sayso.agents.installing.changes import Plan
from sayso.agents.installing.files import SIGNATURE, CannotEdit, Keys, TextFile
from sayso.agents.installing.installer import Entry, Installer

Commands = dict[str, list[str] | None]  # the hook's command lines: `guard`, and `events` if that is installed

_COMMANDS = re.compile(r"(?m)^const SAYSO = (.*);$")


class PluginInstaller(Installer):
    """The plugin is `plugin.js` in the agent's folder. `hooks_file` says where it is put."""

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        return {}

    def plugin(self, commands: Commands) -> str:
        source = files(f"sayso.agents.{self.name}").joinpath("plugin.js").read_text(encoding="utf-8")
        return _COMMANDS.sub(lambda _: f"const SAYSO = {json.dumps(commands)};", source)


def add(plan: Plan, agent: PluginInstaller, commands: Commands) -> None:
    file = TextFile(agent.locations(plan.project).hooks)
    if file.original.strip() and SIGNATURE not in file.original:
        raise CannotEdit(f"{file.path} is not Sayso's plugin. Give it another name")
    file.text = agent.plugin(commands)
    plan.add_change(
        "the hook's plugin", file, {name: " ".join(each) for name, each in commands.items() if each}
    )


def remove(plan: Plan, agent: PluginInstaller) -> None:
    file = TextFile(agent.locations(plan.project).hooks)
    if SIGNATURE in file.original:
        file.drop()
        plan.add_change("the hook's plugin", file)


def commands_in(agent: PluginInstaller, path: Path) -> Commands | None:
    """None if there is no plugin. Raises `CannotEdit` for one that is not as this version writes it."""
    text = TextFile(path).original
    if SIGNATURE not in text:
        return None
    try:
        commands: Commands = json.loads((_COMMANDS.findall(text) or [""])[0])
    except ValueError:
        commands = {}
    if text != agent.plugin(commands) or not commands.get("guard"):
        raise CannotEdit(f"{path} was edited, or is from another version of Sayso")
    return commands
