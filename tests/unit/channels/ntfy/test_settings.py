"""ntfy's settings and addresses as people type them."""

import pytest

from sayso.channels.ntfy.channel import Ntfy
from sayso.channels.ntfy.settings import NtfySettings
from sayso.core.errors import CannotStart


def channel(**settings):
    return Ntfy(NtfySettings.read(settings), incoming=None)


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
