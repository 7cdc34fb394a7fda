import pytest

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


@pytest.mark.parametrize(("proxies", "shared"), [("127.0.0.0/8", False), ("192.0.2.1", True)])
def test_callers_behind_a_proxy_share_its_limits_unless_it_is_listed(start, proxies, shared):
    stranger = start(FORWARDED_ALLOW_IPS=proxies).client("wrong")

    def is_limited(address, tries):
        replies = (stranger.get("/api/wakes", headers={"x-forwarded-for": address}) for _ in range(tries))
        return any(reply.status_code == 429 for reply in replies)

    assert is_limited("198.51.100.1", 600)
    assert is_limited("198.51.100.2", 30) == shared
