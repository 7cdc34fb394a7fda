"""`sayso notify`: tell a person something from a shell script."""

from typing import Annotated

import typer

from sayso.cli.agent import options
from sayso.cli.outcome import failed_deliveries
from sayso.cli.terminal import say, say_json
from sayso.client.clients import Client
from sayso.core.endings import HELD
from sayso.core.request import Severity


def notify(
    text: Annotated[
        str, typer.Argument(help="What to say. The first line is the headline.", show_default=False)
    ],
    document: options.Document = None,
    image: options.Image = None,
    severity: options.Level = Severity.MEDIUM,
    agent: options.Agent = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the notice as JSON.")] = False,
) -> None:
    """Tell a person something that needs no answer: `make test && sayso notify "The tests pass"`

    It returns once the server has stored the notice. With `--severity low` it arrives silently.

    Exit status: 0 if it was stored, 2 for wrong usage, 4 if the server is unreachable or refuses.
    """
    markdown = options.read_document(document)
    with options.client_errors():
        notice = Client(agent_name=agent).notify(text, document=markdown, image=image, severity=severity)
    for line in failed_deliveries(notice):
        say(line, err=True)
    if as_json:
        say_json(notice.model_dump(mode="json"))
    elif notice.held:
        say(f"{HELD[notice.held.by]}. It is in the history: {notice.room_url}", err=True)
    elif not notice.deliveries:
        say(f"No chat has been rung yet. It is in the history: {notice.room_url}", err=True)
