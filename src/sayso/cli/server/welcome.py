"""What `sayso serve` prints: where it is, how to sign in, what to try, and each channel's state."""

import asyncio
import os
import shlex
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

from sayso.cli.terminal import say
from sayso.client import config, env_files
from sayso.client.errors import BadConfig
from sayso.core.text import one_line
from sayso.files import read_text
from sayso.relay import access
from sayso.relay.access import PersonCaller
from sayso.relay.channel import Channel, ChannelError
from sayso.relay.workspace import destinations, people
from sayso.server import unnamed_env
from sayso.server.service import Service

_CHECK_TIMEOUT = 15  # seconds for a platform to confirm its credentials


class Welcome:
    def __init__(self, service: Service, *, into_a_log: bool) -> None:
        self._relay, self._url = service.relay, service.local_url
        self._into_a_log = into_a_log or _prints_to_the_journal()
        self._spare = spare_token_file(self._url)
        self._checks: list[asyncio.Task[None]] = []

    async def show(self, first_token: str | None) -> None:
        relay = self._relay
        if first_token:
            self._keep(first_token)
        owner = await access.person(relay, relay.vault.operator_key(relay.clock.now()), "start-up")
        public = f", and public at {relay.config.url}" if relay.config.url_is_stated else ""
        say(f"Sayso is listening on {self._url}{public}", bold=True)
        for path in env_files.files():
            say(f"Settings were read from {path}")
        if unnamed_env.exists():
            say("The .env in this folder was not read. If it is Sayso's, pass --env-file .env")
        if self._into_a_log:
            say(f"\nFor a sign-in link, run `sayso login{env_file_option()}` as the server's user.")
        else:
            show_link(owner.person.name, await people.sign_in_link(relay, owner, owner.person.id))
        say("\nThen ask a question from another terminal:")
        say(f'  {await self._variables()}{_program()} ask "Deploy?" --confirm\n', colour="cyan")
        has_a_device = any(each.is_a_device for each in await destinations.listed(relay, owner))
        if not (relay.set_up_channels or has_a_device):
            setup = f"{_program()} setup{env_file_option()}"
            say(f"No channel is set up, so nothing rings. Let the page ring, or add one: {setup}")
        checks = (self._check(name, relay.channels[name], owner) for name in relay.set_up_channels)
        self._checks = list(map(asyncio.create_task, checks))

    def _keep(self, token: str) -> None:
        """Save the first token. It is never printed, as a server's output often ends up in a log."""
        try:
            if not config.save(self._url, token):
                config.write_private(self._spare, token + "\n")
        except (OSError, BadConfig):
            say(f"No token could be saved in {config.folder()}. Make one on the page, under Settings.")

    async def _variables(self) -> str:
        """The environment variables that `sayso ask` needs to reach this server with a token that works."""
        try:
            found = config.load()
            spare = read_text(self._spare).strip() if self._spare.exists() else None
        except (OSError, BadConfig):
            found, spare = config.Connection(""), None
        url = "" if found.url == self._url else f"SAYSO_URL={self._url} "
        if await access.could_ask(self._relay, found.token):
            return url
        if await access.could_ask(self._relay, spare):
            return f'{url}SAYSO_TOKEN="$(cat {shlex.quote(str(self._spare))})" '
        placeholder = "YOUR_API_KEY" if self._relay.config.api_key else "A_TOKEN_FROM_SETTINGS"
        return f"{url}SAYSO_TOKEN={placeholder} "

    async def _check(self, name: str, channel: Channel, owner: PersonCaller) -> None:
        """Print a channel's state. This runs beside start-up, which a slow platform must not delay."""
        own = [each for each in await destinations.listed(self._relay, owner) if each.channel == name]
        for destination in own:
            if destination.problem:
                say(f"{destination.name}: {destination.problem}", colour="yellow")
        try:
            async with asyncio.timeout(_CHECK_TIMEOUT):
                account = await channel.check()
        except ChannelError as error:
            say(f"{name}: not working, and will be tried again. {error.reason}", colour="red")
        except TimeoutError:
            say(f"{name}: no reply in {_CHECK_TIMEOUT} seconds, and will be tried again.", colour="red")
        else:
            say(f"{name}: ready, as {account}{'' if own else ', with no destination yet'}", colour="green")


def show_link(name: str, link: str) -> None:
    another = f"`sayso login{env_file_option()}` prints another"
    say(f"\nSign in as {one_line(name, 60)} with this link. It works once; {another}.")
    say(f"  {link}", colour="cyan")


def spare_token_file(url: str) -> Path:
    """Where a first token goes when another server's is already saved."""
    return config.folder() / f"token-{urlsplit(url).port}"


def _prints_to_the_journal() -> bool:
    """Whether stdout is systemd's journal, which other users and their agents may read.

    The variable alone does not tell, as a desktop's terminals inherit it.
    """
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    output = os.fstat(1)
    return journal == f"{output.st_dev}:{output.st_ino}"


def env_file_option() -> str:
    """The `--env-file` that another of the owner's commands needs to have the same settings."""
    named = env_files.named_file()
    return f" --env-file {shlex.quote(str(named))}" if named else ""


def _program() -> str:
    """How to run `sayso` from another terminal, whose PATH may lack it."""
    ours, found = Path(sys.executable).with_name("sayso"), shutil.which("sayso")
    on_every_path = found and Path(found).parent != ours.parent and Path(found).resolve() == ours.resolve()
    return "sayso" if on_every_path or not ours.exists() else shlex.quote(str(ours))
