"""`sayso doctor`: everything between an agent and a phone, checked without changing it or ringing anyone."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sayso.agents.installing import survey
from sayso.agents.installing.installer import HookState
from sayso.agents.installing.status import HookStatus, gaps
from sayso.cli.doctor import channels, database, links, server
from sayso.cli.doctor.finding import Finding, Level, failure
from sayso.cli.terminal import say, say_json
from sayso.client import config, env_files
from sayso.client.errors import BadConfig
from sayso.core.errors import CannotStart
from sayso.core.text import one_line, plural
from sayso.server import settings

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}


def doctor(
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check the server, your token, the database, each channel, the links and each coding agent's hook.

    It changes nothing and rings nobody. Each problem comes with its fix.

    Exit status 1 means that something is broken. A warning alone gives 0.
    """
    findings = []
    for finding in _findings():
        findings.append(finding)
        if not as_json:
            _show(finding)
    broken = [finding.status for finding in findings].count("fail")
    if as_json:
        say_json({"ok": not broken, "findings": [asdict(finding) for finding in findings]})
    else:
        say(f"\n{plural(broken, 'thing')} to fix." if broken else "\nNothing is broken.", bold=True)
    raise typer.Exit(1 if broken else 0)


def _findings() -> Iterator[Finding]:
    try:
        connection = config.load()
    except BadConfig as error:
        yield failure("config", error, "Correct it, or remove it to use the server on this machine.")
    else:
        yield from _server_findings(connection)
    for hook in survey.survey(Path.cwd()):
        yield _hook(hook)
        for gap in gaps(hook) if hook.state in (HookState.ACTIVE, HookState.AWAITING_TRUST) else ():
            yield Finding(
                f"{gap.subject} {hook.agent.name}", "fail" if gap.is_a_fault else "warn", gap.detail, gap.fix
            )
    for leak in survey.find_leaks(Path.cwd()):
        yield Finding("git", "fail", f"{leak.path} holds a secret that git can see.", leak.fix)


def _server_findings(connection: config.Connection) -> Iterator[Finding]:
    """This machine's settings count only if the server that agents call is on this machine."""
    local = None
    try:
        if server.is_on_this_machine(connection):
            local = settings.load()
            sources = [*map(str, env_files.files()), "the environment"]
            yield Finding("settings", "ok", f"From {' and '.join(sources)}.")
    except CannotStart as error:
        fix = f"Correct it in the environment, the --env-file or {env_files.saved_file()}."
        yield failure("settings", error, fix)
    finding, health = server.check(connection, local)
    yield finding
    yield from server.check_token(connection, running=health is not None)
    yield from database.check(connection, local, running=health is not None)
    yield from channels.check(health, settings.variables() if local else None)
    yield from links.check(connection, local, health)


def _hook(hook: HookStatus) -> Finding:
    check, title = f"hook {hook.agent.name}", hook.agent.title
    if hook.state is HookState.ACTIVE:
        more = (
            ", and brings you its prompts and turns"
            if hook.has_events
            else "; its prompts stay at the keyboard"
        )
        return Finding(check, "ok", f"active: {hook.path} guards {title}{more}.")
    status: Level = "warn" if hook.state is HookState.MISSING else "fail"
    return Finding(check, status, f"{hook.state}: {hook.path} does not guard {title}.", hook.fix)


def _show(finding: Finding) -> None:
    typer.secho(f"{finding.status:<6}", fg=_COLOURS[finding.status], nl=False)
    say(f"{one_line(finding.check, 60):<15} {one_line(finding.detail, 1000)}")
    if finding.fix:
        say(f"      fix: {one_line(finding.fix, 1000)}")
