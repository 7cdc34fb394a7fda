"""`sayso login`."""

from typing import Annotated

import typer

from sayso.cli.server.owner import owner_http
from sayso.cli.terminal import SERVER_TROUBLE, fail, say, show_qr


def login(qr: Annotated[bool, typer.Option("--qr", help="Show it as a QR code too.")] = False) -> None:
    """Print a new sign-in link for the web page. It works once, within an hour.

    Run it where the server runs, or set `SAYSO_URL` and `SAYSO_OWNER_KEY`.
    """
    link = sign_in_link()
    if qr:
        show_qr(link)
    say(link)


def sign_in_link() -> str:
    with owner_http() as http:
        reply = http.post("/api/sign-in-links")
    if not reply.is_success:
        problem = f"The server at {http.base_url} refused the owner's key (HTTP {reply.status_code})."
        fail(problem, SERVER_TROUBLE)
    return str(reply.json()["url"])
