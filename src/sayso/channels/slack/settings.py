"""Slack's settings."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator

from sayso.channels.base.settings import ChannelSettings, matching, user_ids
from sayso.core.environment import Listed, Url

API_URL = "https://slack.com/api"


def read_address(text: str) -> str:
    """A channel's or a member's id, from the id itself, a mention or a copied link."""
    link = r"https://\S+/(?:archives|team|client/\w+)/"
    found = re.fullmatch(rf"(?:{link}|<?[#@])?([CGDUW][A-Z0-9_]+)(?:[/?|>]\S*)?", text.strip())
    if not found:
        raise ValueError(
            "must be an id such as C0123456789, not a name; it is at the foot of channel details"
        )
    return found[1]


read_bot_token = matching("(?!xapp-)[!-~]+", "must be the Bot User OAuth Token, which starts with xoxb-")
read_app_token = matching("(?!xox)[!-~]+", "must be an app-level token, which starts with xapp-")
_BotToken = Annotated[SecretStr, BeforeValidator(read_bot_token)]
_AppToken = Annotated[SecretStr, BeforeValidator(read_app_token)]
_MEMBER_IDS = user_ids(
    "[UW][A-Z0-9_]+",
    "must be member ids such as U0123456789, or *; a refused tap shows a person's id",
    strip="<@>",
)


class SlackSettings(ChannelSettings):
    prefix = "SLACK_"
    address_field = "channel_id"

    bot_token: _BotToken = Field(description="The app's Bot User OAuth Token (`xoxb-…`).")
    channel_id: Annotated[str, AfterValidator(read_address)] = Field(
        description="The channel to ring (`C…`), or a member (`U…`) for direct messages."
    )
    app_token: _AppToken | None = Field(
        None, description="An app-level token (`xapp-…`) for Socket Mode, which needs no public address."
    )
    signing_secret: Annotated[SecretStr, BeforeValidator(str.strip)] | None = Field(
        None, description="The app's signing secret, to receive at `POST /slack/events` instead."
    )
    allowed_users: Annotated[Listed, _MEMBER_IDS] = Field(
        (), description="Who may answer in a channel: member ids, comma-separated, or `*`."
    )
    api_url: Url = Field(API_URL, description="What precedes `/chat.postMessage`.")

    @model_validator(mode="after")
    def _can_receive(self) -> Self:
        if not (self.app_token or self.signing_secret):
            raise ValueError("SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is required, to receive answers")
        return self
