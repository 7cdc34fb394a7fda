"""The main story, end to end. `scripts/test quick` includes it."""

from tests.support.steps import claims
from tests.support.waiting import eventually, meanwhile


def test_an_agent_asks_a_person_taps_the_card_and_the_agent_gets_a_signed_receipt(start, telegram):
    sayso = start(telegram)
    asking = meanwhile(sayso.ask, "Deploy version 7?", confirm=True, action="deploy-7", wait_seconds=60)
    telegram.tap(telegram.card("Deploy version 7?"), "Approve")

    wake = asking.result(60)
    signed = claims(sayso, wake)
    assert (signed["sub"], signed["action"], signed["decision"]) == (wake["wake_id"], "deploy-7", "approve")
    assert signed["decided_by"] == {"kind": "human", "name": "Olive", "channel": "telegram"}
    eventually(lambda: telegram.shows_the_end("Approved by Olive on Telegram"))
