"""`sayso doctor` beside a real server, with one thing broken at a time."""

import json
import os
import re
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from sayso.channels import to_set_up
from sayso.cli.server import saved
from sayso.client import config
from sayso.server import settings
from tests.integration.channels.steps import add_destination, destination, send_test
from tests.integration.operations.spoilt_keys import SPOILT_KEYS
from tests.integration.web.steps import signed_in_client
from tests.support import postgres
from tests.support.commands import run
from tests.support.dotfiles import link_into_dotfiles
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.registry import fakes_of
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.ringing import turn_on
from tests.support.waiting import eventually, free_port


@pytest.fixture
def doctor(capsys, export, new_user):
    """Runs it, checks what must hold for every report, and returns the findings by their check."""
    export(SAYSO_URL=new_user)

    def doctor():
        capsys.readouterr()
        ran = run(capsys, "doctor", "--json")
        report = json.loads(ran.out[ran.out.index("{\n") :])
        statuses = [finding["status"] for finding in report["findings"]]
        assert (report["ok"], ran.status) == ((False, 1) if "fail" in statuses else (True, 0))
        assert [bool(each["fix"]) for each in report["findings"]] == [status != "ok" for status in statuses]
        return {each["check"]: "{status}: {detail} {fix}".format(**each) for each in report["findings"]}

    return doctor


@pytest.fixture
def beside(export):
    """Gives the command a server's own settings, as on its machine."""

    def beside(server):
        export(server.settings, SAYSO_URL=server.url, SAYSO_TOKEN=server.token)
        return server

    return beside


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


def failed(findings):
    return {check for check, text in findings.items() if text.startswith("fail")}


def test_before_a_first_start_it_says_what_to_run_and_makes_nothing(doctor, home, capsys):
    found = doctor()
    assert failed(found) == {"server"}
    assert "sayso serve" in found["server"]
    assert "sayso setup" in found["channels"]
    assert list(home.iterdir()) == []
    text = run(capsys, "doctor").out
    assert text.count("fix: ") == sum(not each.startswith("ok") for each in found.values())
    assert text.endswith("1 thing to fix.\n")


def test_it_says_that_nothing_rings_until_a_device_does(doctor, beside, start, push_service):
    sayso = beside(start(push_service))
    assert "nothing rings" in doctor()["channels"]
    phone = turn_on(signed_in_client(sayso), push_service)
    found = doctor()
    assert ("channels" in found, found["destination Chrome on Android (Owner)"].startswith("ok")) == (
        False,
        True,
    )
    phone.failures = [403] * 9
    sayso.ask("Deploy?")
    eventually(lambda: failed(doctor()) == {"destination Chrome on Android (Owner)"})


# Apprise can try credentials only by sending.
@pytest.mark.parametrize("kind", [fakes_of(name)[0] for name in to_set_up() if name != "apprise"])
def test_a_channel_is_tried_without_ringing_and_a_revoked_token_is_found(doctor, beside, start, kind):
    with kind() as fake:
        server = beside(start(fake))
        found = doctor()
        assert failed(found) == set()
        assert found[fake.name].startswith("ok: Ready, as ")
        assert (fake.messages, server.owner.get("/api/wakes").json()["wakes"]) == ([], [])

        fake.revoked = True
        found = doctor()
        assert failed(found) == {fake.name}
        assert not [secret for secret in (*fake.credentials, server.token) if secret in str(found)]


def test_each_destination_has_its_own_state_and_time(doctor, beside, start, ntfy):
    server = beside(start(ntfy))
    ntfy.closed_topics.add("shut-replies")
    for topic in ("shut", "tested"):
        added = add_destination(server, ntfy, topic)
    send_test(server, added)
    eventually(lambda: destination(server, "shut")["problem"])
    found = doctor()
    assert failed(found) == {"destination shut"}
    assert re.search(r"not heard.*As of [\d-]+ \d\d:\d\d", found["destination shut"])
    assert re.match(r"ok: Working, as of [\d-]+ \d\d:\d\d", found["destination tested"])
    assert found["destination ntfy"].startswith("warn: The server has sent nothing there yet.")
    assert re.search(
        r"Its address is \S+/…\S* #\w{6}\. To remove it, delete NTFY_URL", found["destination ntfy"]
    )


def test_a_whatsapp_app_that_is_not_subscribed_is_found_where_the_token_may_look(doctor, export):
    with FakeWhatsApp() as whatsapp:
        export(whatsapp.settings)
        whatsapp.subscribed_apps = {"another app"}
        assert doctor()["whatsapp"].startswith("fail: The app is not subscribed")
        assert whatsapp.subscribed_apps == {"another app"}
        whatsapp.may_manage = False
        assert doctor()["whatsapp"].startswith("ok: Ready, as a token without whatsapp_business_management")


