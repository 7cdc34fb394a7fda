"""`sayso verify`: check a receipt, by itself or with the wake that it came in."""

import json
import re
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from sayso.cli.terminal import WRONG_USAGE, fail, say, say_json
from sayso.client import config, proof, wire
from sayso.client.operations import KEYS
from sayso.core.data import as_text
from sayso.core.errors import Malformed
from sayso.core.report import Report
from sayso.core.text import code_line
from sayso.core.validation import explain, read_json

_RECEIPT = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]*")


def verify(
    source: Annotated[
        str,
        typer.Argument(help="A receipt, or a file with a receipt or a wake's JSON. `-` is standard input."),
    ] = "-",
    jwks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Saved public keys, to check without the server.")
    ] = None,
    url: Annotated[str | None, typer.Option(help="The server whose keys to use. Default: yours.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the receipt's claims as JSON.")] = False,
) -> None:
    """Check a receipt's signature, and that a wake's JSON says what was signed.

    Exit status 0 means that the receipt is genuine, whatever was decided; 1 means that it is not.
    """
    receipt, wake = _read(source)
    claims = proof.signed_claims(receipt, _saved_keys(jwks) if jwks else _server_keys(url))
    if wake:
        proof.check_wake(wake, claims)
    if as_json:
        say_json(claims)
        return
    say("The receipt is genuine" + (", and the wake matches it." if wake else "."), colour="green")
    for name, value in _facts(claims, wake).items():
        if value:
            say(f"  {name:<12}{code_line(str(value), 500)}")


def _read(source: str) -> tuple[str | None, Report | None]:
    if source == "-" and sys.stdin.isatty():
        fail("Give a receipt or a file, or pipe one in. See `sayso verify --help`.", WRONG_USAGE)
    if source == "-":
        data = sys.stdin.buffer.read()
    elif source.lstrip("\"' \n").startswith(("eyJ", "{")):
        data = source.encode(errors="replace")
    else:
        data = Path(source).read_bytes()
    # Terminals and e-mail break a receipt into lines, and `jq` prints it in quotes.
    bare = "".join(data.decode("utf-8-sig", errors="replace").split()).strip("\"'")
    if _RECEIPT.fullmatch(bare):
        return bare, None
    try:
        wake = Report.model_validate(read_json(data))
    except Malformed:
        fail("That is neither a complete receipt nor one wake's JSON.")
    except ValidationError as error:
        fail(f"That JSON is not a wake: {explain(error)}.")
    return wake.receipt, wake


def _saved_keys(path: Path) -> dict[str, Any]:
    with suppress(ValueError):
        match json.loads(path.read_bytes()):
            case {"keys": [dict(), *_] as keys}:
                return {"keys": keys}
    raise typer.BadParameter(f"it must be a copy of the server's {KEYS.path}", param_hint="--jwks")


def _server_keys(url: str | None) -> dict[str, Any]:
    """The address never comes from the receipt's `iss`, where a forger would name their own server."""
    server = config.Connection(config.find_url(url))
    return wire.run(server, wire.fetch(server, KEYS))


def _facts(claims: dict[str, Any], wake: Report | None) -> dict[str, object]:
    return {
        "Wake": claims["sub"],
        "Question": wake.request.get("question") if wake and wake.request else None,
        "Status": claims.get("status"),
        "Decision": claims.get("decision"),
        "Values": as_text(wake.values) if wake and wake.values is not None else None,
        "Decided by": _decider(claims["decided_by"]) if claims.get("decided_by") else None,
        "Approvers": ", ".join(approver["name"] for approver in claims.get("approvers", ())),
        "At": f"{datetime.fromtimestamp(claims['iat'], UTC):%Y-%m-%d %H:%M:%S} UTC",
        "Action": claims.get("action"),
        "Issuer": claims["iss"],
    }


def _decider(by: dict[str, str]) -> str:
    how = ", ".join(part for part in (by["kind"], by["channel"]) if part and part != by["name"])
    return f"{by['name']} ({how})" if how else by["name"]
