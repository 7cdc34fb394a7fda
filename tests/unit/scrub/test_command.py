import pytest
import typer
from typer.testing import CliRunner

from sayso.cli.agent.scrub import scrub


def filtered(data):
    app = typer.Typer()
    app.command()(scrub)
    result = CliRunner().invoke(app, input=data)
    assert result.exit_code == 0
    return result.stdout_bytes


@pytest.mark.parametrize("data", [b"", b"no newline", b"a\r\nb\rc\n", b"\xef\xbb\xbfcaf\xe9 \xff\x00 key\n"])
def test_harmless_bytes_pass_unchanged(data):
    assert filtered(data) == data


def test_a_secret_among_odd_bytes_is_replaced():
    assert filtered(b"\xff\r\nPASSWORD=Winter2031\r\n\xe9") == b"\xff\r\nPASSWORD=[redacted:password]\r\n\xe9"
