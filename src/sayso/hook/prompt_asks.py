"""An agent's prompt as an ask, or as the words of a notice.

A question and its context are shown as prose, so the paths and arguments in them are spelt out here.
"""

import os
import re
from dataclasses import dataclass
from typing import Any

from sayso.agents import events
from sayso.agents.calls import ShellCall, ToolCall, WriteCall, call_of
from sayso.core import data, limits
from sayso.core.text import visible_code
from sayso.hook import diffs
from sayso.hook.describing import start_of
from sayso.scrub import scrub

OWN_WORDS = "own_words"  # the last field of a form of questions


@dataclass(frozen=True)
class PromptAsk:
    question: str
    fields: dict[str, Any]
    in_words: str  # Markdown, for a notice


def of(prompt: events.Prompt) -> PromptAsk:
    match prompt:
        case events.Permission():
            return _permission(prompt)
        case events.Questions(questions):
            return _questions(questions)
        case events.Plan(text, rule):
            fields = {"confirm": True, "document": text or None, "rule": rule or None}
            return PromptAsk(
                "May I go ahead with this plan?" if text else "May I stop planning?", fields, text
            )
        case events.Form(server, message, schema):
            question = f"{message}\nThe MCP server “{server}” asks this.".strip()
            return PromptAsk(
                question, {"form": schema} if schema.get("properties") else {"confirm": True}, ""
            )
        case events.Dialog(message):
            return PromptAsk(message or "It has a question.", {}, "")
    raise TypeError(prompt)


def _permission(prompt: events.Permission) -> PromptAsk:
    use, call = prompt.use, call_of(prompt.use)
    arguments = use.arguments if isinstance(use.arguments, dict) else {"input": use.arguments}
    is_exact = len(prompt.rule) <= limits.SUMMARY and scrub(prompt.rule) == prompt.rule
    fields: dict[str, Any] = {"rule": prompt.rule if prompt.rule and is_exact else None}
    if isinstance(call, ShellCall):
        # The agent's own rule takes the place of a grant.
        fields["command"] = {"text": call.command, "cwd": call.cwd, "once": True}
        fields["context_summary"] = other_arguments(call)
        return PromptAsk(call.question, fields, _fenced(call.command, "sh"))
    shown = (prompt.diff, tuple(arguments)) if prompt.diff else None
    if isinstance(call, WriteCall) and (shown := shown or diffs.of_call(call)) and shown[0]:
        files = ", ".join(_short(path, call.cwd) for path in dict.fromkeys(call.paths))
        context = filter(None, [*map(visible_code, call.links()), other_arguments(call, *shown[1])])
        fields |= {
            "confirm": True,
            "diff_snippet": shown[0],
            "context_summary": "\n".join(context),
        }
        return PromptAsk(f"May I change {visible_code(files)}?", fields, _fenced(shown[0], "diff"))
    name = use.shown_as or use.tool
    fields["tool"] = {"name": name, "arguments": arguments}
    return PromptAsk(
        f"May I use {name}?", fields, _fenced(data.as_text(data.scrubbed(arguments, scrub), indent=2))
    )


def other_arguments(call: ToolCall, *shown: str) -> str | None:
    """The arguments that the card has no other place for, such as one that switches a sandbox off."""
    arguments = call.arguments if isinstance(call.arguments, dict) else {}
    left = {
        name: value for name, value in arguments.items() if name not in ("command", "description", *shown)
    }
    lines = [f"{name}: {data.as_text(value)}" for name, value in data.scrubbed(left, scrub).items() if value]
    return visible_code("\n".join(lines)) or None


def _questions(questions: list[events.Question]) -> PromptAsk:
    """Any of several questions may be answered in the person's own words. For a single one, they reply."""
    alone = len(questions) == 1
    properties = {field_name(index): _field(question, alone) for index, question in enumerate(questions)}
    if len(questions) > 1 and any(question.options for question in questions):
        hint = "It answers what you left out. If you left nothing out, it goes along as a note."
        properties[OWN_WORDS] = {"type": "string", "title": "In your own words", "description": hint}
    lines = []
    for question in questions:
        lines += [question.text, *(f"- {label}" for label in question.options), ""]
    texts = [question.text for question in questions]
    headline = texts if alone else [f"I have {len(texts)} questions.", *texts]
    form = {"type": "object", "properties": properties, "required": [*properties] if alone else []}
    return PromptAsk("\n".join(headline), {"form": form}, "\n".join(lines))


def field_name(index: int) -> str:
    return f"question_{index + 1}"


def shown_label(label: str) -> str:
    return start_of(label, limits.LABEL)


def _field(question: events.Question, alone: bool) -> dict[str, Any]:
    title = start_of(question.text, limits.LABEL)
    field: dict[str, Any] = {"title": title}
    if len(question.text) > limits.LABEL:
        field = {
            "title": shown_label(question.header) or ("Answer" if alone else title),
            "description": start_of(question.text, limits.SUMMARY),
        }
    options = [
        {"const": shown_label(label), "description": start_of(description, limits.SUMMARY)}
        for label, description in question.options.items()
    ]
    choice = (
        {"type": "string", "enum": [each["const"] for each in options], "oneOf": options} if options else {}
    )
    return field | (
        {"type": "array", "items": choice} if question.several and options else choice or {"type": "string"}
    )


def _short(path: str, cwd: str) -> str:
    return os.path.normpath(os.path.join(cwd, path)).removeprefix(os.path.join(cwd, ""))


def _fenced(code: str, language: str = "") -> str:
    fence = "`" * (1 + max(map(len, re.findall("`{2,}", code)), default=2))
    return f"{fence}{language}\n{code}\n{fence}"
