"""MCP tools, judged by their names."""

from sayso.guard.command import shown
from sayso.guard.evidence.subcommands import space_camel_case
from sayso.guard.finding import Finding
from sayso.guard.pattern import READ_VERBS
from sayso.guard.rule import Rulebook
from sayso.guard.rules.unknown import DESTRUCTIVE_VERBS

RULES = Rulebook()
_RULE = RULES.add("tool.destroy (high): Calls a tool that, by its name, destroys something:")
_HARMLESS = {*READ_VERBS, "drag", "browser", "preview", "dry", "pending", "draft"}


def findings_on_tool(server: str, tool: str) -> list[Finding]:
    spaced = "".join(char if char.isalnum() else " " for char in space_camel_case(tool))
    for word in spaced.lower().split():
        if word in _HARMLESS:
            break
        if word in DESTRUCTIVE_VERBS:
            return [_RULE.finding(f"{_RULE.sentence} {shown([f'{server}/{tool}'.lstrip('/')])}.")]
    return []
