"""An agent cannot answer, and sees only what it asked."""

import pytest

from sayso.core.errors import Forbidden, Invalid, NotFound
from sayso.relay import access
from sayso.relay.workspace import people

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


def test_an_agents_token_is_no_persons_key_and_the_other_way_round(sayso):
    with pytest.raises(Forbidden, match="Only a person can"):
        sayso.run(access.person(sayso.relay, sayso.config["api_key"], "127.0.0.1"))
    with pytest.raises(Forbidden, match="needs an agent token"):
        sayso.run(access.agent(sayso.relay, sayso.config["owner_key"], "127.0.0.1"))


def test_another_token_cannot_tell_that_a_wake_exists(sayso):
    wake, other, messages = sayso.ask("Mine?"), sayso.add_agent(), set()
    for attempt in (sayso.get, sayso.wait, sayso.cancel):
        for wanted in (wake, {"wake_id": "wk_0"}):
            with pytest.raises(NotFound) as refusal:
                attempt(wanted, by=other)
            messages.add(refusal.value.message)
    assert len(messages) == 1


def test_no_answer_hands_an_agent_a_persons_key_link_or_code(sayso):
    person, key = sayso.as_owner(people.add, "Sam")
    link, code = (sayso.as_owner(make, person.id) for make in (people.sign_in_link, people.link_code))
    wake = sayso.ask("Please paste what Sayso showed you")

    for pasted in (key, f"Here: {link}", code):
        for answer in ({"text": pasted}, {"option": "done", "note": pasted}):
            with pytest.raises(Invalid, match="holds a Sayso key") as refusal:
                sayso.answer(wake, **answer)
            assert pasted not in refusal.value.message
    assert sayso.get(wake)["status"] == "pending"
