"""Two server processes on one PostgreSQL database."""

import secrets
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import pytest
from starlette.applications import Starlette
from starlette.routing import Route

from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ForkedServer, ok
from tests.support.steps import metric
from tests.support.waiting import eventually


class WatchedTelegram(FakeTelegram):
    """Each replica calls it under a path of its own."""

    def __init__(self):
        super().__init__()
        self.pollers = []  # a replica's name for each poll

    def app(self):
        return Starlette(routes=[Route("/{replica}/bot{token}/{method}", self._watch, methods=["POST"])])

    async def _watch(self, request):
        if request.path_params["method"] == "getUpdates":
            self.pollers.append(request.path_params["replica"])
        return await self._call(request)


@pytest.fixture
def telegram():
    with WatchedTelegram() as fake:
        yield fake


@pytest.fixture
def replicas(cluster, telegram, tmp_path):
    """Two replicas, started together on an empty database. The first polls Telegram."""
    settings = {"SAYSO_DATABASE_URL": cluster.new_database(), "SAYSO_SECRET_KEY": secrets.token_hex(24)}
    with ExitStack() as running:
        both = []
        for name in "ab":
            (tmp_path / name).mkdir()
            own = settings | {"TELEGRAM_API_URL": f"{telegram.url}/{name}"}
            both.append(running.enter_context(closing(ForkedServer(tmp_path / name, [telegram], own))))
            settings = both[0].shared_settings
        with ThreadPoolExecutor() as together:
            list(together.map(ForkedServer.start, both))
        leader = eventually(lambda: telegram.pollers)[0]
        yield sorted(both, key=lambda replica: replica.folder.name != leader)


def waiting(threads, replica, wake):
    """A wait that the replica is known to hold. It outlasts the test, so only a signal can end it."""
    before = metric(replica, "sayso_waiting")
    wait = threads.submit(replica.wait, wake, 300)
    eventually(lambda: metric(replica, "sayso_waiting") != before)
    return wait


def test_any_replica_asks_waits_and_answers_and_only_one_talks_to_telegram(replicas, telegram):
    keys = [ok(replica.nobody.get("/.well-known/jwks.json"))["keys"] for replica in replicas]
    assert (len(keys[0]), keys[0]) == (1, keys[1])

    with ThreadPoolExecutor(50) as threads:
        for here, there in (replicas, replicas[::-1]):
            wake = here.ask(f"Asked on {here.folder.name}?")
            wait = waiting(threads, there, wake)
            telegram.tap(telegram.card(f"Asked on {here.folder.name}?"), "Skip")
            assert wait.result()["decision"] == "skip"

        wake = replicas[0].ask("Who is first?")
        path = f"/api/wakes/{wake['wake_id']}/answer"
        replies = list(
            threads.map(lambda n: replicas[n % 2].owner.post(path, json={"text": str(n)}), range(50))
        )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 49
    assert len({reply.json()["receipt"] for reply in replies}) == 1
    assert set(telegram.pollers) == {replicas[0].folder.name}
    assert telegram.shown.count("Asked on") == 2


def test_when_the_poller_is_killed_another_takes_over_within_ten_seconds(replicas, telegram):
    leader, other = replicas
    wake = leader.ask("Deploy?")
    eventually(lambda: other.get(wake)["deliveries"][0]["state"] == "sent")

    leader.kill()
    killed = time.monotonic()
    telegram.tap(telegram.card(), "Done")
    eventually(lambda: other.folder.name in telegram.pollers)
    assert time.monotonic() - killed < 10
    assert other.wait(wake)["decision"] == "done"
    eventually(lambda: telegram.shows_the_end("“Done” chosen"))


def under_way(telegram, replica, question):
    """A wake whose card Telegram has been sent, and holds until `stall` is lifted."""
    telegram.stall = 300
    wake = replica.ask(question)
    eventually(lambda: any(question.encode() in body for body in telegram.requests))
    return wake


@contextmanager
def frozen_while_posting(telegram, leader, other):
    """A wake whose card `other` has posted a second time."""
    wake = under_way(telegram, other, "Deploy?")
    leader.process.send_signal(signal.SIGSTOP)
    try:
        telegram.stall = 0
        eventually(lambda: other.get(wake)["deliveries"][0]["state"] == "sent")
        yield wake
    finally:
        leader.process.send_signal(signal.SIGCONT)


def test_a_frozen_poller_is_replaced_and_the_card_that_it_was_posting_is_closed_too(replicas, telegram):
    leader, other = replicas
    with frozen_while_posting(telegram, leader, other) as wake:
        telegram.tap(telegram.card(), "Done")
        assert other.wait(wake)["decision"] == "done"
    assert eventually(lambda: leader.get(wake))["decision"] == "done"
    eventually(lambda: telegram.shown.count("“Done” chosen") == len(telegram.messages) == 2)


def test_a_second_card_that_turns_up_while_the_first_is_being_closed_is_closed_too(replicas, telegram):
    leader, other = replicas
    with frozen_while_posting(telegram, leader, other) as wake:
        telegram.stall = 300
        other.answer(wake, "done")
        eventually(lambda: any(b"chosen" in body for body in telegram.requests))
    eventually(
        lambda: '"worker": "telegram"' in leader.log
    )  # it has stored its card's id, and stopped leading
    telegram.stall = 0
    eventually(lambda: telegram.shown.count("“Done” chosen") == len(telegram.messages) == 2)


def test_while_the_database_is_away_callers_get_503_and_no_answer_is_missed(replicas, telegram, cluster):
    wake = replicas[0].ask("Deploy?")
    eventually(lambda: replicas[0].get(wake)["deliveries"][0]["state"] == "sent")
    posting = under_way(telegram, replicas[0], "Posted meanwhile?")
    with ThreadPoolExecutor() as threads:
        waits = [waiting(threads, replica, wake) for replica in replicas]
        cluster.crash()

        for replica in replicas:
            refusals = [
                replica.nobody.get("/readyz"),
                replica.agent.post("/api/wake", json={"question": "Another?"}),
                replica.agent.get(f"/api/wakes/{wake['wake_id']}/wait"),
                replica.owner.post(f"/api/wakes/{wake['wake_id']}/answer", json={"option_id": "skip"}),
            ]
            for refusal in refusals:
                assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "unavailable")
                assert "database" in refusal.json()["error"]["message"]
            ok(replica.nobody.get("/healthz"))
        telegram.tap(telegram.card("Deploy?"), "Done")
        eventually(lambda: '"worker": "retention"' in replicas[0].log + replicas[1].log)  # leadership is lost
        telegram.stall = 0
        telegram.card("Posted meanwhile?")

        cluster.start()
        assert [wait.result()["decision"] for wait in waits] == ["done", "done"]
    replicas[1].answer(posting, "skip")
    for replica in replicas:
        ok(replica.nobody.get("/readyz"))
        assert cluster.password not in replica.log
        assert "Traceback" not in replica.log
    eventually(lambda: telegram.shows_the_end("“Done” chosen"))
