"""This user's service: its manager, and what is true of it now."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sayso.cli.server.service import shell
from sayso.cli.server.service.launchd import Launchd
from sayso.cli.server.service.manager import Manager, State
from sayso.cli.server.service.systemd import Systemd
from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.server import settings, storage


def this_machines_manager() -> Manager:
    if sys.platform == "win32":
        raise CannotStart(
            "A service needs systemd or launchd. On Windows, have Task Scheduler run `sayso serve` at log on."
        )
    return Launchd() if sys.platform == "darwin" or shutil.which("launchctl") else Systemd()


def find() -> Manager | None:
    """The manager, if `sayso service install` has given it a service. This runs no program."""
    with suppress(CannotStart, OSError):
        environment(manager := this_machines_manager())
        return manager
    return None


def environment(manager: Manager) -> dict[str, str]:
    try:
        return manager.installed_environment()
    except ValueError:
        raise CannotStart(
            f"{manager.file} is not as `sayso service install` writes it, so it is left alone. Move it away."
        ) from None


@contextmanager
def its_settings(manager: Manager) -> Iterator[settings.Settings]:
    """In the block, this process finds the settings and the data that the service finds."""
    with shell.environment_of(environment(manager)):
        yield settings.load()


@dataclass(frozen=True, slots=True)
class Answering:
    url: str
    pid: int | None


def answering(local: settings.Settings) -> Answering | None:
    """The server that answers where one with these settings last listened, however it was started."""
    with suppress(SaysoError):
        url = storage.last_address(local)
        if url and "channels" in wire.once(Connection(url), wire.Call("GET", "/healthz")):
            return Answering(url, storage.last_pid(local))
    return None


def is_the_service(server: Answering | None, state: State) -> bool:
    return server is not None and state.pid is not None and server.pid == state.pid
