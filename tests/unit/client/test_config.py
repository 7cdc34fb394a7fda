import stat

import pytest

from sayso import BadConfig
from sayso.client import config
from sayso.client.config import Connection

URL = "https://sayso.example.com"


def saved(name, content):
    config.folder().mkdir(parents=True, exist_ok=True)
    (config.folder() / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_with_nothing_set_it_is_the_local_server_without_a_token():
    assert config.load() == Connection("http://127.0.0.1:8090", None)


def test_each_source_overrides_the_one_before(monkeypatch):
    config.save("https://file.example", "file")
    assert config.load() == Connection("https://file.example", "file")
    monkeypatch.setenv("HUMAN_RELAY_AGENT_URL", "https://hil.example")
    monkeypatch.setenv("HUMAN_RELAY_AGENT_API_KEY", "hil")
    assert config.load() == Connection("https://hil.example", "hil")
    monkeypatch.setenv("SAYSO_URL", "https://env.example")
    monkeypatch.setenv("SAYSO_TOKEN", "env")
    assert config.load() == Connection("https://env.example", "env")
    assert config.load("https://given.example", "given") == Connection("https://given.example", "given")


@pytest.mark.parametrize("empty", ["", " ", '""'])
def test_an_empty_variable_is_an_unset_one(monkeypatch, empty):
    config.save(URL, "file")
    monkeypatch.setenv("SAYSO_URL", empty)
    monkeypatch.setenv("SAYSO_TOKEN", empty)
    assert config.load() == Connection(URL, "file")


def test_the_folder_follows_an_absolute_xdg_config_home(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "xdg"))
    assert config.folder() == tmp_path / "xdg" / "sayso"
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", "relative")
    assert config.folder() == tmp_path / ".config" / "sayso"


@pytest.mark.parametrize(
    "text", ["abc", "abc\r\n", "\ufeffabc\n\n", ' "abc" ', "'abc'", "“abc”", "Bearer abc", "\xa0abc\u200b"]
)
def test_a_token_is_read_as_people_paste_it(text):
    saved("token", text)
    assert config.load().token == "abc"


@pytest.mark.parametrize(
    "text",
    [f'\ufeffurl = "{URL}"\r\n', f"# mine\nurl='{URL}/'", f'URL = " {URL} "', f'SAYSO_URL="{URL}"'],
)
def test_an_address_is_read_as_people_save_it(text):
    saved("config.toml", text)
    assert config.load().url == URL


def test_only_a_local_address_may_leave_out_its_scheme():
    assert config.load("localhost:9000/").url == "http://localhost:9000"
    with pytest.raises(BadConfig, match="url must be"):
        config.load("sayso.example.com")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("token", "hunter2\nhunter3", "token must be the token alone"),
        ("token", "hunter2".encode("utf-16"), "token is not UTF-8"),
        ("config.toml", "url = http://hunter2", "config.toml is not TOML"),
        ("config.toml", 'url = "https://me:hunter2@host"', "config.toml must be the server's address"),
        ("config.toml", 'url = "http://host:99999"', "config.toml must be the server's address"),
        ("config.toml", "url = 8090", "config.toml must be the server's address"),
    ],
)
def test_an_unusable_file_is_named_and_its_value_is_not_repeated(name, content, cause):
    saved(name, content)
    with pytest.raises(BadConfig, match=cause) as raised:
        config.load()
    assert "hunter2" not in str(raised.value)


def test_a_connection_does_not_show_its_token():
    assert "hunter2" not in repr(config.load(URL, "hunter2"))


def test_saving_is_private_and_keeps_the_rest_of_the_file():
    saved("config.toml", '# mine\nother = 1\nurl = "http://old"\n')
    assert config.save(URL + "/", "abc")
    assert (config.folder() / "config.toml").read_text() == f'# mine\nother = 1\nurl = "{URL}"\n'
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in config.folder().iterdir()}
    assert modes == {"config.toml": 0o600, "token": 0o600}


def test_another_token_is_replaced_only_on_request():
    config.save(URL, "first")
    assert not config.save("https://other.example", "second")
    assert config.load() == Connection(URL, "first")
    assert config.save("https://other.example", "second", replace=True)
    assert config.load() == Connection("https://other.example", "second")


def test_a_broken_file_is_left_alone():
    saved("config.toml", "url = = 1")
    with pytest.raises(BadConfig, match="left alone"):
        config.save(URL, "abc")
    assert [path.read_text() for path in config.folder().iterdir()] == ["url = = 1"]
