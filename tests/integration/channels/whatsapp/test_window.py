"""A question at night: the person has not written for 24 hours, so only a template reaches them."""

import pytest

from sayso.core import limits
from sayso.relay.chat.incoming import RelayIncoming
from tests.integration.channels.steps import backlog, delivery, posted, problem, status
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.fakes.whatsapp_rules import TEMPLATE
from tests.support.steps import set_policy
from tests.support.waiting import eventually


@pytest.fixture(params=["refused at once", "refused by webhook"])
def phone(request):
    with FakeWhatsApp() as fake:
        fake.window_open, fake.fails_late = False, request.param == "refused by webhook"
        yield fake


@pytest.fixture
def sayso(phone, start):
    return start(phone, WHATSAPP_TEMPLATE=TEMPLATE)


def alerted(sayso, phone, question, **fields):
    """A new wake and the template that announced it."""
    wake = sayso.ask(question, **fields)
    template = phone.card(question.split()[0])
    incoming = RelayIncoming(sayso.relay, phone.name)
    # The relay forgets each other message once Meta has reported its failure.
    eventually(
        lambda: (
            {part for each in sayso.run(incoming.open_deliveries()) for part in each.messages} == {"template"}
        )
    )
    eventually(lambda: not backlog(sayso))
    assert list(template.buttons) == ["Show"]
    return wake, template


def failure(sayso, wake, phone):
    return eventually(lambda: (each := delivery(sayso, wake, phone))["state"] == "failed" and each["error"])


def test_one_template_rings_and_show_brings_the_whole_card(phone, sayso, screenshot):
    question = "Deploy?\n\tIt has      line breaks."
    wake, template = alerted(
        sayso, phone, question, confirm=True, image=screenshot(), diff_snippet="+x\n" * 300
    )
    assert phone.messages == [template]
    assert delivery(sayso, wake, phone)["state"] == "sent"

    phone.tap(template, "Show")
    phone.tap(phone.card("If nobody answers"), "Approve")
    assert sayso.get(wake)["decision"] == "approve"
    assert [each["type"] for each in phone.sent[:4]] == ["template", "image", "text", "interactive"]


def test_once_the_window_is_known_to_be_closed_nothing_else_is_tried(phone, sayso):
    first, _ = alerted(sayso, phone, "First?")
    sayso.restart()
    tried = len(phone.requests)
    alerted(sayso, phone, "Second?")
    sayso.answer(first, "done")
    eventually(lambda: not backlog(sayso))
    assert len(phone.requests) == tried + 1


def test_a_message_that_opens_the_window_brings_the_card_and_is_no_answer(phone, sayso):
    wake, _ = alerted(sayso, phone, "Deploy?", confirm=True)
    phone.type("Show")
    phone.card("If nobody answers")
    phone.told("Nothing was answered")
    assert status(sayso, wake) == "pending"


def test_a_reply_that_quotes_the_template_is_an_answer(phone, sayso):
    wake, template = alerted(sayso, phone, "Region?")
    phone.type("Frankfurt", replying_to=template)
    assert sayso.get(wake)["answer"] == "Frankfurt"


def test_a_reminder_is_a_template_too(phone, sayso):
    alerted(sayso, phone, "Deploy?")
    sayso.advance(10 * limits.MINUTE + 1)
    assert list(phone.card("Still waiting").buttons) == ["Show"]


@pytest.mark.parametrize("waiting", [1, 2])
def test_a_window_that_closes_after_the_card_still_lets_reminders_ring(phone, sayso, waiting):
    phone.window_open = True
    for number in range(waiting):
        posted(sayso, phone, f"Deploy {number}?")
    phone.window_open = False
    for _ in range(waiting):  # a reminder of several wakes is not sent again: the next one is a template
        tried = len(phone.requests)
        sayso.advance(10 * limits.MINUTE + 1)
        eventually(lambda tried=tried: len(phone.requests) > tried and not backlog(sayso))
    eventually(lambda: phone.of_type("template"))


def test_show_in_the_morning_says_that_the_question_has_ended(phone, sayso, after_retries):
    wake, template = alerted(sayso, phone, "Deploy?", timeout_seconds=60)
    sayso.advance(61)
    after_retries(sayso, lambda: status(sayso, wake) == "timeout_rejected")
    phone.tap(template, "Show")
    phone.told("has ended")


def test_without_a_template_the_failure_shows_and_the_card_follows_the_next_message(phone, start):
    sayso = start(phone)
    wake = sayso.ask("Deploy?", confirm=True)
    assert "set WHATSAPP_TEMPLATE" in failure(sayso, wake, phone)
    eventually(lambda: "24-hour window" in (problem(sayso, phone) or ""))

    phone.type("Good morning")
    phone.told("on its way")
    phone.tap(phone.card("Deploy?"), "Approve")
    assert sayso.get(wake)["decision"] == "approve"
    eventually(lambda: problem(sayso, phone) is None)


def test_a_question_that_never_arrived_is_not_decided_by_its_recommendation(phone, start):
    sayso = start(phone)
    set_policy(sayso, on_timeout="recommended", timeout_seconds=600)
    wake = sayso.ask("Deploy?", options=[{"id": "go", "label": "Go", "recommended": True}])
    failure(sayso, wake, phone)
    sayso.advance(601)
    assert sayso.wait(wake)["status"] == "timeout_rejected"


def test_a_template_that_meta_does_not_know_is_named(phone, start):
    sayso = start(phone, WHATSAPP_TEMPLATE=f"{TEMPLATE}:de")
    wake = sayso.ask("Deploy?")
    assert "name and language in WHATSAPP_TEMPLATE" in failure(sayso, wake, phone)


def test_a_template_that_is_withheld_as_marketing_is_a_visible_failure(phone, sayso):
    phone.refusals = {"template": 131049}
    wake = sayso.ask("Deploy?")
    assert "approved as Utility" in failure(sayso, wake, phone)
