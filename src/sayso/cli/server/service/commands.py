"""`sayso service install`, `uninstall` and `status`."""

import shlex
from typing import Annotated

import typer

from sayso.cli.server.service import installed, shell
from sayso.cli.server.service.install import install as install_service
from sayso.cli.server.service.manager import Manager
from sayso.cli.terminal import SERVER_TROUBLE, fail, say
from sayso.core.errors import CannotStart
from sayso.files import read_text

app = typer.Typer(help="Run the server at login, and again after a crash, with systemd or launchd.")


@app.command()
def install(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the file, and change nothing.")] = False,
) -> None:
    """Start the server now, at each login and after a crash. If it is installed already, restart it.

    It gets the settings and the data that `sayso serve` would have in this shell.
    """
    install_service(installed.this_machines_manager(), dry_run=dry_run)


@app.command()
def uninstall(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the file, and change nothing.")] = False,
) -> None:
    """Stop the server and remove the service. Its settings and its data stay."""
    manager = installed.this_machines_manager()
    if not manager.file.exists():
        say("No service is installed.")
        return
    with shell.environment_of(installed.environment(manager)):
        library_file = shell.library_file()
    if dry_run:
        print(read_text(manager.file), end="")
        say(f"The server would be stopped, and {manager.file} removed.", err=True)
        return
    manager.must_be_reachable()
    manager.remove()
    library_file.unlink(missing_ok=True)
    say(f"Stopped the service and removed {manager.file}. The settings and the data stay.")


@app.command()
def status() -> None:
    """Say whether the service is installed, whether it runs, and whether it answers.

    The exit status is 0 if all is well, 1 if it is not installed, and 4 if it is and something is wrong.
    """
    manager = installed.this_machines_manager()
    if not manager.file.exists():
        say("The service is not installed. `sayso service install` installs it.")
        raise typer.Exit(1)
    say(f"Installed  {manager.file}")
    try:
        fix = _show_state(manager)
    except CannotStart as error:
        fail(str(error), SERVER_TROUBLE)
    say(f"Log        {manager.log_command}")
    if fix:
        say(f"\n{fix}", colour="yellow")
        raise typer.Exit(SERVER_TROUBLE)


def _show_state(manager: Manager) -> str | None:
    """Returns what to do, if anything is wrong."""
    named = installed.environment(manager).get("SAYSO_ENV_FILE")
    again = f"`sayso service install{f' --env-file {shlex.quote(named)}' if named else ''}`"
    manager.must_be_reachable()
    state = manager.state()
    stopped = "no: it ended, and will be tried again" if state.has_failed else "no"
    say(f"At login   {'yes' if state.starts_at_login else 'no'}")
    say(f"Running    {f'yes, as process {state.pid}' if state.pid else stopped}")
    with installed.its_settings(manager) as local:
        server = installed.answering(local)
    if server and not installed.is_the_service(server, state):
        say(f"Answering  no: the server at {server.url} was started by hand")
        return f"Stop that server, and run {again}."
    say(f"Answering  {f'yes, at {server.url}' if server else 'no'}")
    if not server and (state.pid or state.has_failed):
        return "If it is not just starting, its log says why."
    return None if server and state.starts_at_login else f"Run {again}."
