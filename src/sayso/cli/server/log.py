"""`sayso log`: the history, with what still needs a person first."""

import sys
import time
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any
from urllib.parse import quote

import httpx
import typer

from sayso.cli.server import history
from sayso.cli.server.owner import owner_http
from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.client import wire
from sayso.core.report import Report
from sayso.core.request import Severity
from sayso.core.validation import seconds

_PAGE = 100
_DAYS_AGO = {"today": 0, "yesterday": 1}


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def log(
    wake_id: Annotated[str | None, typer.Argument(help="A wake's id or link: show its timeline.")] = None,
    status: Annotated[
        str | None, typer.Option(help="`open`, `ended`, or outcomes and statuses such as `approved,missed`.")
    ] = None,
    severity: Annotated[
        Severity | None,
        typer.Option(case_sensitive=False, metavar="LEVEL", help="low, medium, high or critical."),
    ] = None,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only this agent's wakes.")] = None,
    search: Annotated[str | None, typer.Option(metavar="TEXT", help='Words and "phrases" to find.')] = None,
    since: Annotated[
        str | None, typer.Option(metavar="WHEN", help="12h, 7d, today, yesterday or 2026-03-01.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most open, and the most ended, to show.")] = 20,
    export: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Write every match to standard output.")
    ] = None,
) -> None:
    """Show what was asked and who decided what, with what still needs attention first.

    Run it where the server runs, or set `SAYSO_OWNER_KEY`. An agent's token cannot read the history.
    """
    given = {"status": status, "severity": severity, "agent": agent, "q": search, "since": _moment(since)}
    filters = {name: str(value) for name, value in given.items() if value}
    if wake_id and (filters or export):
        fail("A wake's timeline takes no filter and no --export.", WRONG_USAGE)
    with owner_http() as http:
        try:
            if wake_id:
                path = "/api/wakes/" + quote(wake_id.strip().rstrip("/").rpartition("/")[2], safe="")
                history.show_timeline(Report(**_get(http, path)), _get(http, f"{path}/events")["events"])
            elif export:
                _export(http, {**filters, "format": export.value})
            else:
                _overview(http, filters, limit)
        except httpx.RequestError as error:
            raise wire.unreachable(str(http.base_url), error) from None


def _overview(http: httpx.Client, filters: dict[str, str], limit: int) -> None:
    # Fetch open wakes separately, so that newer ended wakes do not push an old open one off the page.
    statuses = [filters["status"]] if "status" in filters else ["open", "ended"]
    found = [_newest(http, {**filters, "status": status}, limit) for status in statuses]
    wakes = {wake.wake_id: wake for some, _ in found for wake in some}
    if wakes:
        history.show_overview(list(wakes.values()))
    else:
        say("No wake matches." if filters else 'Nothing has been asked yet. Try: sayso ask "Is this on?"')
    if any(more for _, more in found):
        say("There are more: raise --limit, or use --export.")


def _newest(http: httpx.Client, filters: dict[str, str], most: int) -> tuple[list[Report], bool]:
    wakes: list[Report] = []
    query = dict(filters)
    while len(wakes) < most:
        page = _get(http, "/api/wakes", {**query, "limit": str(min(most - len(wakes), _PAGE))})
        wakes += (Report(**wake) for wake in page["wakes"])
        if not page["next_cursor"]:
            return wakes, False
        query["cursor"] = page["next_cursor"]
    return wakes, True


def _get(http: httpx.Client, path: str, query: dict[str, str] | None = None) -> dict[str, Any]:
    return wire.read(str(http.base_url), http.get(path, params=query))


def _export(http: httpx.Client, query: dict[str, str]) -> None:
    with http.stream("GET", "/api/export", params=query) as reply:
        if not reply.is_success:
            reply.read()
            wire.read(str(http.base_url), reply)
        if sys.stdout.isatty():
            for line in reply.iter_lines():
                say(line.removeprefix("\ufeff"))
        else:
            sys.stdout.buffer.writelines(reply.iter_bytes())


def _moment(given: str | None) -> str | None:
    """Read `--since`. A date or a time without a zone is local."""
    if given is None:
        return None
    if (days := _DAYS_AGO.get(given.strip().lower())) is not None:
        given = str(datetime.now().astimezone().date() - timedelta(days))
    try:
        if "-" in given:
            return datetime.fromisoformat(given.strip()).astimezone(UTC).isoformat()
        return datetime.fromtimestamp(max(time.time() - seconds(given), 0), UTC).isoformat()
    except (ValueError, OverflowError):
        forms = "a period such as 12h, today, yesterday, or a date such as 2026-03-01"
        fail(f"--since must be {forms}.", WRONG_USAGE)
