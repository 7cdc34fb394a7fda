"""`sayso serve`."""

import sys
from typing import Annotated

import typer

from sayso.cli.server.service import shell
from sayso.cli.server.welcome import Welcome
from sayso.server import logs, process, settings, unnamed_env
from sayso.server.service import Service
from sayso.server.watch import Watch


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on, as `SAYSO_HOST`.")] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on, as `SAYSO_PORT`.")] = None,
    as_a_service: Annotated[bool, typer.Option("--service", hidden=True)] = False,
) -> None:
    """Run the server. It needs no configuration: it starts on SQLite and prints a sign-in link.

    Settings come from the environment, else from `--env-file`, else from what `sayso setup` saved.
    A channel that is added, changed or removed in those files is taken up without a restart.
    """
    if as_a_service:  # as `sayso service install` runs it
        shell.load_library_variables()
    unnamed_env.refuse_server_settings()
    flags = {"SAYSO_HOST": host, "SAYSO_PORT": port}
    watch = Watch({name: str(flag) for name, flag in flags.items() if flag is not None})
    variables = watch.variables
    logs.configure(settings.load(variables).log_level, variables)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    service = Service(variables, watch=watch)
    process.run(service, Welcome(service, into_a_log=as_a_service).show)
