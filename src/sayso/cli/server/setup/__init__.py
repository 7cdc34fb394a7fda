"""`sayso setup`: from a token to a phone that has rung. Each channel's spec names its own steps."""

import asyncio
import inspect
from collections import defaultdict
from pkgutil import resolve_name
from typing import Annotated, Any

import typer

from sayso import channels
from sayso.channels.base.spec import Flag, Spec
from sayso.cli.server import saved
from sayso.cli.server.service import installed
from sayso.cli.server.setup import coding_agents, keep_running, local_server, trial
from sayso.cli.server.setup.dialogue import TerminalDialogue
from sayso.cli.terminal import WRONG_USAGE, fail, period, say
from sayso.client import env_files
from sayso.core import environment
from sayso.relay.channel import ChannelError
from sayso.server import logs, settings, unnamed_env


def setup(
    timeout: Annotated[str, typer.Option(metavar="DURATION", help="How long to wait for you.")] = "15m",
    test: Annotated[bool, typer.Option(help="Save only after a test question has been answered.")] = True,
    service: Annotated[
        bool | None,
        typer.Option(help="Run the server at login, as `sayso service install`. Default: ask at a terminal."),
    ] = None,
    **answers: str | bool | None,
) -> None:
    """Connect a channel, so that a phone rings.

    It checks the token, finds your chat, sends a test question and waits for your tap. Then it saves the
    settings, which a running server takes up. It offers to guard the coding agents on this machine, and to
    start the server at login.

    A setting that is in the environment, such as `TELEGRAM_BOT_TOKEN`, is not asked for.
    """
    unnamed_env.refuse_server_settings()
    flags = {
        f"--{name.replace('_', '-')}": value if isinstance(value, str) else "yes"
        for name, value in answers.items()
        if value
    }
    dialogue = TerminalDialogue(flags, timeout=period(timeout, "--timeout"), testing=test)
    if "--install" in flags:  # checked now, so that a typing mistake does not wait for the end
        dialogue.ask("--install", "", read=coding_agents.named)
    if service:  # likewise
        installed.this_machines_manager().must_be_reachable()
    specs = channels.to_set_up()
    menu = {name: ": ".join(filter(None, [spec.title, spec.summary])) for name, spec in specs.items()}
    name = dialogue.choose("--channel", "Where should questions reach you?", menu)
    spec, running = specs[name], local_server.running_channels(dialogue.variables)
    try:
        if spec.single_listener and name in (running or ()):
            if spec.repair and resolve_name(spec.repair)(dialogue):
                say("A server that runs with this bot hears it again within seconds. No setting was changed.")
                return
            if test or "--to" not in flags:  # otherwise set-up does not listen
                fail(
                    f"The running server listens on {name}, and set-up would take its answers. "
                    f"{local_server.stop_it_first()}, or give --to and --no-test."
                )
        saved.must_be_out_of_git()
        tested = _connect(name, spec, dialogue)
    except ChannelError as error:
        fail(f"{error} Nothing was saved.")
    except KeyboardInterrupt:
        fail("Stopped. Nothing was saved.")
    saved.update(dialogue.to_save | tested)
    say(f"Saved in {env_files.saved_file()}", colour="green")
    _warn_of_overrides(dialogue)
    coding_agents.offer(dialogue)
    keep_running.offer(dialogue, name, wanted=service)


def _connect(name: str, spec: Spec, dialogue: TerminalDialogue) -> dict[str, str]:
    """Ask the channel's questions, send the test question, and return the channel's variables."""
    dialogue.channel_settings = spec.settings
    logs.configure("error", dialogue.variables)
    assert spec.setup
    resolve_name(spec.setup)(dialogue)
    if unused := dialogue.unused_flags - {"--install"}:
        fail(f"{min(unused)} is not needed for this set-up of {name}. Nothing was saved.", WRONG_USAGE)
    spec.settings.read(dialogue.variables)
    logs.configure("error", dialogue.variables)  # again, to hide the new secrets
    answerer = asyncio.run(trial.ask_test_question(name, spec, dialogue)) if dialogue.testing else None
    if dialogue.needs_allowed_users:
        dialogue.ask_who_may_answer(answerer)
    names = environment.variables(spec.settings, spec.settings.prefix)
    return {variable: value for variable, value in dialogue.variables.items() if variable in names}


def _warn_of_overrides(dialogue: TerminalDialogue) -> None:
    now = settings.variables()
    if overridden := [name for name, value in dialogue.to_save.items() if now.get(name, "") != value]:
        sources = " and ".join(map(str, filter(None, ["the environment", env_files.named_file()])))
        say(f"Unset {', '.join(overridden)} in {sources}, or what was saved is overridden.", colour="yellow")


def _flags() -> list[Flag]:
    """The flags that answer set-up's questions: the common flags, then each channel's own."""
    specs = channels.to_set_up()
    addresses = ", ".join(dict.fromkeys(spec.address for spec in specs.values()))
    public = ", ".join(spec.title for spec in specs.values() if spec.needs_public_url)
    helps, metavars = defaultdict(list), {}
    for spec in specs.values():
        for flag in spec.flags:  # two channels may use the same name
            helps[flag.name].append(f"{spec.title}: {flag.help}")
            metavars[flag.name] = flag.metavar
    return [
        Flag("--channel", f"One of {', '.join(specs)}.", "NAME"),
        Flag("--token", "The bot's token, or an access token."),
        Flag("--to", f"Where to ring: {addresses}.", "ADDRESS"),
        Flag("--allow", "Who may answer in a shared chat: user ids, or `*`.", "IDS"),
        Flag("--public-url", f"{public}: this server's address.", "URL"),
        Flag("--host", f"{public}: the address to listen on.", "ADDRESS"),
        Flag("--install", "Coding agents to guard: their names with commas, `all` or `none`.", "AGENTS"),
        *(Flag(name, " ".join(helps[name]), metavars[name]) for name in helps),
    ]


def _parameter(flag: Flag) -> inspect.Parameter:
    option = typer.Option(
        flag.name, metavar=flag.metavar, help=flag.help, rich_help_panel="Answers to its questions"
    )
    kind: Any = Annotated[str | None, option] if flag.metavar else Annotated[bool | None, option]
    name = flag.name.removeprefix("--").replace("-", "_")
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)


# Typer reads a command's options from its signature, so `**answers` is replaced by a parameter for each flag.
*_own, _ = inspect.signature(setup).parameters.values()
setup.__signature__ = inspect.Signature([*_own, *map(_parameter, _flags())])  # type: ignore[attr-defined]
