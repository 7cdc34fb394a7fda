"""What a wake's form holds: an answer to give, or one that came too late."""

from contextlib import suppress
from dataclasses import dataclass

from sayso.core import ids
from sayso.core.answer import Answer, Dismissal
from sayso.core.entries import trimmed
from sayso.core.errors import Invalid
from sayso.core.kind import Kind
from sayso.core.request import APPROVE, DEFAULT_OPTIONS, DONE, Option
from sayso.core.sheet import Row, Sheet
from sayso.core.text import one_line
from sayso.core.validation import parse
from sayso.core.wake import Actor, Status, Wake
from sayso.web import fields
from sayso.web.request import PageRequest

DISMISSALS = ("dismiss", "dismiss_all")


class BadFields(Invalid):
    """The page says what is wrong beside each field."""


@dataclass(frozen=True, slots=True)
class Unsent:
    """What a person had pressed or typed when the wake ended without it."""

    what: str
    note: str
    rows: list[Row]


def wants_words(wake: Wake) -> bool:
    """Whether to lead with the text box. An agent that names no option may well be asking for text."""
    kind = wake.request.kind
    expects_text = kind is Kind.TEXT or (kind is Kind.CHOICE and wake.request.options == DEFAULT_OPTIONS)
    return expects_text and wake.terms.quorum == 1


def answer(request: PageRequest, wake: Wake) -> Answer | None:
    """None if it changes a tool call in a way that the person has yet to be shown."""
    doing, sheet = request.form_value("do"), fields.sheet_of(request, wake)
    if not (sheet.fields and doing in ("check", "send")):
        given = parse(Answer, _option_or_reply(request, wake))
        if not (given.option_id == APPROVE and sheet.has_changes):
            return given
    if wrong := sheet.problems:
        raise BadFields(f"Nothing was sent: check {', '.join(f'“{row.title}”' for row in wrong)}.")
    is_as_shown = doing == "send" and (not sheet.is_an_edit or request.form_value("shown") == sheet.digest)
    return sheet.answer(_note(request)) if is_as_shown else None


def dismissal(request: PageRequest) -> Dismissal:
    return parse(Dismissal, {"note": _note(request)})


def unsent(request: PageRequest, wake: Wake, by: Actor) -> Unsent | None:
    """None if the form is blank, or is what ended the wake: its reply may have been lost on the way back."""
    if wake.is_open or _has_ended_it(request, wake, by):
        return None
    note, option, blank = _note(request), _option(request, wake), Sheet.of(wake)
    rows = fields.sheet_of(request, wake).rows
    entered = [row for row, start in zip(rows, blank.rows, strict=True) if row.entry != start.entry]
    if option:
        what = f"Your “{one_line(option.label, 60)}”"
    elif request.form_value("secret") or request.form_value("withheld"):
        what = "Your secret"
    elif note or entered:
        what = "What you typed"
    elif request.form_value("do"):
        what = "Your tap"
    else:
        return None
    return Unsent(what, note, entered)


def _has_ended_it(request: PageRequest, wake: Wake, by: Actor) -> bool:
    outcome, doing = wake.outcome, request.form_value("do")
    if outcome is None or by not in (outcome.by, *outcome.approvers):
        return False
    if _note(request) not in f"{outcome.answer or ''}\n{outcome.note or ''}":
        return False
    if doing in DISMISSALS:
        return wake.status is Status.CANCELLED
    if outcome.decision and wake.request.kind.is_secret and doing == "reply":
        # A secret that is sent again cannot be compared, so it is said to be too late.
        return wake.request.option(outcome.decision) is None and not request.form_value("secret")
    with suppress(Invalid):
        if given := answer(request, wake):
            is_same = given.text == outcome.answer if given.text else given.option_id == outcome.decision
            return given.values == outcome.values if given.values else is_same and not outcome.values
    return False


def _option_or_reply(request: PageRequest, wake: Wake) -> dict[str, object]:
    doing, note, secret = request.form_value("do"), _note(request), trimmed(request.form_value("secret"))
    if secret.startswith(ids.PERSON_KEY) or secret == request.relay.config.owner_key:
        raise Invalid("That was your Sayso key, perhaps filled in by a password manager. It was not sent.")
    if doing == "reply":
        text, note = (secret, note) if wake.request.kind.is_secret else (note, "")
        if not text:
            raise Invalid("Type your answer first.")
        return {"text": text, "note": note}
    if secret:
        raise Invalid(
            "You typed a secret, but picked an option. Send the secret, or clear it and pick again."
        )
    if doing == "grant":
        return {"option_id": APPROVE, "note": note, "grant": True}
    if (option := _option(request, wake)) is None:
        raise Invalid("Pick one of the options.")
    if option.id == DONE.id and note and wants_words(wake):
        return {"text": note}  # Done with typed text sends that text as the answer
    return {"option_id": option.id, "note": note}


def _option(request: PageRequest, wake: Wake) -> Option | None:
    """Options are sent by number, as a browser would alter line ends in an id."""
    numbered = {str(number): option for number, option in enumerate(wake.request.options, 1)}
    return numbered.get(request.form_value("choice"))


def _note(request: PageRequest) -> str:
    return trimmed(request.form_value("note"))
