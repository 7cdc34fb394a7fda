import pytest

from sayso.channels.discord.settings import DiscordSettings
from sayso.core.errors import CannotStart

TOKEN = "x" * 24


def read(**given):
    given = {"BOT_TOKEN": TOKEN, "CHANNEL_ID": "42"} | given
    return DiscordSettings.read({f"DISCORD_{name}": value for name, value in given.items() if value})


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 42 ", "42"),
        ("<#42>", "42"),
        ("https://discord.com/channels/7/42", "42"),
        ("https://discord.com/channels/@me/42/99", "42"),
        ("@42", "@42"),
        ("<@42>", "@42"),
    ],
)
def test_a_channel_is_read_as_people_paste_it(typed, address):
    assert read(CHANNEL_ID=typed).channel_id == address


@pytest.mark.parametrize("typed", [f"Bot {TOKEN}", f" {TOKEN}\n"])
def test_a_token_is_read_as_people_paste_it(typed):
    assert read(BOT_TOKEN=typed).bot_token.get_secret_value() == TOKEN


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"BOT_TOKEN": None}, "DISCORD_BOT_TOKEN: is required"),
        ({"CHANNEL_ID": None}, "DISCORD_CHANNEL_ID: is required"),
        ({"BOT_TOKEN": f"{TOKEN} and more"}, "DISCORD_BOT_TOKEN: must be the token"),
        ({"CHANNEL_ID": "#alerts"}, "DISCORD_CHANNEL_ID: must be a channel's number"),
        ({"ALLOWED_USERS": "1,olive"}, "DISCORD_ALLOWED_USERS: must be user ids"),
    ],
)
def test_a_bad_setting_is_named_without_showing_the_token(given, named):
    with pytest.raises(CannotStart, match=named) as refusal:
        read(**given)
    assert TOKEN not in str(refusal.value)
