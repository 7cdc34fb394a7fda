"""ntfy: a topic that nobody can guess, and a code that subscribes a phone to it."""

import secrets
from urllib.parse import urlsplit

from sayso.channels.ntfy.settings import NtfySettings, with_scheme
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import say, show_qr

_SERVER = "https://ntfy.sh"
_GUIDE = "Which ntfy server? Add a topic to its address, or one is made up for you."


def prepare(talk: Dialogue) -> None:
    before = with_scheme(talk.variables.get("NTFY_URL", _SERVER))
    url = talk.ask("--to", "Address", read=_with_topic, variable="NTFY_URL", default=before, guide=_GUIDE)
    topic = urlsplit(url)
    # A saved token must not follow the topic to another server.
    kept = talk.variables.get("NTFY_TOKEN") if urlsplit(before).netloc == topic.netloc else None
    talk.found |= {"NTFY_URL": url, "NTFY_TOKEN": talk.given("--token", "NTFY_TOKEN") or kept or ""}

    show_qr(f"ntfy://{topic.netloc}{topic.path}{'?secure=false' if topic.scheme == 'http' else ''}")
    server, _, name = url.rpartition("/")
    say("Install the ntfy app. On Android, scan this. On an iPhone, tap + and subscribe to:")
    say(f"  topic   {name}\n  server  {server}")
    say("Whoever knows the topic can answer for you, so keep it from your agents.")


def _with_topic(text: str) -> str:
    url = with_scheme(text)
    if not urlsplit(url).path:
        url += f"/sayso-{secrets.token_hex(12)}"
    NtfySettings.read({"NTFY_URL": url})
    return url
