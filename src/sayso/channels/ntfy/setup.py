"""Setting up ntfy: a topic that nobody can guess, and a code that subscribes a phone to it."""

import secrets
from urllib.parse import urlsplit

from sayso.channels.base.dialogue import Dialogue
from sayso.channels.ntfy.settings import NtfySettings, with_scheme

_SERVER = "https://ntfy.sh"
_GUIDE = "Which ntfy server? Add a topic to its address, or one is made up for you."


def prepare(dialogue: Dialogue) -> None:
    before = with_scheme(dialogue.variables.get("NTFY_URL", _SERVER))
    url = dialogue.ask("--to", "Address", read=_with_topic, variable="NTFY_URL", default=before, guide=_GUIDE)
    topic = urlsplit(url)
    # A saved token must not follow the topic to another server.
    kept = dialogue.variables.get("NTFY_TOKEN") if urlsplit(before).netloc == topic.netloc else None
    dialogue.to_save |= {"NTFY_URL": url, "NTFY_TOKEN": dialogue.given("--token", "NTFY_TOKEN") or kept or ""}

    dialogue.show_qr(f"ntfy://{topic.netloc}{topic.path}{'?secure=false' if topic.scheme == 'http' else ''}")
    server, _, name = url.rpartition("/")
    dialogue.say("Install the ntfy app. On Android, scan this. On an iPhone, tap + and subscribe to:")
    dialogue.say(f"  topic   {name}\n  server  {server}")
    dialogue.say("On an iPhone, only the newest notification's buttons answer. In the app, all do.")
    dialogue.say("Whoever knows the topic can answer for you, so keep it from your agents.")


def _with_topic(text: str) -> str:
    url = with_scheme(text)
    if not urlsplit(url).path:
        url += f"/sayso-{secrets.token_hex(12)}"
    NtfySettings.read({"NTFY_URL": url})
    return url
