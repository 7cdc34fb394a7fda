import stat

import pytest

from sayso import Client
from sayso.client import config
from tests.support.commands import meanwhile, run
from tests.support.fakes.telegram import FakeTelegram
from tests.support.steps import listed

CODE = r"\?start=(\S+)"


@pytest.fixture(autouse=True)
def _quick_polls(monkeypatch):
    monkeypatch.setattr("sayso.cli.agent.pair._POLL_INTERVAL", 0.02)


@pytest.fixture
def telegram():
    with FakeTelegram(None) as fake:
        yield fake


@pytest.fixture
def sayso(start, telegram):
    return start(telegram)


def pair(sayso, telegram, *flags, before_start=lambda: None):
    with meanwhile("pair", "--url", f"{sayso.url}/", *flags) as running:
        code = running.shows(CODE)[1]
        before_start()
        telegram.type(f"/start {code}")
        return running.end()


def test_whoever_taps_start_gets_the_questions_of_the_saved_token(sayso, telegram):
    ran = pair(sayso, telegram, "--name", "laptop")
    assert (ran.status, config.load().url) == (0, sayso.url)
    assert "█" in ran.out
    assert config.load().token not in ran.out + ran.err
    assert stat.S_IMODE((config.folder() / "token").stat().st_mode) == 0o600

    wake = Client().ask("Deploy?", confirm=True, wait_seconds=0)
    assert "laptop" in telegram.card("Deploy?").text
    telegram.tap(telegram.card("Deploy?"), "Approve")
    assert Client().wait(wake.wake_id).approved
    assert listed(sayso) == []


@pytest.mark.parametrize("in_a_file", [False, True])
def test_it_can_join_the_owners_workspace(sayso, telegram, export, tmp_path, in_a_file):
    (tmp_path / "owner.env").write_text(f"SAYSO_OWNER_KEY={sayso.key}")
    export(SAYSO_OWNER_KEY="" if in_a_file else sayso.key)
    named = ["--env-file", tmp_path / "owner.env"] if in_a_file else []
    assert pair(sayso, telegram, "--join", *named).status == 0
    wake = Client().ask("Deploy?", wait_seconds=0)
    assert [each["wake_id"] for each in listed(sayso)] == [wake.wake_id]


def test_a_saved_token_is_replaced_only_on_request(sayso, telegram):
    config.save(sayso.url, "the-old-one")
    with meanwhile("pair") as running:
        assert "--force" in running.end().err
    assert config.load().token == "the-old-one"
    assert pair(sayso, telegram, "--force").status == 0
    assert config.load().token != "the-old-one"


def test_a_token_that_was_saved_meanwhile_is_kept_and_so_is_the_new_one(sayso, telegram):
    ran = pair(sayso, telegram, before_start=lambda: config.save(sayso.url, "meanwhile"))
    assert (ran.status, config.load().token) == (1, "meanwhile")
    assert Client(token=(config.folder() / "token.new").read_text()).ask("Go?", wait_seconds=0).is_open


def test_a_link_that_runs_out_saves_nothing(sayso):
    with meanwhile("pair", "--url", sayso.url) as running:
        running.shows(CODE)
        sayso.advance(16 * 60)
        ran = running.end()
    assert (ran.status, config.saved_token()) == (1, None)
    assert "Nobody opened the link in time" in ran.err


def test_a_server_without_a_bot_says_so(start, capsys):
    ran = run(capsys, "pair", "--url", start().url)
    assert (ran.status, ran.err.count("\n")) == (4, 1)
    assert "Telegram" in ran.err
