"""What Meta says about the account and its people: errors, silence, and changed numbers."""

import pytest

from sayso.channels.whatsapp import reports
from tests.integration.channels.steps import delivery, destination, posted, problem, send_test, status
from tests.support.fakes.whatsapp import APP_ID, scoped
from tests.support.fakes.whatsapp_rules import TEMPLATE
from tests.support.steps import add_person, linking_code, settle
from tests.support.waiting import eventually

NEW = "447700900123"


@pytest.mark.parametrize("late", [False, True], ids=["at once", "by webhook"])
@pytest.mark.parametrize(
    ("code", "fix"), [(133010, "Register the business number"), (131042, "payment method")]
)
def test_an_error_has_metas_details_and_a_fix_and_is_the_destinations_fault(phone, sayso, code, fix, late):
    phone.fails_late, phone.refusals = late, {"interactive": code}
    wake = sayso.ask("Deploy?")
    error = eventually(lambda: delivery(sayso, wake, phone)["error"])
    assert f"The cause of {code}." in error and fix in error
    eventually(lambda: destination(sayso, "whatsapp")["problem"] == problem(sayso, phone) == error)


def test_webhooks_that_never_come_are_a_fault_until_one_does(phone, sayso, monkeypatch):
    monkeypatch.setattr(reports, "_DUE_WITHIN", 0)
    phone.subscribed_apps = set()
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    phone.tap(card, "Approve")
    assert "that the app is Live" in eventually(lambda: problem(sayso, phone))
    assert (destination(sayso, "whatsapp")["state"], status(sayso, wake)) == ("failing", "pending")

    phone.subscribed_apps = {APP_ID}
    phone.report(card.id)
    assert (problem(sayso, phone), destination(sayso, "whatsapp")["state"]) == (None, "working")


def test_the_test_message_passes_only_once_meta_reports_on_it(phone, sayso, monkeypatch):
    own = destination(sayso, "whatsapp")
    with monkeypatch.context() as patch:
        patch.setattr(reports, "_TEST_DUE_WITHIN", 0)
        assert "Meta has not reported" in send_test(sayso, own)
    phone.reports_sends = True
    assert send_test(sayso, own) is None


def test_a_test_message_outside_the_window_fails_without_a_template_and_arrives_with_one(phone, start):
    phone.window_open, phone.fails_late, phone.reports_sends = False, True, True
    sayso = start(phone)
    assert "24-hour window" in send_test(sayso, destination(sayso, "whatsapp"))
    sayso = start(phone, WHATSAPP_TEMPLATE=TEMPLATE)
    assert send_test(sayso, destination(sayso, "whatsapp")) is None
    assert "This is a test" in phone.shown


@pytest.mark.parametrize("hidden", [False, True], ids=["number", "scoped id"])
def test_a_person_is_followed_to_their_new_number_and_the_old_one_answers_nothing(phone, sayso, hidden):
    old = phone.owner
    phone.type(linking_code(sayso, add_person(sayso, "Olivia")))
    wake, old_card = posted(sayso, phone, "Deploy?", confirm=True)
    settle(sayso)
    phone.hides_numbers = hidden
    change = phone.change_number(NEW)
    [card] = eventually(lambda: [each for each in phone.messages if each.buttons and each.address == NEW])
    settle(sayso)
    sayso.restart()
    phone.deliver(change)
    assert destination(sayso, "whatsapp")["address"] == (scoped(NEW) if hidden else NEW)

    phone.tap(old_card, "Approve", user=old)
    assert status(sayso, wake) == "pending"
    phone.tap(card, "Reject")
    assert sayso.get(wake)["decided_by"]["name"] == "Olivia"
