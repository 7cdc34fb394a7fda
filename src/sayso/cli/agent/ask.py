"""`sayso ask`: a question from a shell script, whose exit status can gate the next command."""

import re
import secrets
import socket
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Annotated, Any

import typer

from sayso.cli.agent import options
from sayso.cli.agent.countdown import Countdown
from sayso.cli.outcome import outcome
from sayso.cli.terminal import WRONG_USAGE, fail, period, say, say_json
from sayso.client.clients import Client
from sayso.client.errors import SaysoError
from sayso.client.question import Fields
from sayso.client.stopping import on_stop
from sayso.core.report import Report
from sayso.core.request import REPLY, Severity, is_a_no
from sayso.core.text import storable, visible_code
from sayso.core.wake import Status

ANSWERED, DECLINED, NO_ANSWER = 0, 1, 3

_GRACE = 3  # seconds: for the server's own timeout to come first, and for withdrawing a question
_ID_AND_LABEL = re.compile(r"\s*([\w.:/-]+)\s*=(.*)", re.DOTALL)
_CONTROL = re.compile(r"(?!\r\n)[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def ask(
    question: Annotated[str, typer.Argument(help="What to ask.", show_default=False)],
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="ID=LABEL", help="A choice to offer; repeat it. Default: Done and Skip."),
    ] = None,
    recommend: Annotated[str | None, typer.Option(metavar="ID", help="The option that you advise.")] = None,
    confirm: Annotated[bool, typer.Option("--confirm", help="Offer Approve and Reject.")] = False,
    context: Annotated[str | None, typer.Option(metavar="TEXT", help="What the person should know.")] = None,
    diff: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A diff to show; `-` is standard input.")
    ] = None,
    document: options.Document = None,
    form: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Fields to fill in, as JSON Schema. Prints their values."),
    ] = None,
    tool: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A call to approve, as JSON. Prints any changes.")
    ] = None,
    image: options.Image = None,
    severity: options.Level = Severity.MEDIUM,
    text: Annotated[bool, typer.Option("--text", help="A typed answer is what is wanted.")] = False,
    secret: Annotated[bool, typer.Option("--secret", help="The answer is a code or a password.")] = False,
    timeout: Annotated[
        str | None, typer.Option(metavar="DURATION", help="Give up after this long: 90, 10m, 8h.")
    ] = None,
    agent: options.Agent = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the wake and its receipt as JSON.")] = False,
) -> None:
    """Ask a person, and wait for the answer: `sayso ask "Deploy?" --confirm && ./deploy`

    The answer goes to standard output, all else to standard error. It waits through server restarts,
    and stopping it withdraws the question.

    Exit status:

    - 0: an option was chosen, a form was filled in, or text was wanted and typed; with `--confirm`, approved
    - 1: a no, a skip, a cancellation, an edited call, or text that was not wanted
    - 2: wrong usage
    - 3: no answer in time
    - 4: the server is unreachable or refuses
    """
    confirm = confirm or tool is not None
    if confirm and (option or recommend):
        fail("--confirm offers Approve and Reject, so it takes no --option or --recommend.", WRONG_USAGE)
    if form and (option or recommend or text):
        fail("--form has fields of its own, so it takes no --option, --recommend or --text.", WRONG_USAGE)
    if [diff, document, form, tool].count(Path("-")) > 1:
        fail("Only one file can be standard input.", WRONG_USAGE)
    limit = None if timeout is None else period(timeout, "--timeout")
    fields = Fields(
        options=_options(option or [], recommend),
        confirm=confirm,
        context_summary=context,
        diff_snippet=options.read_diff(diff),
        document=options.read_document(document),
        form=options.read_object("--form", form),
        tool=options.read_object("--tool", tool),
        image=image,
        severity=severity,
        text=text,
        secret=secret,
        script={"host": socket.gethostname(), "cwd": storable(str(Path.cwd()))},
        timeout_seconds=limit,
    )
    with options.client_errors():
        # One asker both waits and withdraws, so an answer that arrives between the two is its own.
        client = Client(agent_name=agent, asker=secrets.token_urlsafe())
        wake, late = _ask(client, question, fields, limit)
    timed_out = late and wake.status is Status.CANCELLED
    status = NO_ANSWER if timed_out else _status(wake, confirm=confirm, takes_text=text or secret or as_json)
    _print_result(wake, as_json=as_json, wants_text=text or secret or form is not None)
    raise typer.Exit(status)


