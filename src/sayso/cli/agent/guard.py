"""`sayso guard`: shows the guard's verdict on a command. It runs no command and needs no server."""

import json
import os
import shlex
import sys
from typing import Annotated

import typer

from sayso.agents.calls import PROTECTED
from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.guard import judge, rules
from sayso.guard.machine import Machine
from sayso.guard.user_rules import UserRules
from sayso.snapshots.decision import decide

app = typer.Typer(help="See what the guard makes of a command.")


@app.command(context_settings={"allow_interspersed_args": False})
def check(
    command: Annotated[list[str] | None, typer.Argument(help="The command, best in quotes.")] = None,
    cwd: Annotated[str, typer.Option(help="The folder that it would run in.")] = ".",
    powershell: Annotated[bool, typer.Option("--powershell", help="Read it as PowerShell.")] = False,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"command", "cwd"} lines, and write a verdict for each.')
    ] = False,
) -> None:
    """Say whether the guard would ask about a command, and why. Exits with 1 if it would."""
    if bool(command) == jsonl:
        fail("Give a command, or else --jsonl and lines on standard input.", WRONG_USAGE)
    if not command:
        for line in sys.stdin.buffer:
            if line.strip():
                print(json.dumps(_verdict_on(line, cwd, powershell)), flush=True)
        return
    for path in _user_rules(cwd).overreaching:
        say(f"{path}: a project can only add rules, so its `silence` is ignored.", err=True)
    text = command[0] if len(command) == 1 else shlex.join(command)
    decision = decide(judge.judge_command(text, cwd, protected=PROTECTED, powershell=powershell))
    if decision.finding:
        for finding in decision.verdict.findings:
            say(f"ask   {finding.rule} ({finding.severity})", colour="yellow", bold=True)
            for line in filter(None, [finding.reason, finding.line]):
                say(f"      {line}")
        if decision.remark:
            say(f"      {decision.remark}")
        raise typer.Exit(1)
    if not decision.keeps:
        say("pass  No rule objects to this command.", colour="green")
        return
    say("pass  It runs after a snapshot, which `sayso undo` brings back.", colour="green")
    for finding in decision.verdict.findings:
        say(f"      {finding.reason}")


@app.command("rules")
def list_rules(cwd: Annotated[str, typer.Option(help="The project whose rules to include.")] = ".") -> None:
    """List every rule, yours included, and mark those that you have silenced."""
    user = _user_rules(cwd)
    for rule in rules.everything() + user.book.rules:
        severity = "silenced" if user.silences(rule.id) else rule.severity
        say(f"{rule.id:24} {severity:9} {rule.sentence.rstrip(':.')}.")


def _user_rules(cwd: str) -> UserRules:
    try:
        return UserRules(Machine(cwd, protected=PROTECTED, local=True))
    except judge.RuleFileError as error:
        fail(str(error), WRONG_USAGE)


def _verdict_on(line: bytes, cwd: str, powershell: bool) -> dict[str, object]:
    """A line that cannot be judged gets the verdict "ask", because the hook would not let it pass either."""
    try:
        case = json.loads(line)
        if not isinstance(case, dict) or not isinstance(case.get("command"), str):
            raise ValueError('it needs a "command" that is text')
        folder = os.path.join(cwd, case.get("cwd") or "")
    except (ValueError, TypeError, RecursionError) as error:
        return {"verdict": "ask", "rule": "guard.unreadable", "reason": f"The line cannot be read: {error}."}
    try:
        verdict = judge.judge_command(case["command"], folder, protected=PROTECTED, powershell=powershell)
    except judge.RuleFileError as error:
        return {"verdict": "ask", "rule": "guard.unreadable", "reason": str(error)}
    decision = decide(verdict)
    if (finding := decision.finding) is None:
        return {"verdict": "pass", "rule": None} | ({"snapshot": True} if decision.keeps else {})
    return {"verdict": "ask", "rule": finding.rule, "reason": finding.reason}
