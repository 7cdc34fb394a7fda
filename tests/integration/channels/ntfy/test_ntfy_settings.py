"""ntfy's settings and addresses as people type them."""

import asyncio

import pytest

from sayso.channels.ntfy.settings import NtfySettings
from sayso.core.errors import CannotStart
from sayso.relay.channel import ChannelError
from tests.support.fakes.ntfy import RealNtfy


def channel(**settings):
    return NtfySettings.read(settings).open(incoming=None)


def check(settings):
    async def run():
        ntfy = channel(**settings)
        try:
            return await ntfy.check()
        finally:
            await ntfy.close()

    return asyncio.run(run())


@pytest.mark.parametrize(
    "url", ["https://example.com/mine", "example.com/mine", " https://example.com/mine/ "]
)
def test_a_topic_is_read_as_the_apps_show_it(url):
    assert NtfySettings.read({"NTFY_URL": url}).url.get_secret_value() == "https://example.com/mine"


@pytest.mark.parametrize(
    "url",
    [
        "hush",
        "https://hush.example.com",
        "https://example.com/hush hush",
        "https://example.com/hush?auth=x",
        "https://example.com:port/hush",
        "https://me:hush@example.com/topic",
        "ntfy://example.com/hush",
        "https://example.com/" + "hush" * 17,
    ],
)
def test_a_bad_url_is_named_and_not_repeated(url):
    with pytest.raises(CannotStart, match=r"^NTFY_URL") as refusal:
        NtfySettings.read({"NTFY_URL": url})
    assert "hush" not in str(refusal.value)


def test_a_token_alone_asks_for_the_url():
    with pytest.raises(CannotStart, match=r"^NTFY_URL"):
        NtfySettings.read({"NTFY_TOKEN": "tk_x"})


def test_a_token_that_no_header_can_carry_is_named():
    with pytest.raises(CannotStart, match=r"^NTFY_TOKEN"):
        NtfySettings.read({"NTFY_URL": "example.com/mine", "NTFY_TOKEN": "tk_“x”"})


def test_another_destination_is_a_topic_on_the_same_server_so_the_token_goes_nowhere_else():
    ntfy = channel(NTFY_URL="https://example.com/push/mine")
    for typed in (" other ", "example.com/push/other", "https://example.com/push/other/"):
        assert ntfy.read_address(typed) == "other"
    with pytest.raises(ValueError, match="on the server of NTFY_URL"):
        ntfy.read_address("https://example.org/other")


def test_the_check_tries_the_token_and_both_ends_of_the_reply_topic():
    with RealNtfy() as phone:
        assert check(phone.settings) == f"a topic on {phone.url.removeprefix('http://')}"
        with pytest.raises(ChannelError, match="check NTFY_TOKEN"):
            check(phone.settings | {"NTFY_TOKEN": "tk_" + "x" * 29})
        with pytest.raises(ChannelError, match="does not let Sayso read the reply topic"):
            check(phone.settings | {"NTFY_URL": f"{phone.url}/someone-elses"})
    with RealNtfy(open_replies=False) as phone, pytest.raises(ChannelError, match="everyone TOPIC-replies"):
        check(phone.settings)