def _ask(client: Client, question: str, fields: Fields, limit: float | None) -> tuple[Report, bool]:
    """The ended wake, and whether it outlasted `--timeout`. A thread waits, so that a signal is heard."""
    wait = None if limit is None else limit + _GRACE
    ends: SimpleQueue[Report | Exception | None] = SimpleQueue()  # None is a signal to stop

    def wait_for_the_answer() -> None:
        try:
            ends.put(client.ask(question, wait_seconds=wait, on_update=countdown.show, **fields))
        except Exception as error:
            ends.put(error)

    with Countdown() as countdown, on_stop(lambda: ends.put(None)):
        asking = Thread(target=wait_for_the_answer, daemon=True)
        asking.start()
        while True:
            with suppress(Empty):
                end = ends.get(timeout=1)
                break
            countdown.tick()
        if end is None or not ends.empty():
            _withdraw(client, asking, countdown)
            fail("Stopped.", DECLINED)
    if isinstance(end, Exception):
        raise end
    if not end.is_open:
        return end, False
    # The server has not timed it out yet, perhaps because it was down.
    return client.cancel(end.wake_id, wait_seconds=_GRACE), True


def _withdraw(client: Client, asking: Thread, countdown: Countdown) -> None:
    # The server may have accepted the question but not yet replied with the wake's id.
    countdown.started.wait(_GRACE if asking.is_alive() else 0)
    countdown.stop()
    if countdown.wake:
        try:
            countdown.say(f"{outcome(client.cancel(countdown.wake.wake_id, wait_seconds=_GRACE))}.")
            asking.join(_GRACE)  # its wait has ended too, and Python cannot always exit under a busy thread
        except SaysoError as error:
            countdown.say(f"The question could not be withdrawn. {error}")


def _status(wake: Report, *, confirm: bool, takes_text: bool) -> int:
    if wake.status is Status.REJECTED:
        return NO_ANSWER
    if confirm:
        goes_on = wake.approved
    elif wake.answer is None:  # cancelled, or a secret that was erased meanwhile
        goes_on = False
    else:
        goes_on = takes_text if wake.decision == REPLY else not _declines(wake)
    return ANSWERED if goes_on else DECLINED


def _declines(wake: Report) -> bool:
    return wake.decision != REPLY and (is_a_no(wake.decision) or is_a_no(wake.answer))


def _print_result(wake: Report, *, as_json: bool, wants_text: bool) -> None:
    say(f"{outcome(wake)}.", err=True)
    if wake.note:
        say(f"Note: {wake.note}", err=True)
    if as_json:
        say_json(wake.model_dump(mode="json"))
    elif wake.values is not None:
        say_json(wake.values)
    elif wake.answer is None or (wants_text and _declines(wake)):  # “Skip” would be taken for the text
        return
    elif sys.stdout.isatty():
        say(wake.answer)
    else:  # a script gets the text as typed, except for control characters
        print(_CONTROL.sub(lambda control: visible_code(control[0]), wake.answer))


def _options(given: list[str], recommend: str | None) -> list[dict[str, Any]]:
    pairs = list(map(_id_and_label, given))
    if recommend is not None and recommend not in dict(pairs):
        fail("--recommend must be the ID of an --option.", WRONG_USAGE)
    return [{"id": name, "label": label, "recommended": name == recommend} for name, label in pairs]


def _id_and_label(option: str) -> tuple[str, str]:
    """An id is one word, so `Set DRY_RUN=true` is all label."""
    named = _ID_AND_LABEL.fullmatch(option)
    return (named[1], named[2].strip() or named[1]) if named else (option.strip(), option.strip())