@pytest.mark.parametrize("running", [True, False])
def test_a_bots_webhook_is_found_and_left_alone(doctor, beside, start, telegram, running):
    telegram.webhook = True
    telegram.type("Where is my order?")
    server = beside(start(telegram))
    if not running:
        server.stop()
    found = doctor()["telegram"]
    assert found.startswith("fail: This Telegram bot has a webhook") and "--delete-webhook" in found
    assert (telegram.webhook, len(telegram.updates)) == (True, 1)


def test_the_running_server_tells_what_this_shell_cannot_know(doctor, start, telegram, export):
    telegram.revoked = True
    server = start(telegram)
    export(SAYSO_URL=server.url, SAYSO_TOKEN=server.token)
    eventually(lambda: not server.nobody.get("/healthz").json()["channels"]["telegram"]["ok"])
    assert "TELEGRAM_BOT_TOKEN" in doctor()["telegram"]


@pytest.mark.parametrize(
    ("without", "status", "fix"),
    [
        ("TELEGRAM_ALLOWED_USERS", "fail", "TELEGRAM_ALLOWED_USERS"),
        ("TELEGRAM_CHAT_ID", "warn", "sayso setup"),
    ],
)
def test_a_channel_on_which_nobody_can_answer(doctor, beside, start, telegram, without, status, fix):
    beside(start(telegram, **{without: None}))
    found = doctor()["telegram"]
    assert found.startswith(status) and fix in found


def test_a_channel_in_settings_that_the_server_does_not_read(doctor, beside, sayso, telegram):
    beside(sayso)
    saved.update(telegram.settings)
    assert "a file that the server reads" in doctor()["telegram"]


@pytest.mark.parametrize(
    ("variables", "check", "cause"),
    [
        ({"SAYSO_PAIRING": "maybe"}, "settings", "SAYSO_PAIRING"),
        ({"SAYSO_TIMEOUT": "never"}, "settings", "SAYSO_TIMEOUT"),
        ({"HIL_HARD_TIMEOUT": "never"}, "settings", "HIL_HARD_TIMEOUT"),
        ({"TELEGRAM_CHAT_ID": "42"}, "telegram", "TELEGRAM_BOT_TOKEN"),
        ({"SAYSO_URL": "not an address"}, "config", "SAYSO_URL"),
    ],
)
def test_a_bad_setting_is_named(doctor, export, variables, check, cause):
    export(variables)
    found = doctor()
    assert check in failed(found)
    assert cause in found[check]


def test_a_token_must_be_known_and_an_agents(doctor, beside, sayso, export):
    beside(sayso)
    for token, told in ("mistyped", "does not know it"), ("", "There is none"), (sayso.key, "a person's key"):
        export(SAYSO_TOKEN=token)
        found = doctor()
        assert failed(found) == {"token"}
        assert told in found["token"]


def test_no_token_is_fine_where_the_server_takes_none(doctor, start, export):
    export(SAYSO_URL=start(SAYSO_ALLOW_ANONYMOUS="true").url)
    assert failed(doctor()) == set()


def test_a_server_that_moved_to_another_port_is_found(doctor, sayso, export):
    export(SAYSO_DATA_DIR=sayso.settings["SAYSO_DATA_DIR"])
    assert f"This machine's server is at {sayso.url}" in doctor()["server"]


def test_another_program_at_the_address_is_not_shown_the_token(doctor, export):
    with FakeApprise() as other:
        export(SAYSO_URL=other.url, SAYSO_TOKEN="the-token")
        found = doctor()
    assert "did not reply as Sayso does" in found["server"]
    assert "token" not in found


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_stopped_servers_database_must_fit_its_key(doctor, beside, sayso, export):
    beside(sayso).stop()
    assert failed(doctor()) == {"server"}
    export(SAYSO_SECRET_KEY="another key, of more than thirty-two characters")
    assert "is not this database's" in doctor()["database"]


@pytest.mark.parametrize("seen", ["from afar", "beside it", "stopped"])
@pytest.mark.parametrize(("spoil", "cause"), SPOILT_KEYS.values(), ids=SPOILT_KEYS)
def test_a_spoilt_key_file_is_found_until_it_is_back(doctor, beside, sayso, export, seen, spoil, cause):
    export(SAYSO_URL=sayso.url, SAYSO_TOKEN=sayso.token)
    if seen != "from afar":
        beside(sayso)
    if seen == "stopped":
        sayso.stop()
    file = sayso.folder / "data/secret.key"
    key = file.read_text()
    spoil(file)
    found = doctor()
    (check,) = failed(found) - {"server"}
    assert f"secret.key {cause}" in found[check] and key[:20] not in str(found)
    file.write_text(f"\ufeff{key.strip()}\r\n")
    assert failed(doctor()) <= {"server"}


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_changed_key_is_found_before_the_next_start(doctor, beside, sayso, export):
    beside(sayso)
    export(SAYSO_SECRET_KEY="another key, of more than thirty-two characters")
    assert doctor()["database"].startswith("fail: SAYSO_SECRET_KEY: is not this database's key")


