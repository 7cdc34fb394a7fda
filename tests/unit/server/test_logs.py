"""Which values are kept out of the log."""

import logging
import re
from dataclasses import replace
from typing import Annotated

import pytest
import structlog
from pydantic import BeforeValidator, Secret, SecretBytes, SecretStr

from sayso import channels
from sayso.channels.base.settings import ChannelSettings
from sayso.core import environment
from sayso.server import logs, settings

VALUE = "plain words"  # the scrubber would leave it alone


class ThrowAwaySettings(ChannelSettings):
    prefix = "THROW_AWAY_"

    room: str
    hook: SecretStr
    login: Annotated[SecretStr, BeforeValidator(str.strip)] | None = None
    seed: SecretBytes | None = None
    pin: Secret[int] | None = None
    phrase: Annotated[str | None, settings.SECRET] = None


@pytest.fixture
def is_logged(capsys, monkeypatch):
    """Whether a variable's value gets into the log, from Sayso or from a library."""
    specs = channels.specs()
    throw_away = replace(next(iter(specs.values())), settings=ThrowAwaySettings)
    monkeypatch.setattr(channels, "specs", lambda: specs | {"throw_away": throw_away})
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {logger: logger.level for logger in (logging.root, logging.getLogger("sayso"))}
    before = structlog.get_config()

    def is_logged(variable, *, set_later=False):
        logs.configure("info", {} if set_later else {variable: VALUE})
        logs.hide_secrets({variable: VALUE} if set_later else {})
        structlog.get_logger("sayso").info(f"saw {VALUE}", nested={"in": [VALUE]})
        logging.getLogger("library").warning("saw %s", VALUE)
        written = capsys.readouterr().err
        assert written.count("saw ") == 2
        return VALUE in written

    yield is_logged
    structlog.configure(**before)
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)


def test_a_settings_type_decides_whether_it_is_logged(is_logged):
    variables = environment.variables(ThrowAwaySettings, ThrowAwaySettings.prefix)
    assert list(filter(is_logged, variables)) == ["THROW_AWAY_ROOM"]


@pytest.mark.parametrize(
    "variable", ["APPRISE_URLS", "NTFY_URL", "SAYSO_DATABASE_URL", "API_KEY", "SAYSO_TOKEN", "SHOP_SECRET"]
)
def test_urls_that_hold_secrets_and_other_programs_secrets_are_not_logged(is_logged, variable):
    assert not is_logged(variable)


def test_every_setting_that_is_named_like_a_secret_has_a_secret_type():
    models = {spec.settings: spec.settings.prefix for spec in channels.specs().values()}
    for model, prefix in (models | {settings.Settings: settings.PREFIX}).items():
        names = environment.variables(model, prefix)
        named = {name for name in names if re.search("TOKEN|KEY|SECRET|PASSWORD", name)}
        assert named <= logs.secret_variables(model, prefix)


def test_a_secret_that_is_set_while_the_server_runs_is_kept_out_too(is_logged):
    assert not is_logged("THROW_AWAY_HOOK", set_later=True)
