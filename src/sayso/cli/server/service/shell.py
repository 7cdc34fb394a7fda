"""Giving a service the settings that this shell has, with no secret in the service's definition.

The definition says only where the files of settings are. The shell's own settings are saved in one of them.
"""

import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from sayso import channels
from sayso.client import config, env_files
from sayso.core import environment
from sayso.core.errors import CannotStart
from sayso.server import settings

# What libraries read from the environment itself. A proxy's address may hold a password.
_OF_LIBRARIES = re.compile(
    r"TZ|(?i:(https?|wss?|all|no)_proxy)|SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE"
    r"|PG(HOST|HOSTADDR|PORT|DATABASE|USER|PASSWORD|PASSFILE|SERVICE|SERVICEFILE|OPTIONS|SSL\w+)"
)
_NAMES_A_FILE = re.compile(r"\w+(FILE|DIR|BUNDLE|CERT|KEY|CRL)")


def places() -> dict[str, str]:
    """The environment for the definition: where the settings, the data and the code are."""
    python_path = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    found = {
        "HOME": Path.home(),
        "XDG_CONFIG_HOME": config.folder().parent,
        "XDG_DATA_HOME": platformdirs.user_data_path().absolute(),
        "SAYSO_ENV_FILE": env_files.named_file(),
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, python_path)),
    }
    return {name: str(place) for name, place in found.items() if place}


def own_settings() -> dict[str, str]:
    """The server's settings that this shell has and a service would lack, or have otherwise."""
    here = settings.with_full_paths(settings.variables(), Path.cwd())
    with environment_of(places()):
        there, named = settings.variables(), env_files.named_file()
        in_named_file = env_files.tidy(env_files.read_file(named)) if named else {}
    own = {
        name: here[name] for name in sorted(_setting_names() & here.keys()) if here[name] != there.get(name)
    }
    if both := ", ".join(name for name in own if name in in_named_file):
        raise CannotStart(
            f"This shell and {named} differ in {both}, and a service would have only the file. "
            "Put the right value in the file, and unset the other."
        )
    return own


def _setting_names() -> set[str]:
    names = {*environment.variables(settings.Settings, settings.PREFIX), *settings.HIL_NAMES.values()}
    for spec in channels.specs().values():
        names.update(environment.variables(spec.settings, spec.settings.prefix))
    return names | {settings.PROXIES}


def library_variables() -> dict[str, str]:
    """This shell's time zone, proxies, certificates and defaults for PostgreSQL."""
    return {
        name: os.path.abspath(value) if _NAMES_A_FILE.fullmatch(name) and os.path.exists(value) else value
        for name, value in sorted(os.environ.items())
        if value and _OF_LIBRARIES.fullmatch(name)
    }


def library_file() -> Path:
    return config.folder() / "service.env"


def load_library_variables() -> None:
    """In the service's own process."""
    if library_file().exists():
        os.environ.update(env_files.read_file(library_file()))
        time.tzset()


@contextmanager
def environment_of(variables: Mapping[str, str]) -> Iterator[None]:
    """For the length of the block, this process has these variables and no others."""
    before = dict(os.environ)
    os.environ.clear()
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
