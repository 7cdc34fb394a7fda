import asyncio

import pytest

from sayso import AsyncClient, Client
from sayso.client import wire
from sayso.client.testing import FakePerson


def test_the_fake_person_follows_the_script():
    script = FakePerson().approves("go").rejects().types("why?").dismisses().stays_silent()
    with script:
        wakes = [Client().ask("Deploy?", confirm=True) for _ in range(5)]
    assert [(wake.status, wake.decision, wake.note, wake.approved) for wake in wakes] == [
        ("resolved", "approve", "go", True),
        ("resolved", "reject", None, False),
        ("resolved", "reply", None, False),
        ("cancelled", None, None, False),
        ("timeout_rejected", "reject", None, False),
    ]
    assert wire.transport is None


def test_it_serves_async_clients_and_secret_answers():
    with FakePerson().types("123456").picks("b") as person:
        client = AsyncClient()
        assert asyncio.run(client.ask("Code?", secret=True)).answer == "123456"
        wake = asyncio.run(client.ask("Which?", options=["a", "b"]))
        assert asyncio.run(client.wait(wake.wake_id)).decision == "b"
    assert [request.question for request in person.asked] == ["Code?", "Which?"]


def test_a_client_outlives_one_fake_person():
    client = Client()
    for _ in range(2):
        with FakePerson().approves():
            assert client.confirm("Deploy?")


def test_a_question_that_the_script_does_not_fit_fails_the_test():
    with FakePerson().approves():
        with pytest.raises(AssertionError, match="can only pick done, skip"):
            Client().ask("Done?")
        with pytest.raises(AssertionError, match="no answer left for: Again"):
            Client().ask("Again?")


def test_the_same_key_gets_the_same_answer_even_without_a_token():
    with FakePerson().approves().rejects():
        approved = [Client().ask("Refund?", confirm=True, key=key).approved for key in ("a", "a", "b")]
    assert approved == [True, True, False]
