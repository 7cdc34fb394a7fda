"""`sayso serve`."""

import sys
from typing import Annotated

import typer

from sayso.cli.server.welcome import Welcome
from sayso.server import logs, process, settings, unnamed_env
from sayso.server.service import Service


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on, as `SAYSO_HOST`.")] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on, as `SAYSO_PORT`.")] = None,
) -> None:
    """Run the server. It needs no configuration: it starts on SQLite and prints a sign-in link.

    Settings come from the environment, else from `--env-file`, else from what `sayso setup` saved.
    """
    unnamed_env.refuse_server_settings()
    flags = {"SAYSO_HOST": host, "SAYSO_PORT": port}
    variables = settings.variables() | {name: str(flag) for name, flag in flags.items() if flag is not None}
    logs.configure(settings.load(variables).log_level, variables)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    service = Service(variables)
    process.run(service, Welcome(service).show)
