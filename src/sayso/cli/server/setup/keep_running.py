"""Set-up's last step: a server that runs with the new channel, and the offer to keep it running."""

import os
import time

from sayso.channels.base.dialogue import is_yes
from sayso.cli.server.service import installed, shell
from sayso.cli.server.service.install import install
from sayso.cli.server.setup import local_server
from sayso.cli.server.setup.dialogue import TerminalDialogue
from sayso.cli.server.welcome import env_file_option
from sayso.cli.terminal import say
from sayso.core.errors import CannotStart
from sayso.server import settings

_TAKE_UP_TIMEOUT = 10  # seconds


def offer(dialogue: TerminalDialogue, channel: str, *, wanted: bool | None) -> None:
    """`wanted` is what `--service` or `--no-service` says."""
    is_running = local_server.running_channels(dialogue.before) is not None
    if wanted is None:
        wanted = dialogue.at_terminal and not is_running and _has_a_manager() and _agrees(dialogue)
    if wanted:
        say()
        # The shell's values would otherwise be saved for the service, over those that were just tested.
        with shell.environment_of({k: v for k, v in os.environ.items() if k not in dialogue.to_save}):
            install(installed.this_machines_manager())
    elif is_running:
        _report_on_running_server(dialogue, channel)
        if not installed.find():
            say(f"To have it start at login, stop it and run `sayso service install{env_file_option()}`.")
    else:
        option = env_file_option()
        say(f"\nStart the server: sayso serve{option}", bold=True)
        say(f"Or have it start at login: sayso service install{option}", bold=True)
    say('\nThen try: sayso ask "Deploy?" --confirm', bold=True)


def _has_a_manager() -> bool:
    try:
        installed.this_machines_manager().must_be_reachable()
    except CannotStart:
        return False
    return True


def _agrees(dialogue: TerminalDialogue) -> bool:
    guide = "Nothing rings unless the server runs. As a service, it starts at login and after a crash."
    return dialogue.ask(
        "--service", "Start it as a service? yes or no", read=is_yes, default="yes", guide=guide
    )


def _report_on_running_server(dialogue: TerminalDialogue, channel: str) -> None:
    how = (
        f"run `sayso service install{env_file_option()}`"
        if installed.find()
        else "stop it and start it again"
    )
    if names := settings.needing_a_restart(dialogue.before, dialogue.variables):
        say(f"\nRestart the server for {', '.join(names)} to take effect: {how}.", colour="yellow")
    elif _is_taken_up(dialogue, channel):
        say("\nThe running server takes it up by itself, with no restart.", colour="green")
    else:
        say(f"\nThe running server has not taken it up. Read its log, or restart it: {how}.", colour="yellow")


def _is_taken_up(dialogue: TerminalDialogue, channel: str) -> bool:
    deadline = time.monotonic() + _TAKE_UP_TIMEOUT
    while channel not in (local_server.running_channels(dialogue.before) or ()):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True
