from importlib.metadata import version

import pytest

from sayso import cli
from sayso.client.errors import Unreachable
from sayso.core.errors import CannotStart, Invalid
from tests.support.commands import run


def test_it_knows_its_version(capsys):
    assert run(capsys, "--version").out == f"sayso {version('sayso')}\n"


@pytest.mark.parametrize("command", cli._TARGETS)
def test_every_command_is_listed_and_has_help(capsys, command):
    assert f" {command} " in run(capsys, "--help").out
    ran = run(capsys, command, "--help")
    assert ran.status == 0
    assert f"sayso {command}" in ran.out


@pytest.mark.parametrize("command", ["", "ask", "guard check"])
def test_the_help_offers_no_value_for_a_flag(capsys, command):
    shown = run(capsys, *command.split(), "--help").out
    assert "--help" in shown
    assert "bool" not in shown.lower()


@pytest.mark.parametrize(
    ("args", "told"), [(["aks"], "Did you mean 'ask'?"), (["ask"], "See `sayso ask --help`.")]
)
def test_wrong_usage_is_one_line_and_status_2(capsys, args, told):
    ran = run(capsys, *args)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert told in ran.err


@pytest.mark.parametrize(
    ("error", "status", "line"),
    [
        (CannotStart("SAYSO_PORT: must be a number"), 1, "SAYSO_PORT: must be a number"),
        (Invalid("[bold]two\nlines\x1b[2J"), 1, "[bold]two lines⟨U+001B⟩[2J"),
        (Invalid("no file שלום\u200f"), 1, "no file שלום⟨U+200F⟩"),
        (Unreachable("It is away."), 4, "It is away."),
        (PermissionError(13, "Permission denied", "wakes.db"), 1, "wakes.db: Permission denied."),
        (KeyError("hunter2"), 1, "Unexpected KeyError. Run again with SAYSO_DEBUG=1 for the details."),
    ],
)
def test_an_error_is_one_harmless_line(capsys, monkeypatch, error, status, line):
    def verify():
        raise error

    monkeypatch.setattr("sayso.cli.agent.verify.verify", verify)
    ran = run(capsys, "verify")
    assert (ran.status, ran.err) == (status, f"sayso: {line}\n")
