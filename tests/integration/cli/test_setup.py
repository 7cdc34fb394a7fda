"""`sayso setup` against each platform's fake, with the test as the person."""

import io
import os
import re
import subprocess
from pathlib import Path

import httpx
import pytest

from sayso.agents.installing.survey import INSTALLERS, HookState, hook_status
from sayso.cli.server import saved
from sayso.client import config, env_files
from tests.integration.channels.steps import posted
from tests.support import outside
from tests.support.commands import meanwhile, run
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.ntfy import FakeNtfy
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("new_user")

PUBLIC = "https://sayso.example"
CODE = r"\?start=(\S+)"


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def setup(*args, typed=""):
    return meanwhile("setup", "--timeout", "60", *args, typed=typed)


def finished(*args, typed=""):
    with setup(*args, typed=typed) as running:
        return running.end()


def on_file():
    return env_files.read_file(env_files.saved_file())


def tap(fake):
    fake.tap(fake.card("test from Sayso"), "It works")


def aimed_at(fake, export):
    export({name: value for name, value in fake.settings.items() if name.endswith("_API_URL")})
    return fake


@pytest.fixture
def telegram(export):
    with FakeTelegram(FakeTelegram.owner) as fake:
        yield aimed_at(fake, export)


@pytest.fixture
def slack(export):
    with FakeSlack() as fake:
        yield aimed_at(fake, export)


def known_chat(telegram):
    return "--channel", "telegram", "--token", telegram.token, "--to", telegram.owner


def test_in_a_telegram_group_only_whoever_sent_the_code_may_answer(telegram):
    with setup("--channel", "Telegram", "--token", telegram.token) as running:
        telegram.type(f"/start@sayso_test_bot {running.shows(CODE)[1]}", chat=telegram.group)
        tap(telegram)
        assert running.end().status == 0
    assert on_file() == telegram.settings | {
        "TELEGRAM_CHAT_ID": telegram.group,
        "TELEGRAM_ALLOWED_USERS": telegram.owner,
    }


def test_the_telegram_topic_in_which_the_code_is_sent_is_the_one_that_rings(telegram):
    topic = f"{telegram.forum}:7"
    with setup("--channel", "telegram", "--token", telegram.token) as running:
        telegram.type(running.shows(r"/start@\S+ \S+")[0], chat=topic)
        tap(telegram)
        assert running.end().status == 0
    assert (on_file()["TELEGRAM_CHAT_ID"], telegram.messages[0].address) == (topic, topic)


def test_slack_lists_its_channels_and_shows_who_tapped(slack):
    typed = f"slack\n{slack.token}\n{slack.app_token}\n#wakes\n{slack.owner}\n"
    with setup(typed=typed) as running:
        tap(slack)
        ran = running.end()
    assert (ran.status, on_file()) == (0, slack.settings)
    assert "1. #wakes\n  2. #general" in ran.out
    assert f"whose id is {slack.owner}" in ran.out


def test_whoever_taps_first_in_a_shared_chat_is_not_trusted_unasked(slack):
    with setup(
        "--channel=slack", "--token", slack.token, "--app-token", slack.app_token, "--to=1"
    ) as running:
        slack.tap(slack.card("test from Sayso"), "It works", slack.stranger)
        ran = running.end()
    assert (ran.status, env_files.files()) == (2, [])
    assert "--allow is needed" in ran.err


def test_discord_is_set_up_by_flags_alone(export):
    with FakeDiscord() as discord:
        aimed_at(discord, export)
        flags = ["--token", f"Bot {discord.token}", "--to", "#wakes", "--allow", discord.owner]
        with setup("--channel", "discord", *flags) as running:
            tap(discord)
            assert (running.end().status, on_file()) == (0, discord.settings)


def test_a_refused_slack_or_discord_token_is_named(slack, export):
    for tokens, named in (["wrong", slack.app_token], "BOT"), ([slack.token, "wrong"], "APP"):
        ran = finished("--channel=slack", "--token", tokens[0], "--app-token", tokens[1])
        assert (ran.status, f"SLACK_{named}_TOKEN" in ran.err) == (1, True)
    with FakeDiscord() as discord:
        aimed_at(discord, export)
        assert "DISCORD_BOT_TOKEN" in finished("--channel=discord", "--token=wrong").err


