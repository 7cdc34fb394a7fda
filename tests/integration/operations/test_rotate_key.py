"""`sayso rotate-key`, on both engines."""

import json

import pytest

from sayso.relay.runtime.crypto import Vault
from tests.integration.channels.steps import posted
from tests.integration.operations import history, sample
from tests.integration.web.steps import signed_in_client
from tests.support.waiting import eventually


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


def test_a_running_server_signs_with_the_new_key_and_old_receipts_still_verify(sayso, command):
    old, open_meanwhile = sayso.answer(sayso.ask("Before?"), "done"), sayso.ask("During?")
    ran = command(sayso, "rotate-key")
    assert (ran.status, ran.err) == (0, "")

    new_kid, _ = history.verified(sayso, sayso.answer(open_meanwhile, "skip")["receipt"])
    old_kid, claims = history.verified(sayso, old["receipt"])
    assert (new_kid in ran.out, old_kid in ran.out, claims["sub"]) == (True, False, old["wake_id"])
    assert sayso.get(old)["receipt"] == old["receipt"]


def test_the_wrong_secret_key_changes_nothing(sayso, command):
    before = history.snapshot(sayso)
    ran = command(sayso, "rotate-key", SAYSO_SECRET_KEY="k" * 32)
    assert (ran.status, "SAYSO_SECRET_KEY" in ran.err, history.snapshot(sayso)) == (1, True, before)


def test_where_no_server_has_run_it_makes_no_store(new_store, command, tmp_path):
    ran = command(None, "rotate-key", SAYSO_DATA_DIR=tmp_path, **new_store())
    assert (ran.status, "no" in ran.err and "store" in ran.err, list(tmp_path.iterdir())) == (1, True, [])


def test_after_a_change_of_the_secret_key_all_carries_on_and_the_old_key_opens_nothing(start, ntfy, command):
    sayso = start(ntfy)
    wakes, browser = history.fill_store(sayso), signed_in_client(sayso)
    keyed, (tapped, card) = sample.ask_once(sayso), posted(sayso, ntfy, "Deploy?", confirm=True)
    old_key, old_button = sayso.relay.config.secret_key, card.buttons["Approve"]
    stated = {"SAYSO_NEW_SECRET_KEY": "n" * 40} if "SAYSO_SECRET_KEY" in sayso.settings else {}
    refused = command(sayso, "rotate-key", "--secret", **stated)
    assert (refused.status, "is using" in refused.err) == (1, True)

    sayso.stop()
    ran = command(sayso, "rotate-key", "--secret", **stated)
    assert (ran.status, ran.err) == (0, "")
    assert command(sayso, "rotate-key", SAYSO_SECRET_KEY=old_key).status == 1
    sayso.settings |= {"SAYSO_SECRET_KEY": "n" * 40} if stated else {}
    sayso.start()

    assert sayso.relay.config.secret_key != old_key
    assert browser.get("/history").status_code == 401
    assert sayso.client(Vault(old_key).operator_key(sayso.clock.now())).get("/api/wakes").status_code == 401
    old_link = json.loads(old_button)["body"].split()[0]
    assert sayso.nobody.get(f"/answer/{old_link}").status_code == 404
    assert sample.ask_once(sayso)["wake_id"] == keyed["wake_id"]
    eventually(lambda: card.buttons["Approve"] != old_button)
    ntfy.tap(card, "Approve")
    assert sayso.wait(tapped)["decision"] == "approve"
    history.assert_still_works(sayso, wakes)


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_flood_at_a_sealed_address_goes_on_under_the_new_key(start, ntfy, command):
    sayso = start(ntfy)
    first, *_ = [sayso.ask(f"Number {number}?") for number in range(11)]
    sayso.stop()
    assert command(sayso, "rotate-key", "--secret").status == 0
    sayso.start()
    sayso.answer(first, "done")
    eventually(lambda: any("Done" in each.buttons and "Number 10?" in each.text for each in ntfy.messages))


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_change_that_was_cut_off_before_the_key_file_was_replaced_is_finished_by_running_it_again(
    sayso, command
):
    wakes, file = history.fill_store(sayso), sayso.folder / "data/secret.key"
    old_key = file.read_text()
    sayso.stop()
    command(sayso, "rotate-key", "--secret")
    file.rename(file.with_name("secret.key.new"))
    file.write_text(old_key)

    assert command(sayso, "rotate-key", "--secret").status == 0
    sayso.start()
    history.assert_still_works(sayso, wakes)


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_key_from_the_settings_is_changed_only_for_a_stated_one(sayso, command):
    sayso.stop()
    ran = command(sayso, "rotate-key", "--secret")
    assert (ran.status, "SAYSO_NEW_SECRET_KEY" in ran.err) == (2, True)
