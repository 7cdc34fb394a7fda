"""Destinations whose addresses are credentials, and those that come from the settings."""

import re

import pytest

from sayso.channels import specs
from sayso.client import env_files
from tests.integration.server.test_changed_settings import channels, save, until
from tests.integration.web.steps import signed_in_client
from tests.support.env_files import write
from tests.support.fakes.registry import all_fakes
from tests.support.harness import ok


def listed(sayso):
    return ok(sayso.owner.get("/api/destinations"))["destinations"]


def test_hidden_addresses_differ_and_give_nothing_away(start, ntfy, pager):
    sayso = start(ntfy, pager)
    given = [
        *(("ntfy", topic) for topic in ("qqqqqqqqqqqqqqqq-mine", "zzzzzzzzzzzzzzzz-mine", "qqq", "zzz")),
        *(("apprise", f"json://{word}:{word}@127.0.0.1:9/{word}?-{word}={word}") for word in ("qqq", "zzz")),
    ]
    for number, (channel, address) in enumerate(given):
        ok(
            sayso.owner.post(
                "/api/destinations", json={"name": number, "channel": channel, "address": address}
            )
        )
    shown = {each["name"]: each["address"] for each in listed(sayso)}
    page = signed_in_client(sayso).get("/settings/destinations").text
    assert len(set(shown.values())) == 8 and all(address in page for address in shown.values())
    assert re.fullmatch(r"127\.0\.0\.1:\d+/…mine #\w{6}", shown["0"])
    assert re.fullmatch(r"json://… #\w{6}", shown["4"])
    assert not re.search("qq|zz", str(shown) + page)

    for name in (*ntfy.settings, *pager.settings):
        del sayso.settings[name]
    sayso.restart()
    assert len({each["address"] for each in listed(sayso)}) == 6
    assert "Send a test message" not in signed_in_client(sayso).get("/settings/destinations").text


@pytest.mark.parametrize("kind", [kind for kind in all_fakes() if specs()[kind.name].setup])
def test_doing_what_a_destination_of_the_settings_says_removes_it(start, kind):
    with kind() as fake:
        save(fake)
        sayso = start(follows_files=True)
        [destination] = listed(sayso)
        advice = destination["how_to_remove"]
        assert (
            advice in sayso.owner.delete(f"/api/destinations/{destination['id']}").json()["error"]["message"]
        )
        assert advice in signed_in_client(sayso).get("/settings/destinations").text
        names, file = re.match(r"To remove it, delete (.+) from (\S+)\.", advice).groups()
        assert file == str(env_files.saved_file())

        write(
            env_files.saved_file(), **{k: v for k, v in fake.settings.items() if k not in names.split(", ")}
        )
        until(sayso, lambda: not listed(sayso))
        assert ("altogether" in advice) == (not channels(sayso))
        sayso.stop()


def test_a_variable_that_is_set_twice_is_named_in_both_places(start, telegram, monkeypatch, tmp_path):
    named = tmp_path / "sayso.env"
    write(named, **telegram.settings)
    monkeypatch.setenv("SAYSO_ENV_FILE", str(named))
    monkeypatch.setenv("TELEGRAM_CHAT_ID", "3003")
    assert listed(start(follows_files=True))[0]["how_to_remove"] == (
        f"To remove it, delete TELEGRAM_CHAT_ID from {named} and TELEGRAM_CHAT_ID from the server's "
        "environment, then restart the server."
    )