def test_a_discord_bot_in_no_server_is_invited_and_then_its_channels_are_listed(export):
    with FakeDiscord() as discord:
        aimed_at(discord, export).invited = False
        ran = finished("--channel=discord", "--token", discord.token, "--no-test", typed="1\n")
    assert "permissions=101376\n" in ran.out
    assert "  1. @owner by direct message\n  2. #wakes in Example\nNumber" in ran.out
    assert (ran.status, on_file()["DISCORD_CHANNEL_ID"]) == (0, f"@{discord.owner}")


def test_a_direct_message_is_found_by_name_and_needs_no_list(slack, export):
    flags = ["--channel=slack", "--token", slack.token, "--app-token", slack.app_token, "--no-test"]
    assert "exactly one person" in finished(*flags, "--to=@Nobody").err
    assert finished(*flags, "--to=@olive").status == 0
    with FakeDiscord() as discord:
        aimed_at(discord, export)
        assert finished("--channel=discord", "--token", discord.token, "--to=@owner", "--no-test").status == 0
    assert (on_file()["SLACK_CHANNEL_ID"], on_file()["DISCORD_CHANNEL_ID"]) == (
        slack.owner,
        f"@{discord.owner}",
    )


def test_ntfy_gets_a_topic_that_cannot_be_guessed_and_no_other_servers_token():
    saved.update({"NTFY_URL": "https://ntfy.example/old", "NTFY_TOKEN": "tk_other"})
    with FakeNtfy(login=False) as ntfy, setup("--channel", "ntfy", "--to", f"{ntfy.url}/") as running:
        ntfy.topic = running.shows(r"topic +(sayso-[0-9a-f]{24})\n")[1]
        tap(ntfy)
        ran = running.end()
    assert (ran.status, on_file()) == (0, ntfy.settings)
    assert "█" in ran.out


def test_whatsapp_is_answered_by_webhook_on_the_servers_own_port(export, new_user):
    with FakeWhatsApp() as whatsapp:
        aimed_at(whatsapp, export).sayso_url = new_user
        number_id = whatsapp.settings["WHATSAPP_PHONE_NUMBER_ID"]
        typed = f"{whatsapp.token}\n{number_id}\n{whatsapp.app_secret}\n+1 (555) 010-0001\n{PUBLIC}/\n"
        with setup("--channel", "whatsapp", typed=typed) as running:
            whatsapp.verify_token = running.shows(rf"{PUBLIC}/webhook/whatsapp\n +verify token +(\w+)\n")[1]
            tap(whatsapp)
            assert running.end().status == 0
    assert on_file() == whatsapp.settings | {"SAYSO_PUBLIC_URL": PUBLIC}


def whatsapp_flags(whatsapp):
    number_id = whatsapp.settings["WHATSAPP_PHONE_NUMBER_ID"]
    flags = ["--channel", "whatsapp", "--token", whatsapp.token, "--app-secret", whatsapp.app_secret]
    return [*flags, "--phone-number-id", number_id, "--to", whatsapp.owner, "--public-url", PUBLIC]


def test_whatsapp_is_subscribed_to_and_a_greeting_is_no_answer_to_a_lost_card(export, new_user):
    with FakeWhatsApp() as whatsapp:
        aimed_at(whatsapp, export).sayso_url = new_user
        whatsapp.subscribed_apps = {"another app"}
        whatsapp.window_open, whatsapp.fails_late = False, True
        whatsapp.report = lambda *_: None  # the webhook is not added yet, so the failure goes unheard
        with setup(*whatsapp_flags(whatsapp)) as running:
            running.shows("A test question was sent")
            assert whatsapp.messages == []
            whatsapp.type("hi")
            running.shows("Asking again")
            assert not env_files.saved_file().exists()
            tap(whatsapp)
            assert running.end().status == 0


def test_a_whatsapp_token_that_may_only_send_is_enough(export):
    with FakeWhatsApp() as whatsapp:
        aimed_at(whatsapp, export).may_manage = False
        ran = finished(*whatsapp_flags(whatsapp), "--no-test")
    assert (ran.status, "without whatsapp_business_management" in ran.out) == (0, True)


def test_apprise_is_answered_on_the_page_that_its_link_opens(new_user):
    with FakeApprise() as apprise:
        with setup("--channel", "apprise", "--to", apprise.target, "--public-url", PUBLIC) as running:
            link = apprise.link(apprise.card("test from Sayso")).replace(PUBLIC, new_user)
            with httpx.Client(trust_env=False) as browser:
                page = browser.get(link).text
                fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page)
                browser.post(
                    link, data=dict(fields, choice=re.search(r'name="choice" value="(\d+)"', page)[1])
                )
            assert running.end().status == 0
        assert on_file() == {"APPRISE_URLS": apprise.target, "SAYSO_PUBLIC_URL": PUBLIC}


