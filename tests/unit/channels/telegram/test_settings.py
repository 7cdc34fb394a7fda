import pytest

from sayso.channels.telegram.settings import TelegramSettings
from sayso.core.errors import CannotStart

TOKEN = "42:" + "x" * 35


def read(**given):
    given = {"BOT_TOKEN": TOKEN} | given
    return TelegramSettings.read({f"TELEGRAM_{name}": value for name, value in given.items() if value})


@pytest.mark.parametrize("typed", ["-1001234", " -1001234 ", "\N{MINUS SIGN}1001234", "-100 1234"])
def test_a_chat_id_is_read_as_people_paste_it(typed):
    assert read(CHAT_ID=typed).chat_id == "-1001234"


@pytest.mark.parametrize(
    "typed",
    [
        "-1001234567890:42",
        " -1001234567890 / 42 ",
        "https://t.me/c/1234567890/42",
        "t.me/c/1234567890/42/",
        "https://t.me/c/1234567890/42/977?single",
        "https://t.me/c/1234567890/977?thread=42",
        "https://web.telegram.org/a/#-1001234567890_42",
    ],
)
def test_a_topic_is_read_as_people_paste_it(typed):
    assert read(CHAT_ID=typed).chat_id == "-1001234567890:42"


@pytest.mark.parametrize(
    "typed", ["-1001234567890:1", "https://t.me/c/1234567890/1/977", "t.me/c/1234567890"]
)
def test_the_general_topic_is_the_group_itself(typed):
    assert read(CHAT_ID=typed).chat_id == "-1001234567890"


@pytest.mark.parametrize(
    "typed", ["-1001234:", "-1001234:0", "-1001234:ops", "1001:42", "https://t.me/ops/42"]
)
def test_what_names_no_topic_is_refused_with_an_example(typed):
    with pytest.raises(CannotStart, match="-1001234567890:42"):
        read(CHAT_ID=typed)


@pytest.mark.parametrize("typed", [TOKEN, f"bot{TOKEN}", f" {TOKEN}\n"])
def test_a_token_is_read_as_people_paste_it(typed):
    assert read(BOT_TOKEN=typed).bot_token.get_secret_value() == TOKEN


def test_allowed_users_may_have_spaces():
    assert read(ALLOWED_USERS="1, 22 ,333").allowed_users == ("1", "22", "333")


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"BOT_TOKEN": None, "CHAT_ID": "5"}, "TELEGRAM_BOT_TOKEN: is required"),
        ({"BOT_TOKEN": f"{TOKEN}/getMe"}, "TELEGRAM_BOT_TOKEN: must be the token"),
        ({"CHAT_ID": "@my_channel"}, "TELEGRAM_CHAT_ID: must be a chat's number"),
        ({"ALLOWED_USERS": "1,@olive"}, "TELEGRAM_ALLOWED_USERS: must be user numbers"),
    ],
)
def test_a_bad_setting_is_named_without_showing_the_token(given, named):
    with pytest.raises(CannotStart, match=named) as refusal:
        read(**given)
    assert TOKEN not in str(refusal.value)
