"""`sayso login`."""

from typing import Annotated

import typer

from sayso.cli.server.owner import owner_http
from sayso.cli.terminal import SERVER_TROUBLE, fail, say, show_qr
from sayso.core.text import one_line


def login(qr: Annotated[bool, typer.Option("--qr", help="Show it as a QR code too.")] = False) -> None:
    """Print a new sign-in link of the owner's for the web page. It works once, within an hour.

    Run it where the server runs, or set `SAYSO_URL` and `SAYSO_OWNER_KEY`.
    """
    name, link = sign_in_link()
    say(f"This link signs in as {name}. A colleague's is made on the People page.", err=True)
    if qr:
        show_qr(link)
    say(link)


def sign_in_link() -> tuple[str, str]:
    """The name of the person whom it signs in, and the link."""
    with owner_http() as http:
        reply = http.post("/api/sign-in-links")
    if not reply.is_success:
        problem = f"The server at {http.base_url} refused the owner's key (HTTP {reply.status_code})."
        fail(problem, SERVER_TROUBLE)
    return one_line(reply.json()["name"], 60), reply.json()["url"]
