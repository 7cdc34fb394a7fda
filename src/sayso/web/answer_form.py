"""What a wake's form holds: an answer to give, or one that came too late."""

from dataclasses import dataclass

from sayso.core import ids
from sayso.core.answer import Answer, Dismissal
from sayso.core.entries import trimmed
from sayso.core.errors import Invalid
from sayso.core.fields import Values
from sayso.core.kind import Kind
from sayso.core.request import APPROVE, DEFAULT_OPTIONS, DONE, REPLY, SUBMIT, Option
from sayso.core.sheet import Row, Sheet
from sayso.core.text import one_line
from sayso.core.validation import parse
from sayso.core.wake import Actor, Wake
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
    """None if the form holds nothing that did not count: a reply may have been lost on its way back."""
    if wake.outcome is None:
        return None
    given, doing = _given_by(wake, by), request.form_value("do")
    note = "" if _note(request) in given.texts else _note(request)
    sheet, option = fields.sheet_of(request, wake), _option(request, wake)
    is_as_sent = given.values is not None and sheet.values == given.values
    rows = zip(sheet.rows, Sheet.of(wake).rows, strict=True)
    entered = [row for row, start in rows if row.entry != start.entry and not is_as_sent]
    # A secret cannot be compared: one that comes again is too late, and a draft's may have counted.
    secret = request.form_value("secret") or (request.form_value("withheld") and doing not in given.taps)
    is_a_reply = option == DONE and bool(_note(request)) and not note and wants_words(wake)
    if option and option.id not in given.options and not is_a_reply:
        return Unsent(f"Your “{one_line(option.label, 60)}”", note, entered)
    if secret or note or entered:
        return Unsent("Your secret" if secret else "What you typed", note, entered)
    return Unsent("Your tap", "", []) if doing and doing not in given.taps else None


@dataclass(slots=True)
class _Given:
    """What one person has sent to a wake. `taps` holds each `do` of the form that could have sent it."""

    texts: set[str | None]
    options: set[str | None]
    taps: set[str]
    values: Values | None = None


def _given_by(wake: Wake, by: Actor) -> _Given:
    outcome, votes = wake.outcome, [vote for vote in wake.votes if vote.by == by]
    comments = {comment.text for comment in wake.comments if comment.by == by}
    texts: set[str | None] = {*comments, *(vote.note for vote in votes)}
    given = _Given(texts, {vote.option_id for vote in votes}, {"reply"} if comments else set())
    if outcome and outcome.by == by:
        is_a_reply, is_dismissed = outcome.decision == REPLY, outcome.decision is None
        given.texts |= {outcome.note, outcome.answer if is_a_reply else None}
        given.options.add(outcome.decision)
        given.values = outcome.values or ({} if outcome.decision == SUBMIT else None)
        happened = {"reply": is_a_reply, "grant": outcome.granted, "send": given.values is not None}
        happened |= dict.fromkeys(DISMISSALS, is_dismissed)
        given.taps |= {tap for tap, has_happened in happened.items() if has_happened}
    return given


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
