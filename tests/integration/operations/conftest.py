import pytest

from tests.support.commands import run


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """`command(server, "backup", …, SETTING=…)` runs `sayso` in `tmp_path`, with that server's settings."""
    monkeypatch.chdir(tmp_path)

    def run_beside(server, *args, **settings):
        with monkeypatch.context() as patch:
            for name, value in ((server.settings if server else {}) | settings).items():
                patch.setenv(name, str(value))
            capsys.readouterr()
            return run(capsys, *args)

    return run_beside