def test_a_key_that_only_the_server_was_given_is_no_fault(doctor, beside, start, export):
    beside(start(SAYSO_SECRET_KEY="k" * 32))
    export(SAYSO_SECRET_KEY="")
    found = doctor()
    assert failed(found) == set() and "--env-file" in found["secret key"]


def test_a_database_that_was_removed_under_its_server(doctor, beside, sayso):
    (beside(sayso).folder / "data/sayso.db").unlink()
    assert doctor()["database"].startswith("fail: Its file was removed")
    sayso.stop()
    assert doctor()["database"].startswith("warn: A server has run")


def test_a_damaged_database(doctor, beside, sayso):
    beside(sayso).ask("Open?")
    sayso.stop()
    with closing(sqlite3.connect(sayso.folder / "data/sayso.db")) as store:
        store.executescript(
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_schema SET sql = replace(sql, 'IS NULL', 'IS NOT NULL') WHERE name = 'wakes_open'"
        )
    assert "is damaged" in doctor()["database"]


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_postgresql_that_is_full_until_it_has_room(doctor, beside, sayso):
    url = beside(sayso).settings["SAYSO_DATABASE_URL"]
    postgres.run(
        url,
        "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS"
        " $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;"
        "CREATE TRIGGER full_disk BEFORE INSERT ON marks EXECUTE FUNCTION full_disk();"
        "CREATE TRIGGER full_disk BEFORE INSERT ON wakes EXECUTE FUNCTION full_disk()",
    )
    assert sayso.agent.post("/api/wake", json={"question": "Refused?"}).status_code == 503
    assert doctor()["database"].startswith("fail: Writes fail (No space left on device)")
    postgres.run(url, "DROP FUNCTION full_disk CASCADE")
    assert failed(doctor()) == set()


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_postgresql_that_has_become_read_only(doctor, beside, sayso, cluster):
    beside(sayso)
    with cluster.configured(default_transaction_read_only="on"):
        eventually(lambda: "read-only" in doctor()["database"])
        assert "database" in failed(doctor())


def test_a_file_that_is_no_database(doctor):
    config.write_private(settings.load().sqlite_path, "not a database, " * 100)
    assert "database" in failed(doctor())


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_running_server_whose_database_is_away(doctor, beside, sayso, cluster):
    beside(sayso)
    cluster.stop()
    assert "database" in failed(doctor())


def test_links_to_this_machine_are_a_warning_unless_apprise_needs_them(doctor, beside, start):
    beside(start())
    assert doctor()["links"].startswith("warn: A phone cannot open")
    with FakeApprise() as apprise:
        beside(start(apprise, SAYSO_PUBLIC_URL=None))
        assert "links" in failed(doctor())


@pytest.mark.parametrize(
    ("leads_to", "told"),
    [("it", "leads to the server"), ("another", "leads to another server"), ("nothing", "Cannot reach")],
)
def test_the_public_address_must_lead_to_this_server(doctor, beside, start, monkeypatch, leads_to, told):
    monkeypatch.setattr(
        "sayso.cli.doctor.agent.links.is_this_machine", lambda _: False
    )  # tests have only loopback
    port = free_port()
    public = (
        urlsplit(start().url).port if leads_to == "another" else port if leads_to == "it" else free_port()
    )
    beside(start(SAYSO_PORT=port, SAYSO_PUBLIC_URL=f"http://127.0.0.1:{public}"))
    found = doctor()
    assert told in found["links"]
    assert failed(found) == (set() if leads_to == "it" else {"links"})


def test_a_hook_from_missing_to_active_to_broken(doctor, beside, sayso, home, capsys):
    beside(sayso)
    (home / ".claude").mkdir()
    assert doctor()["hook claude"].startswith("warn: missing")
    run(capsys, "install", "claude")
    assert doctor()["hook claude"].startswith("ok: active")

    path = home / ".claude/settings.json"
    hooks = json.loads(path.read_text())
    hooks["hooks"]["PreToolUse"][0]["hooks"][0]["timeout"] = 5
    path.write_text(json.dumps(hooks))
    assert doctor()["hook claude"].startswith("fail: timeout too short")
    path.write_text("{")
    assert doctor()["hook claude"].startswith("fail: invalid")


def test_a_token_in_git_until_it_is_taken_out(doctor, beside, sayso, home, capsys, monkeypatch):
    beside(sayso)
    monkeypatch.setenv("PATH", os.defpath)
    run(capsys, "install", "codex")
    link_into_dotfiles(home, home / ".codex/config.toml")
    assert doctor()["git"].startswith(f"fail: {home}/.codex/config.toml")
    run(capsys, "install", "codex")
    assert "git" not in doctor()


def test_a_hook_that_codex_has_not_been_told_to_trust(doctor, beside, sayso, home, capsys):
    beside(sayso)
    (home / ".codex").mkdir()
    run(capsys, "install", "codex")
    assert doctor()["hook codex"].startswith("fail: awaiting trust")
