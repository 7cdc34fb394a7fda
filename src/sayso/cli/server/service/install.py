"""Installing the service. Whatever would stop the server from starting is found before anything changes."""

import re
import sys
import time
from collections.abc import Mapping
from urllib.parse import urlsplit

from sayso.cli.server import saved, welcome
from sayso.cli.server.login import sign_in_link
from sayso.cli.server.service import installed, shell
from sayso.cli.server.service.manager import Manager
from sayso.cli.terminal import SERVER_TROUBLE, fail, say
from sayso.client import config, env_files
from sayso.core.errors import CannotStart
from sayso.server import open_channels, settings, unnamed_env
from sayso.server.service import listen

_START_TIMEOUT = 20  # seconds
_UNWRITABLE = re.compile("[\0-\x1f\x7f\ud800-\udfff]")  # control characters, and bytes that are not UTF-8


def install(manager: Manager, *, dry_run: bool = False) -> None:
    unnamed_env.refuse_server_settings()
    local, places = settings.load(), shell.places()
    open_channels.configured(settings.variables())
    definition = _definition(manager, places)
    own, of_libraries = shell.own_settings(), shell.library_variables()
    kept = {env_files.saved_file(): own, shell.library_file(): of_libraries}
    if dry_run:
        print(definition, end="")
        say(f"That would be written to {manager.file}", err=True)
        for path in filter(kept.get, kept):
            say(f"This shell's {', '.join(kept[path])} would be saved in {path}", err=True)
        return

    manager.must_be_reachable()
    if manager.file.exists():
        _must_keep_its_env_file(installed.environment(manager), places)
    _must_have_the_port(manager, local)
    if own:
        saved.update(own)
    shell.library_file().unlink(missing_ok=True)
    if of_libraries:
        saved.update(of_libraries, shell.library_file())
    for path in filter(kept.get, kept):
        say(f"Saved this shell's {', '.join(kept[path])} in {path}")
    config.replace_file(manager.file, definition.encode(), mode=0o644)
    say(f"Wrote {manager.file}")
    manager.start()
    _welcome(manager, _wait_until_answering(manager, local))


def _definition(manager: Manager, places: Mapping[str, str]) -> str:
    if bad := next(filter(_UNWRITABLE.search, [sys.executable, *places.values()]), None):
        raise CannotStart(f"A service cannot use {bad!r}: it has a control character, or is not UTF-8.")
    return manager.definition([sys.executable, "-P", "-m", "sayso", "serve", "--service"], places)


def _must_keep_its_env_file(before: Mapping[str, str], places: Mapping[str, str]) -> None:
    """Without its file the server could open another store, or revoke the agents' key."""
    if (named := before.get("SAYSO_ENV_FILE")) and "SAYSO_ENV_FILE" not in places:
        raise CannotStart(
            f"The installed service reads {named}. Name that with --env-file, "
            "or run `sayso service uninstall` first to do without it."
        )


def _must_have_the_port(manager: Manager, local: settings.Settings) -> None:
    server, state = installed.answering(local), manager.state()
    if server and not installed.is_the_service(server, state):
        raise CannotStart(
            f"A server that was started by hand runs at {server.url}. Stop it with Ctrl-C, "
            "and run `sayso service install`. Agents that are waiting carry on."
        )
    if state.pid and (server is None or urlsplit(server.url).port == local.port):
        return  # the service itself may hold the port
    listen(local).close()


def _wait_until_answering(manager: Manager, local: settings.Settings) -> str | None:
    """The server's address, or None if it is slow to start."""
    deadline = time.monotonic() + _START_TIMEOUT
    while time.monotonic() < deadline:
        server, state = installed.answering(local), manager.state()
        if server and installed.is_the_service(server, state):
            return server.url
        if state.has_failed:
            problem = (
                "The service is installed, but the server stopped as it started, and will be tried again."
            )
            fail(f"{problem} To see why: {manager.log_command}", SERVER_TROUBLE)
        time.sleep(0.2)
    return None


def _welcome(manager: Manager, url: str | None) -> None:
    """What `sayso serve` would print, as the service's own output goes to a log."""
    if url:
        say(f"Sayso is running at {url}. It starts at login, and again after a crash.", colour="green")
    else:
        say("The server does not answer yet. `sayso service status` tells when it does.", colour="yellow")
    say(f"{manager.after_logout}\nNothing rings while this machine sleeps.\nIts log: {manager.log_command}")
    if not url:
        return
    with installed.its_settings(manager):
        name, link = sign_in_link()
    welcome.show_link(name, link)
    if (spare := welcome.spare_token_file(url)).exists():
        say(f"Agents here have another server's token. This server's is in {spare}")
