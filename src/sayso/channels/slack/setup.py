"""Setting up Slack: an app's two tokens for Socket Mode, then one of the channels that it can see."""

from importlib.resources import files
from urllib.parse import urlencode

from sayso.channels.base.dialogue import Dialogue, call_once
from sayso.channels.slack.api import Api
from sayso.channels.slack.settings import API_URL, read_address, read_app_token, read_bot_token

MANIFEST = files(__package__).joinpath("manifest.yaml").read_text("utf-8")
_NEW_APP = "https://api.slack.com/apps?" + urlencode({"new_app": 1, "manifest_yaml": MANIFEST})
_GUIDE = (
    f"Make the app with this link:\n  {_NEW_APP}\nUnder Install App, install it and copy the bot's token."
)
_APP_GUIDE = "Under Basic Information, make an app-level token with the scope connections:write."
_WHICH = "Which channel? Type /invite there to add the bot. For direct messages, give @ and your name."


def prepare(dialogue: Dialogue) -> None:
    url = dialogue.variables.get("SLACK_API_URL", API_URL).rstrip("/")

    def name_of(token: str) -> str:
        return f"@{call_once(Api(token, url), lambda api: api.call('auth.test'))['user']}"

    def checked_app_token(text: str) -> str:
        token = read_app_token(text)
        call_once(Api(token, url, "SLACK_APP_TOKEN"), lambda api: api.call("apps.connections.open"))
        return token

    def member_or_id(text: str) -> str:
        if _is_an_id(text) or not text.startswith("@"):
            return read_address(text)
        return call_once(Api(bot_token, url), lambda api: _member_named(api, text[1:].strip()))

    bot_token, _ = dialogue.bot_token("SLACK_BOT_TOKEN", read=read_bot_token, name_of=name_of, guide=_GUIDE)
    dialogue.setting(
        "SLACK_APP_TOKEN",
        "--app-token",
        "App-level token",
        read=checked_app_token,
        secret=True,
        guide=_APP_GUIDE,
    )
    # Listing channels needs a permission that posting does not, so an id is taken as it is.
    has_id = _is_an_id(dialogue.given("--to", "SLACK_CHANNEL_ID") or "")
    channels = {} if has_id else call_once(Api(bot_token, url), _channels)
    chosen = dialogue.choose("--to", _WHICH, channels, variable="SLACK_CHANNEL_ID", other=member_or_id)
    dialogue.to_save["SLACK_CHANNEL_ID"] = chosen
    if chosen.startswith(("C", "G")):
        dialogue.shared_chat()


def _is_an_id(text: str) -> bool:
    try:
        return bool(read_address(text))
    except ValueError:
        return False


async def _channels(api: Api) -> dict[str, str]:
    """Each channel's name, by id. Channels that the bot has joined come first, as it can do more there."""
    kinds = "public_channel,private_channel"
    channels = await api.all_pages("conversations.list", "channels", types=kinds, exclude_archived=True)
    channels.sort(key=lambda channel: (not channel.get("is_member"), channel["name"]))
    return {channel["id"]: f"#{channel['name']}" for channel in channels}


async def _member_named(api: Api, name: str) -> str:
    found = [
        str(user["id"])
        for user in await api.all_pages("users.list", "members")
        if not (user.get("is_bot") or user.get("deleted") or user["id"] == "USLACKBOT")
        and (user.get("real_name") or user["name"]).casefold() == name.casefold()
    ]
    if len(found) != 1:
        raise ValueError("must be the full name of exactly one person, or else a member id")
    return found[0]
