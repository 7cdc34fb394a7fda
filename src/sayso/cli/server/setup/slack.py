"""Slack: an app's two tokens for Socket Mode, then one of the channels that it can see."""

import asyncio
from functools import partial
from urllib.parse import urlencode

from sayso.channels.slack import discover, settings
from sayso.cli.server.setup.dialogue import Dialogue

_APP_GUIDE = "Under Basic Information, make an app-level token with the scope connections:write."


def prepare(talk: Dialogue) -> None:
    api_url = talk.variables.get("SLACK_API_URL", settings.API_URL).rstrip("/")

    def app(text: str) -> str:
        asyncio.run(discover.check_app_token(app_token := settings.app_token(text), api_url))
        return app_token

    name_of = partial(discover.bot_name, api_url=api_url)
    token, _ = talk.bot("SLACK_BOT_TOKEN", read=settings.bot_token, name_of=name_of, guide=_guide())
    talk.setting("SLACK_APP_TOKEN", "--app-token", "App-level token", read=app, secret=True, guide=_APP_GUIDE)
    to = talk.given("--to", "SLACK_CHANNEL_ID")
    # Listing needs a permission that posting does not, so an id is taken as it is.
    places = {} if to and _is_an_id(to) else asyncio.run(discover.places(token, api_url))
    question = "Which channel? Type /invite there to add the bot. For direct messages, give @ and your name."
    other = partial(_person_or_id, token, api_url)
    chosen = talk.choose("--to", question, places, variable="SLACK_CHANNEL_ID", other=other)
    talk.found["SLACK_CHANNEL_ID"] = chosen
    if chosen.startswith(("C", "G")):
        talk.shared_chat("slack")


def _guide() -> str:
    link = "https://api.slack.com/apps?" + urlencode({"new_app": 1, "manifest_yaml": discover.manifest()})
    return f"Make the app with this link:\n  {link}\nUnder Install App, install it and copy the bot's token."


def _is_an_id(text: str) -> bool:
    try:
        return bool(settings.address(text))
    except ValueError:
        return False


def _person_or_id(token: str, api_url: str, text: str) -> str:
    if _is_an_id(text) or not text.startswith("@"):
        return settings.address(text)
    members = asyncio.run(discover.members(token, api_url))
    found = [member for member, name in members.items() if name.casefold() == text[1:].strip().casefold()]
    if len(found) != 1:
        raise ValueError("must be the full name of exactly one person, or else a member id")
    return found[0]
