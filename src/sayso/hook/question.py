"""Turns a dangerous call into an ask, and the wake into a verdict. The program and the HTTP hook share it."""

from sayso.agents.base import Dialect
from sayso.agents.calls import PROTECTED, McpCall, ShellCall, ToolCall, WriteCall
from sayso.agents.senders import HOOKS
from sayso.client.question import Details, keyed_digest
from sayso.core import limits
from sayso.core.endings import HELD, NO_DETOUR, Ending
from sayso.core.report import Report
from sayso.core.text import visible_code
from sayso.guard.finding import Finding
from sayso.guard.targets import Target, target_of
from sayso.guard.tool_arguments import may_run_commands

TARGET_CHANGED = (
    "What this command is aimed at has changed since the user was asked, so their approval does not cover "
    "it. Check the branch, context or file. Running it again asks them anew."
)


def ask_about(
    call: ToolCall, finding: Finding, dialect: Dialect, token: str | None, *, local: bool
) -> Details:
    """The ask's fields besides the question. A retry must produce the same fields to join the open wake."""
    text, target = call.text(), _target(call, dialect, local=local)
    return {
        "agent_name": dialect.title,
        "severity": finding.severity,
        "command": {
            "text": text,
            "cwd": call.cwd,
            "reason": visible_code(finding.reason)[: limits.QUESTION],  # it may name a path
            "target": "\n".join(target.lines) or None,
            "once": not target.resolved,
        },
        # A digest of the unscrubbed text, so commands that differ only in a secret need separate approvals.
        "action": keyed_digest(token, text, call.cwd, call.conversation, target.identity),
    }


def _target(call: ToolCall, dialect: Dialect, *, local: bool) -> Target:
    if isinstance(call, ShellCall):
        return target_of(
            call.command,
            call.cwd,
            protected=PROTECTED,
            local=local,
            powershell=call.powershell,
            fresh_shell=HOOKS[dialect.agent].fresh_shell,
        )
    if isinstance(call, McpCall) and may_run_commands(*call.candidates[0], call.arguments):
        return Target(("Target: unknown (the tool decides where the command runs)",), (), resolved=False)
    lines = call.links() if local and isinstance(call, WriteCall) else ()
    return Target(lines, lines, resolved=True)


def verdict_on(wake: Report, dialect: Dialect) -> str:
    if wake.approved and wake.note:
        return dialect.approved(f"The user approved this, and added a note: {wake.note}")
    if wake.approved:
        return dialect.approved()
    return dialect.denied(_still_open(wake) if wake.is_open else refusal(wake))


def could_not_ask(finding: Finding, why: str) -> str:
    return (
        f"Sayso blocked this, as it needs the user's approval ({finding.rule}) and they could not be asked. "
        f"{why} {NO_DETOUR} Carry on with other work, and tell the user."
    )


def _still_open(wake: Report) -> str:
    reason = "Sayso is still waiting for approval; run the same command again, unchanged, to keep waiting."
    if wake.deliveries and all(delivery.state == "failed" for delivery in wake.deliveries):
        failures = "; ".join(f"{delivery.channel}: {delivery.error}" for delivery in wake.deliveries)
        return f"{reason} Only the web inbox has the question, as every delivery failed ({failures})."
    return f"{reason} {HELD[wake.held.by]}, it has rung nobody yet." if wake.held else reason


def refusal(wake: Report) -> str:
    note = f" Their note: {wake.note}" if wake.note else ""
    match wake.ending:
        case Ending.REJECTED:
            return f"The user rejected this. {NO_DETOUR}{note}"
        case Ending.REPLIED_TO_CONFIRMATION:
            return f"The user did not approve this, and replied: {wake.answer}"
        case Ending.TIMED_OUT | Ending.TIMED_OUT_UNHEARD | Ending.LEFT_TO_THE_KEYBOARD:
            return f"Nobody approved this in time, which counts as a no. {NO_DETOUR} Report what is blocked."
    return f"{wake.next} {NO_DETOUR}{note}"
