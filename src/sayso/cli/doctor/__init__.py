"""`sayso doctor`: everything between an agent and a phone, checked without changing it or ringing anyone."""

import os
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from sayso.cli import distributions
from sayso.cli.doctor import agent
from sayso.cli.doctor.agent import coding_agents
from sayso.cli.doctor.finding import Finding, failure
from sayso.cli.terminal import say, say_json
from sayso.client import config
from sayso.client.errors import BadConfig
from sayso.core.text import one_line, plural

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}
_BOTH_INSTALLED = Finding(
    "install",
    "fail",
    "Both sayso and sayso-client are installed. They share files, so changing either breaks the other.",
    "Remove both with `pip uninstall sayso sayso-client`. Then, in Sayso's repository, run "
    "`pip install .` for everything or `pip install ./clients/python` for the client alone.",
)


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
    if distributions.has_both():
        yield _BOTH_INSTALLED
    try:
        connection = config.load()
    except BadConfig as error:
        yield failure("config", error, "Correct it, or remove it to use the server on this machine.")
    else:
        yield from _server_findings(connection)
    yield from coding_agents.check()


def _server_findings(connection: config.Connection) -> Iterator[Finding]:
    if distributions.has_server():
        from sayso.cli.doctor import server

        yield from server.check_server(connection)
        return
    if os.environ.get("SAYSO_ENV_FILE"):
        detail = "sayso-client cannot check the server's settings in the --env-file."
        yield Finding("settings", "warn", detail, distributions.INSTALL_THE_SERVER)
    yield from agent.check_server(
        connection, "Start it where it is installed, as sayso-client has no server", {}
    )


def _show(finding: Finding) -> None:
    typer.secho(f"{finding.status:<6}", fg=_COLOURS[finding.status], nl=False)
    say(f"{one_line(finding.check, 60):<20}  {one_line(finding.detail, 1000)}")
    if finding.fix:
        say(f"      fix: {one_line(finding.fix, 1000)}")