def test_an_address_on_the_network_needs_consent_to_listen_there(new_user):
    url = new_user.replace("127.0.0.1", "laptop.example")
    flags = ["--channel", "apprise", "--to", "json://127.0.0.1/x", "--public-url", url, "--no-test"]
    assert "--host is needed" in finished(*flags).err
    assert finished(*flags, "--host", "0.0.0.0").status == 0
    assert on_file()["SAYSO_HOST"] == "0.0.0.0"


def test_what_the_environment_holds_is_not_asked_for_and_is_saved(telegram, export):
    export(telegram.settings)
    assert (finished("--channel", "telegram", "--no-test").status, on_file()) == (0, telegram.settings)
    assert telegram.messages == []


def test_it_says_when_the_environment_would_beat_what_it_saved(telegram, export):
    export(TELEGRAM_CHAT_ID="42")
    assert "Unset TELEGRAM_CHAT_ID" in finished(*known_chat(telegram), "--no-test").out


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--channel", "fax"], 2, "--channel must be one of telegram, ntfy"),
        (["--token", "1:wrong"], 1, "refused the bot's token"),
        (["--token", "not a token"], 2, "--token must be the token from @BotFather"),
        (["--token", ""], 2, "--token is needed"),
        (["--to", "@olive"], 2, "--to must be a chat's number"),
        (["--to", "-4001", "--allow", "@olive"], 2, "must be user numbers"),
        (["--app-token", "x"], 2, "--app-token is not needed"),
        (["--install", "emacs"], 2, "--install must be all, none, or some of claude"),
        (["--to", "", "--timeout", "1"], 1, "Gave up waiting for Start"),
        (["--timeout", "1"], 1, "had no answer in 1 s"),
        (["--timeout", "0"], 2, "--timeout must be"),
    ],
)
def test_a_failure_is_one_line_and_saves_nothing(telegram, flags, status, cause):
    ran = finished(*known_chat(telegram), *flags)
    assert (ran.status, ran.err.count("\n"), env_files.files()) == (status, 1, [])
    assert cause in ran.err


def test_a_question_that_cannot_be_delivered_names_the_fix(telegram):
    telegram.refusals["sendMessage"] = (403, "Forbidden: bot can't initiate conversation with a user")
    ran = finished(*known_chat(telegram))
    assert (ran.status, env_files.files()) == (1, [])
    assert "Send the bot /start" in ran.err


def test_it_does_not_take_the_answers_of_a_running_server(telegram, start, export):
    export(SAYSO_DATA_DIR=start(telegram).settings["SAYSO_DATA_DIR"])
    ran = finished(*known_chat(telegram))
    assert (ran.status, telegram.messages) == (1, [])
    assert "Stop it first" in ran.err


@pytest.mark.parametrize("flags", [[], ["--no-test"], ["--to", ""]])
def test_a_script_deletes_no_webhook_unless_it_says_so(telegram, flags):
    telegram.webhook = True
    telegram.type("Where is my order?", user=telegram.stranger, chat=telegram.stranger)
    ran = finished(*known_chat(telegram), *flags, typed="yes\n" * 5)
    assert (ran.status, env_files.files(), telegram.webhook, len(telegram.updates)) == (2, [], True, 1)
    assert "shop.example" in ran.err and "--delete-webhook" in ran.err and "its-own-secret" not in ran.err


@pytest.mark.parametrize("has_one", [True, False])
def test_the_flag_agrees_to_delete_a_webhook(telegram, has_one):
    telegram.webhook = has_one
    with setup(*known_chat(telegram), "--delete-webhook") as running:
        tap(telegram)
        assert running.end().status == 0
    assert (telegram.webhook, len(telegram.sent("deleteWebhook"))) == (False, has_one)


@pytest.mark.parametrize(("typed", "status", "stays"), [("", 1, True), ("No", 1, True), ("Yes", 0, False)])
def test_at_a_terminal_it_asks_before_deleting_a_webhook(telegram, capsys, monkeypatch, typed, status, stays):
    telegram.webhook = True
    monkeypatch.setattr("sys.stdin", Keyboard(f"{typed}\n"))
    ran = run(capsys, "setup", *known_chat(telegram), "--no-test")
    assert "yes or no [no]: " in ran.out
    assert (ran.status, telegram.webhook) == (status, stays)


