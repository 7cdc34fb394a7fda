import pytest

from sayso.channels.slack.settings import SlackSettings
from sayso.core.errors import CannotStart

BOT, APP = (f"{kind}-{'x' * 12}" for kind in ("xoxb", "xapp"))


def read(**given):
    given = {"BOT_TOKEN": BOT, "APP_TOKEN": APP, "CHANNEL_ID": "C0123"} | given
    return SlackSettings.read({f"SLACK_{name}": value for name, value in given.items() if value})


@pytest.mark.parametrize(
    "typed",
    [
        " C0123 ",
        "#C0123",
        "<#C0123|alerts>",
        "https://example.slack.com/archives/C0123",
        "https://example.slack.com/archives/C0123/p1700000000000100",
        "https://app.slack.com/client/T0999/C0123",
    ],
)
def test_a_channel_is_read_as_people_paste_it(typed):
    assert read(CHANNEL_ID=typed).channel_id == "C0123"


def test_allowed_users_may_have_spaces_and_at_signs():
    assert read(ALLOWED_USERS="U1, @U2 ,<@W3>").allowed_users == ("U1", "U2", "W3")


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"BOT_TOKEN": None}, "SLACK_BOT_TOKEN: is required"),
        ({"CHANNEL_ID": None}, "SLACK_CHANNEL_ID: is required"),
        ({"APP_TOKEN": None}, "SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is required"),
        ({"APP_TOKEN": None, "SIGNING_SECRET": " "}, "SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is required"),
        ({"BOT_TOKEN": APP}, "SLACK_BOT_TOKEN: must be the Bot User OAuth Token"),
        ({"APP_TOKEN": BOT}, "SLACK_APP_TOKEN: must be an app-level token"),
        ({"CHANNEL_ID": "#alerts"}, "SLACK_CHANNEL_ID: must be an id"),
        ({"ALLOWED_USERS": "U1,@olive"}, "SLACK_ALLOWED_USERS: must be member ids"),
    ],
)
def test_a_bad_setting_is_named_without_showing_a_token(given, named):
    with pytest.raises(CannotStart, match=named) as refusal:
        read(**given)
    assert "x" * 12 not in str(refusal.value)
