"""`sayso setup`: from a token to a phone that has rung. Each channel's steps have a module here."""

import asyncio
from importlib import import_module
from typing import Annotated, Any

import typer

from sayso.channels import CHANNELS
from sayso.cli.server.setup import coding_agents, saved, telegram, trial
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.server.welcome import env_file_option
from sayso.cli.terminal import WRONG_USAGE, fail, period, say
from sayso.client import env_files
from sayso.core import environment
from sayso.relay.channel import ChannelError
from sayso.server import logs, settings, unnamed_env

_OFFERED = {
    "telegram": "Telegram: a bot of your own, made in a minute",
    "ntfy": "ntfy: notifications with buttons, and no account",
    "slack": "Slack",
    "discord": "Discord",
    "whatsapp": "WhatsApp: needs a public HTTPS address",
    "apprise": "Apprise: a link by Pushover, e-mail, SMS and many more",
}
_POLLED = ("telegram", "slack", "discord")  # each answer goes to only one of the programs that listen


def _answer(metavar: str, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, rich_help_panel="Answers to its questions")


def setup(
    channel: Annotated[str | None, _answer("NAME", f"One of {', '.join(_OFFERED)}.")] = None,
    token: Annotated[str | None, _answer("TEXT", "The bot's token, or an access token.")] = None,
    to: Annotated[
        str | None, _answer("PLACE", "A chat, a channel, a phone number, an ntfy address or Apprise URLs.")
    ] = None,
    allow: Annotated[str | None, _answer("IDS", "Who may answer in a shared chat: user ids, or `*`.")] = None,
    app_token: Annotated[str | None, _answer("TEXT", "Slack: the app-level token.")] = None,
    phone_number_id: Annotated[str | None, _answer("ID", "WhatsApp: the number that sends.")] = None,
    app_secret: Annotated[str | None, _answer("TEXT", "WhatsApp: the app's secret.")] = None,
    public_url: Annotated[str | None, _answer("URL", "WhatsApp, Apprise: this server's address.")] = None,
    host: Annotated[str | None, _answer("ADDRESS", "Apprise: the address to listen on.")] = None,
    install: Annotated[
        str | None, _answer("AGENTS", "Coding agents to guard: their names with commas, `all` or `none`.")
    ] = None,
    delete_webhook: Annotated[
        bool,
        _answer(
            "", "Telegram: delete the bot's webhook, whose program then hears no more.", "--delete-webhook"
        ),
    ] = False,
    timeout: Annotated[str, typer.Option(metavar="DURATION", help="How long to wait for you.")] = "15m",
    test: Annotated[bool, typer.Option(help="Save only after a test question has been answered.")] = True,
) -> None:
    """Connect a channel, so that a phone rings.

    It checks the token, finds your chat, sends a test question and waits for your tap. Then it saves the
    settings for `sayso serve`, and offers to guard the coding agents on this machine.

    A setting that is in the environment, such as `TELEGRAM_BOT_TOKEN`, is not asked for.
    """
    unnamed_env.refuse_server_settings()
    flags = {
        "--channel": channel,
        "--token": token,
        "--to": to,
        "--allow": allow,
        "--app-token": app_token,
        "--phone-number-id": phone_number_id,
        "--app-secret": app_secret,
        "--public-url": public_url,
        "--host": host,
        "--install": install,
        "--delete-webhook": "yes" if delete_webhook else None,
    }
    talk = Dialogue(flags, patience=period(timeout, "--timeout"), testing=test)
    if install:
        talk.ask("--install", "", read=coding_agents.named)  # a typing mistake should not wait for the end
    name = talk.choose("--channel", "Where should questions reach you?", _OFFERED)
    running = trial.running_channels(settings.load(talk.variables))
    try:
        if name in _POLLED and name in (running or ()):
            if name == "telegram" and telegram.unblock_running_server(talk):
                say("A server that runs with this bot hears it again within seconds. No setting was changed.")
                return
            fail(f"The running server listens on {name}, and set-up would take its answers. Stop it first.")
        saved.must_be_out_of_git()
        tested = _connect(name, talk)
    except ChannelError as error:
        fail(f"{error} Nothing was saved.")
    except KeyboardInterrupt:
        fail("Stopped. Nothing was saved.")
    saved.update(talk.found | tested)
    say(f"Saved in {env_files.saved_file()}", colour="green")
    _warn_of_overrides(talk)
    coding_agents.offer(talk)
    start = (
        f"Start the server: sayso serve{env_file_option()}"
        if running is None
        else "Restart `sayso serve` to use it."
    )
    say(f'\n{start}\nThen, from another terminal: sayso ask "Deploy?" --confirm', bold=True)


def _connect(name: str, talk: Dialogue) -> dict[str, str]:
    """The channel's variables, once they are complete."""
    kind, steps = CHANNELS[name], import_module(f"{__name__}.{name}")
    logs.configure("error", talk.variables)
    steps.prepare(talk)
    if unused := talk.unused - {"--install"}:
        fail(f"{min(unused)} is not needed for this set-up of {name}. Nothing was saved.", WRONG_USAGE)
    kind.read(talk.variables)
    logs.configure("error", talk.variables)  # with the new secrets to hide
    tapper = asyncio.run(trial.ring(name, talk)) if talk.testing else None
    if talk.open_list:
        talk.who_may_answer(tapper)
    names = environment.variables(kind, kind.prefix)
    return {variable: value for variable, value in talk.variables.items() if variable in names}


def _warn_of_overrides(talk: Dialogue) -> None:
    now = settings.variables()
    if beaten := [name for name, value in talk.found.items() if now.get(name, "") != value]:
        places = " and ".join(map(str, filter(None, ["the environment", env_files.named_file()])))
        say(f"Unset {', '.join(beaten)} in {places}, or what was saved is overridden.", colour="yellow")
