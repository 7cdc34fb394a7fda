"""Settings as people really save them."""

import pytest

from sayso.client import env_files
from sayso.core.errors import CannotStart
from sayso.server import settings
from sayso.server.service import Service

CLEAN = "SAYSO_PORT=8123\nSAYSO_PUBLIC_URL=https://sayso.example\nHIL_HARD_TIMEOUT=5400\nSAYSO_PAIRING=off\n"
AS_SAVED = {
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "export": CLEAN.replace("SAYSO_", "export SAYSO_"),
    "spaces": CLEAN.replace("=", " = ").replace("\n", " \t\n  "),
    "quotes": CLEAN.replace("=", '="').replace("\n", '"\n'),
    "curly quotes": CLEAN.replace("=", "=“").replace("\n", "”\n"),
    "comments": "# Mine\n\n" + CLEAN.replace("\n", "  # why\n"),
    "no last line end": CLEAN.strip(),
    "empty values": CLEAN + "SAYSO_HOST=\nAPI_KEY=''\n",
    "other spellings": CLEAN.replace("example", "example/").replace("5400", "1h 30m").replace("off", "OFF"),
}


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SAYSO_ENV_FILE", ".env")
    (tmp_path / ".env").touch()
    return tmp_path / ".env"


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(env_file, text):
    env_file.write_bytes(CLEAN.encode())
    clean = settings.load()
    env_file.write_bytes(text.encode())
    assert settings.load() == clean and clean.port == 8123


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (CLEAN.encode("utf-16"), "is not UTF-8 text"),
        (b"SAYSO_PORT=1\n\nAPI_KEY='hunter2\n", "line 3: must be NAME=value"),
        (b"SAYSO_PORT: 8123\n", "line 1: must be NAME=value"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(env_file, saved, cause):
    env_file.write_bytes(saved)
    with pytest.raises(CannotStart, match=cause) as refusal:
        settings.load()
    assert str(env_file) in str(refusal.value) and "hunter2" not in str(refusal.value)


def test_the_environment_beats_the_named_file_which_beats_what_setup_saved(env_file, monkeypatch):
    env_files.saved_file().parent.mkdir(parents=True)
    env_files.saved_file().write_text("SAYSO_PORT=1\nSAYSO_HOST=::1\nSAYSO_PAIRING=off")
    env_file.write_text("SAYSO_PORT=2\nSAYSO_HOST=localhost")
    monkeypatch.setenv("SAYSO_PORT", "3")
    monkeypatch.setenv("SAYSO_HOST", "")
    found = settings.load()
    assert (found.port, found.host, found.pairing) == (3, "localhost", "off")


@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        ("SAYSO_DATA_DIR", "data", "{}/a b/data"),
        ("SAYSO_DATA_DIR", "'./data'", "{}/a b/./data"),
        ("SAYSO_DATA_DIR", "~/data", "~/data"),
        ("SAYSO_DATA_DIR", "/data", "/data"),
        ("SAYSO_DATABASE_URL", "sqlite:///sayso.db", "sqlite:///{}/a b/sayso.db"),
        ("SAYSO_DATABASE_URL", "sqlite:////sayso.db", "sqlite:////sayso.db"),
        (
            "SAYSO_DATABASE_URL",
            "postgres://db?sslrootcert=ca.pem",
            "postgres://db?sslrootcert={}/a%20b/ca.pem",
        ),
        ("SAYSO_DATABASE_URL", "postgres://db?sslrootcert=system", "postgres://db?sslrootcert=system"),
    ],
)
def test_a_relative_path_starts_at_the_files_folder(tmp_path, monkeypatch, name, value, meant):
    (tmp_path / "a b").mkdir()
    (tmp_path / "a b/.env").write_text(f"{name}={value}")
    monkeypatch.setenv("SAYSO_ENV_FILE", "a b/.env")
    assert settings.variables()[name] == meant.format(tmp_path)


def test_what_setup_saved_takes_no_relative_path():
    env_files.saved_file().parent.mkdir(parents=True)
    env_files.saved_file().write_text("SAYSO_DATA_DIR=data")
    with pytest.raises(CannotStart, match="SAYSO_DATA_DIR: must give a full path"):
        settings.load()


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"SAYSO_PORT": "hunter2"}, "SAYSO_PORT"),
        ({"SAYSO_PUBLIC_URL": "hunter2.example"}, "SAYSO_PUBLIC_URL"),
        ({"SAYSO_PUBLIC_URL": "http://0.0.0.0:8090"}, "SAYSO_PUBLIC_URL"),
        ({"SAYSO_SECRET_KEY": "hunter2"}, "SAYSO_SECRET_KEY"),
        ({"SAYSO_DATABASE_URL": "mysql://me:hunter2@db.example/sayso"}, "SAYSO_DATABASE_URL"),
        ({"SAYSO_DATABASE_URL": "postgresql://me:hunter2@db.example/sayso"}, "SAYSO_SECRET_KEY"),
        ({"API_KEY": "hunter2", "SAYSO_OWNER_KEY": "hunter2"}, "API_KEY"),
        ({"HIL_HARD_TIMEOUT": "0"}, "HIL_HARD_TIMEOUT"),
        ({"SLACK_BOT_TOKEN": "xoxb-hunter2"}, "SLACK_CHANNEL_ID"),
        ({"TELEGRAM_CHAT_ID": "42"}, "TELEGRAM_BOT_TOKEN"),
    ],
)
def test_a_bad_value_stops_start_up_with_one_line_that_names_it(given, named):
    with pytest.raises(CannotStart) as refusal:
        Service(given)
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(f"{named}: ") and "hunter2" not in line


@pytest.mark.parametrize(
    ("field", "name", "hil_name"),
    [
        ("timeout", "SAYSO_TIMEOUT", "HIL_HARD_TIMEOUT"),
        ("reminder_interval", "SAYSO_REMINDER_INTERVAL", "HIL_REMINDER_INTERVAL"),
    ],
)
def test_a_setting_of_hil_agents_has_two_names_and_saysos_wins(field, name, hil_name):
    for given in {name: "2h"}, {hil_name: "2h"}, {name: "2h", hil_name: "never"}:
        assert getattr(settings.load(given), field) == 7200
    for given, named in ({hil_name: "never"}, hil_name), ({name: "never", hil_name: "2h"}, name):
        with pytest.raises(CannotStart, match=f"^{named}: "):
            settings.load(given)