def test_a_running_server_hears_its_bot_once_the_owner_agrees(telegram, start, export):
    telegram.webhook = True
    export(start(telegram).settings)
    assert (finished("--channel", "telegram").status, telegram.webhook) == (2, True)
    assert (finished("--channel", "telegram", "--delete-webhook").status, env_files.files()) == (0, [])
    telegram.type("/start")
    telegram.told("This is Sayso")


def test_it_does_not_take_an_answer_that_waits_for_a_stopped_server(telegram, start, export):
    server = start(telegram)
    wake, card = posted(server, telegram, "Why?")
    server.stop()
    telegram.type("Because", replying_to=card)
    export(server.settings)
    ran = finished("--channel", "telegram")
    assert (ran.status, "Run `sayso serve` once" in ran.err) == (1, True)
    server.start()
    assert server.wait(wake)["answer"] == "Because"


def test_a_running_server_takes_up_the_new_channel_and_rings_for_what_is_open(telegram, start, export):
    sayso = start(follows_files=True)
    export(sayso.settings)
    wake = sayso.ask("Deploy?")
    with setup(*known_chat(telegram)) as running:
        tap(telegram)
        assert "with no restart" in running.end().out
    telegram.tap(telegram.card("Deploy?"), "Done")
    assert sayso.wait(wake)["decision"] == "done"
    assert len(sayso.owner.get("/api/wakes").json()["wakes"]) == 1


def test_it_says_when_the_running_server_does_not_take_it_up(telegram, sayso, export, monkeypatch):
    export(sayso.settings)
    monkeypatch.setattr("sayso.cli.server.setup.keep_running._TAKE_UP_TIMEOUT", 0)
    assert "has not taken it up" in finished(*known_chat(telegram), "--no-test").out


def test_with_no_test_it_can_change_the_chat_of_a_server_that_listens(telegram, start, export):
    saved.update(telegram.settings)
    sayso = start(follows_files=True)
    export(sayso.settings)
    posted(sayso, telegram, "Deploy?")
    assert finished(*known_chat(telegram), "--to", telegram.group, "--allow=*", "--no-test").status == 0
    eventually(lambda: telegram.card("Deploy?").address == telegram.group)


def test_a_script_installs_into_no_agent_unless_it_says_so(telegram, home, export):
    (home / ".claude").mkdir()
    export(API_KEY="the-agents-token")
    assert finished(*known_chat(telegram), "--no-test").status == 0
    assert list((home / ".claude").iterdir()) == []
    assert finished(*known_chat(telegram), "--no-test", "--install", "Claude").status == 0
    assert hook_status(INSTALLERS["claude"]).state is HookState.ACTIVE
    assert config.load().token == "the-agents-token"


@pytest.fixture
def git(export):
    export(PATH=os.defpath)
    path = outside.program("git")
    export(PATH=Path(path).parent)
    return path


def test_no_token_is_saved_where_git_would_add_it(telegram, home, git):
    (dotfiles := home / "dotfiles").mkdir()
    (home / ".config").symlink_to(dotfiles)
    subprocess.run([git, "init", "--quiet"], cwd=dotfiles, check=True)
    ran = finished(*known_chat(telegram), "--no-test")
    assert (ran.status, ".gitignore" in ran.err, env_files.files()) == (1, True, [])

    (dotfiles / ".gitignore").write_text("server.env\n")
    assert (finished(*known_chat(telegram), "--no-test").status, on_file()) == (0, telegram.settings)
    subprocess.run([git, "add", "--force", "sayso/server.env"], cwd=dotfiles, check=True)
    assert finished(*known_chat(telegram), "--no-test").status == 1


def test_set_up_stops_at_once_where_a_bare_repository_tracks_its_file(telegram, home, git):
    config.write_private(env_files.saved_file(), "# mine\n")
    subprocess.run([git, "init", "--quiet", "--bare", ".dotfiles"], cwd=home, check=True)
    subprocess.run([git, "--git-dir=.dotfiles", "--work-tree=.", "add", ".config"], cwd=home, check=True)
    ran = finished(*known_chat(telegram), "--no-test")
    assert (ran.status, "Set-up saves tokens" in ran.err, on_file()) == (1, True, {})
