from sayso.core import limits
from tests.support.steps import ask_as, listed, new_agent, refused


def test_a_token_over_its_rate_is_told_when_to_come_back(start):
    sayso = start(SAYSO_ASKS_PER_MINUTE=2)
    sayso.ask("One?"), sayso.ask("Two?")

    reply = sayso.agent.post("/api/wake", json={"question": "Three?"})

    assert refused(reply) == (429, "too_many", "Over the limit of 2 asks a minute.")
    assert len(listed(sayso)) == 2
    assert ask_as(new_agent(sayso), "Mine?")["status"] == "pending"
    sayso.advance(int(reply.headers["retry-after"]))
    assert sayso.ask("Three?")["status"] == "pending"


def test_guessing_is_slowed_without_locking_out_those_who_knew(sayso):
    wake = sayso.ask("Before?")
    guesser = sayso.client("guess")
    frozen = sayso.clock.now()
    sayso.clock.now = lambda: frozen

    assert [guesser.get("/api/wakes").status_code for _ in range(61)] == [401] * 60 + [429]
    assert sayso.owner.get("/api/wakes").status_code == 429  # a right guess would look no different
    assert sayso.get(wake) == wake


def test_a_workspace_holds_a_limited_number_of_open_wakes(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAKES", 2)
    first, _ = sayso.ask("One?"), sayso.ask("Two?")

    reply = sayso.agent.post("/api/wake", json={"question": "Three?"})

    assert refused(reply) == (429, "too_many", "Over the limit of 2 open wakes in a workspace.")
    assert sayso.ask("One?") == first
    sayso.answer(first, "done")
    assert sayso.ask("Three?")["status"] == "pending"
