"""MCP tools, judged by their names and by the actions that their arguments name."""

from sayso.guard.command import shown
from sayso.guard.evidence.subcommands import name_words
from sayso.guard.finding import Finding
from sayso.guard.pattern import READ_VERBS
from sayso.guard.rule import Rulebook
from sayso.guard.rules.unknown import DESTRUCTIVE_VERBS

RULES = Rulebook()
_RULE = RULES.add("tool.destroy (high): Calls a tool that, by its name, destroys something:")
_HARMLESS = {*READ_VERBS, "drag", "browser", "preview", "dry", "pending", "draft"}


def findings_on_tool(server: str, tool: str) -> list[Finding]:
    name = shown([f"{server}/{tool}".lstrip("/")])
    return [_RULE.finding(f"{_RULE.sentence} {name}.")] if _destructive_verb(tool) else []


def findings_on_actions(tool: str, actions: list[str]) -> list[Finding]:
    """Only the verb is shown, as the rest of an argument may be a secret."""
    verbs = [] if _HARMLESS.intersection(name_words(tool)) else filter(None, map(_destructive_verb, actions))
    return [_RULE.finding(f"Tells {shown([tool])} to {verb} something.") for verb in dict.fromkeys(verbs)]


def _destructive_verb(name: str) -> str:
    first = next((word for word in name_words(name) if word in _HARMLESS or word in DESTRUCTIVE_VERBS), "")
    return first if first in DESTRUCTIVE_VERBS else ""
