"""A workspace's history as JSON Lines or CSV. A secret answer is in neither."""

import csv
import io
from collections.abc import AsyncIterator, Iterable

from sayso.core import data
from sayso.core.outcome_groups import OutcomeGroup, filed_under
from sayso.core.report import Report
from sayso.core.request import REJECT, is_rejection
from sayso.core.search import Search
from sayso.core.text import visible_mixed
from sayso.core.wake import Actor, Vote, Wake
from sayso.relay.access import PersonCaller
from sayso.relay.wakes import history, reports
from sayso.relay.wakes.operations import Relay

_COLUMNS = (
    *("wake_id", "created_at", "agent", "severity", "domain", "question", "command", "status", "decision"),
    *("answer", "note", "decided_by", "decided_by_kind", "channel", "decided_at", "wait_seconds"),
    *("kind", "tool", "form", "values", "document", "unheard", "approvers", "votes"),
)
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel on Windows does not read the file as UTF-8


async def json_lines(relay: Relay, caller: PersonCaller, search: Search) -> AsyncIterator[str]:
    async for page in history.everything(relay, caller, search):
        yield "".join(reports.for_person(relay, state).model_dump_json() + "\n" for state in page)


async def spreadsheet(relay: Relay, caller: PersonCaller, search: Search) -> AsyncIterator[str]:
    yield _BYTE_ORDER_MARK + _lines([_COLUMNS])
    async for page in history.everything(relay, caller, search):
        yield _lines(_row(reports.for_person(relay, state), state.wake) for state in page)


# By file suffix: what writes the format, and its media type.
FORMATS = {"jsonl": (json_lines, "application/x-ndjson"), "csv": (spreadsheet, "text/csv")}


def _row(wake: Report, stored: Wake) -> list[str]:
    request, by, ended = wake.request or {}, wake.decided_by, wake.decided_at
    cells = [
        wake.wake_id,
        wake.created_at.isoformat(timespec="seconds"),
        wake.agent,
        request["severity"],
        request.get("domain"),
        request["question"],
        request.get("command", {}).get("text"),
        wake.status,
        wake.decision,
        wake.answer,
        wake.note,
        *((by.name, by.kind, by.channel) if by else (None, None, None)),
        ended and ended.isoformat(timespec="seconds"),
        ended and f"{(ended - wake.created_at).total_seconds():.1f}",
        wake.kind,
        *(each and data.as_text(each) for each in (request.get("tool"), request.get("form"), wake.values)),
        request.get("document"),
        wake.unheard and "nobody was rung",
        ", ".join(approver.name for approver in _approvers(stored)),
        ", ".join(f"{vote.by.name}: {vote.option_id}" for vote in _votes(stored)),
    ]
    return [_inert(str(cell or "")) for cell in cells]


def _approvers(wake: Wake) -> tuple[Actor, ...]:
    is_approved = filed_under(wake) in OutcomeGroup.APPROVED.endings
    return wake.outcome.approvers if wake.outcome and is_approved else ()


def _votes(wake: Wake) -> list[Vote]:
    """Each person's last vote. A rejection ends a wake at once, and so is not stored as a vote."""
    votes, outcome = list(wake.votes), wake.outcome
    if wake.terms.quorum > 1 and wake.answered and outcome and outcome.by and is_rejection(outcome.decision):
        votes.append(Vote(outcome.by, REJECT))
    return list({vote.by.person_id: vote for vote in votes}.values())


def _inert(text: str) -> str:
    """Keep a cell from being read as a formula. A spreadsheet takes a leading apostrophe to mean text."""
    text = visible_mixed(text)
    is_formula = text.startswith(_FORMULA_STARTS) or text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text


def _lines(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
