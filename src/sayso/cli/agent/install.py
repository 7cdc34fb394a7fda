"""`sayso install` and `sayso uninstall`."""

import json
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from sayso.agents.installing import leaks
from sayso.agents.installing.changes import Plan
from sayso.agents.installing.files import CannotEdit
from sayso.agents.installing.installer import HookState, Installer
from sayso.agents.installing.plan import installation, removal
from sayso.agents.installing.status import gaps, hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.agents.options import DEFAULT_WAIT, LONGEST_HOOK_WAIT
from sayso.cli.terminal import fail, say
from sayso.client import config
from sayso.core import validation

_SHORT_WAITS = " and ".join(agent.title for agent in INSTALLERS.values() if agent.wait == DEFAULT_WAIT)

_SENT_BY_THE_GUARD = (
    "Each dangerous call, with its folder and its target.",
    "What the agent itself sends with Sayso's tools.",
)
_SENT = (
    *_SENT_BY_THE_GUARD,
    "Each permission prompt, with the whole command or diff, and each question, plan and form.",
    "The agent's last words at the end of each turn, and its errors.",
    "Each conversation's state, folder and branch, and this machine's name.",
    "The names of a few files of each snapshot, but not their contents.",
    "Not your own prompts, nor the output of tools. With --guard-only, only the first two leave.",
)

AgentName = Annotated[str, typer.Argument(metavar="AGENT", help=f"One of {', '.join(INSTALLERS)}.")]
InProject = Annotated[
    bool, typer.Option("--project/--user", help="The settings in the current folder, or your own.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the change, and write nothing.")]
GuardOnly = Annotated[
    bool, typer.Option("--guard-only", help="Ask about dangerous calls, and send nothing else.")
]
Wait = Annotated[
    str | None,
    typer.Option(
        metavar="DURATION",
        help=f"How long the hook waits for you: 24h, but the guard 8h, or 25s for {_SHORT_WAITS}.",
    ),
]


def install(
    agent: AgentName,
    project: InProject = False,
    dry_run: DryRun = False,
    wait: Wait = None,
    guard_only: GuardOnly = False,
) -> None:
    """Add Sayso's hook, its MCP tools and the wake-me skill to a coding agent.

    The hook guards the agent, and brings you its prompts, questions, plans and last words.
    Everything else in the agent's settings is kept, and it is safe to run again.
    """
    chosen, folder, connection = _named(agent), _folder(project), config.load()
    try:
        plan = installation(
            chosen,
            folder,
            url=connection.url,
            token=connection.token,
            wait=_seconds(wait),
            guard_only=guard_only,
        )
    except CannotEdit as error:
        fail(f"{error}. Nothing was changed.")
    exposed = [] if dry_run else [leaks.hide(path) for path in leaks.own_files()]
    _apply(plan, dry_run, if_unchanged=f"{chosen.title} already has Sayso. Nothing to change.")
    say(f"\nWhat leaves this machine for {connection.url} and your chats, scrubbed of secrets:", bold=True)
    for line in _SENT_BY_THE_GUARD if guard_only else _SENT:
        say(f"  - {line}")

    steps = [*exposed, *_save_connection(chosen, connection, dry_run), *plan.steps]
    if not dry_run:
        status = hook_status(chosen, folder)
        if status.fix and status.state != HookState.MISSING:
            steps.append(status.fix)
        elif not status.fix:
            steps += [gap.fix for gap in gaps(status)]
        if plan.changes:
            steps.append(f"Restart {chosen.title} if it is running.")
    _show_steps(steps)


def uninstall(agent: AgentName, project: InProject = False, dry_run: DryRun = False) -> None:
    """Remove what `sayso install` added to a coding agent, and nothing else."""
    chosen, folder = _named(agent), _folder(project)
    try:
        plan = removal(chosen, folder)
    except CannotEdit as error:
        fail(f"{error}. Nothing was changed.")
    whose = "This project's" if project else "Your own"
    _apply(plan, dry_run, if_unchanged=f"{whose} {chosen.title} settings hold nothing of Sayso's.")
    _show_steps(plan.steps)


def _named(name: str) -> Installer:
    if agent := INSTALLERS.get(name.strip().lower()):
        return agent
    raise typer.BadParameter(f"must be one of {', '.join(INSTALLERS)}", param_hint="AGENT")


def _folder(project: bool) -> Path | None:
    if project and Path.cwd() == Path.home().resolve():
        raise typer.BadParameter("your home folder is not a project", param_hint="--project")
    return Path.cwd() if project else None


def _seconds(wait: str | None) -> int | None:
    try:
        return None if wait is None else min(round(validation.seconds(wait)), LONGEST_HOOK_WAIT)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--wait") from None


def _apply(plan: Plan, dry_run: bool, *, if_unchanged: str) -> None:
    if not dry_run:
        try:
            plan.apply()
        except CannotEdit as error:
            fail(f"{error}. Mend that and run this again.")
    for change in plan.changes:
        done, would = ("Removed", "Would remove") if change.shown is None else ("Wrote", "Would write")
        say(f"{would if dry_run else done} {change.part}: {change.file.path}", bold=True)
        for keys, value in (change.shown or {}).items():
            text = value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
            say(textwrap.indent(f"{keys}: {text}", "    "))
    if not plan.changes:
        say(if_unchanged)


def _show_steps(steps: list[str]) -> None:
    if steps:
        say("\nLeft to you:", bold=True)
        for step in steps:
            say(f"  - {step}")


def _save_connection(agent: Installer, connection: config.Connection, dry_run: bool) -> list[str]:
    """The agent may not inherit this shell's variables, so save them. Returns the user's steps."""
    if not connection.token:
        return [
            "There is no token yet. Set SAYSO_URL and SAYSO_TOKEN, or get one from `sayso pair` or from a "
            "server's first start on this machine. Then install again."
        ]
    url, token = config.saved_url(), config.saved_token()
    if (url or config.DEFAULT_URL, token) == (connection.url, connection.token):
        return []
    if url or token:
        return [
            f"Set SAYSO_URL and SAYSO_TOKEN where {agent.title} runs. "
            f"Without them the hook uses the other address or token in {config.folder()}."
        ]
    if not dry_run:
        config.save(connection.url, connection.token)
    say(f"{'Would save' if dry_run else 'Saved'} the hook's address and token: {config.folder()}", bold=True)
    return []
