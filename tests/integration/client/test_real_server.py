"""Both clients and the gate, with a real server."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso import AsyncClient, BadAsk, Client, NotApproved, Refused, require_approval
from sayso.client.testing import FakePerson
from tests.support.commands import open_wake
from tests.support.harness import ok
from tests.support.steps import (
    OPTIONS,
    PLANTED,
    at_once,
    later,
    listed,
    new_agent,
    once_waiting,
    path,
    picture,
)
from tests.support.waiting import eventually


@pytest.fixture(params=[Client, AsyncClient])
def client(request, sayso):
    return request.param(sayso.url, sayso.token, agent_name="deployer")


@pytest.fixture
def threads():
    pool = ThreadPoolExecutor()
    yield pool
    pool.shutdown(wait=False)


def done(result):
    return asyncio.run(result) if inspect.iscoroutine(result) else result


def test_every_field_survives_the_check_of_the_receipt(client, sayso, threads):
    fields = {
        "options": OPTIONS,
        "context_summary": f"Ünïcode 🙂 \u202e \x00 \ud800 and {PLANTED}",
        "diff_snippet": "-a\r\n+b\n",
        "severity": "HIGH",
        "domain": "database",
        "image": picture(),
        "timeout_seconds": 600,
    }
    asking = threads.submit(lambda: done(client.ask("  How?\n", **fields)))
    sayso.answer(open_wake(sayso), "ship", note="carefully")
    wake = asking.result(60)
    assert (wake.decision, wake.answer, wake.note) == ("ship", "Ship it", "carefully")
    assert PLANTED not in wake.model_dump_json()


@pytest.mark.parametrize("method", ["ask", "notify"])
def test_a_picture_that_is_cut_short_is_a_bad_ask(client, sayso, method):
    with pytest.raises(BadAsk, match="image: is not a whole PNG"):
        done(getattr(client, method)("Seen?", image=picture()[:40]))
    assert listed(sayso) == []


def test_a_wait_outlasts_a_restart_and_asks_once(client, sayso, threads):
    asking = threads.submit(lambda: done(client.confirm("Deploy?")))
    wake = open_wake(sayso)
    sayso.restart()
    sayso.answer(wake, "approve")
    assert asking.result(60) is True
    assert len(listed(sayso)) == 1


def test_an_open_wake_is_joined_again_or_withdrawn(client, sayso):
    first, again = (done(client.ask("Deploy?", confirm=True, wait_seconds=0)) for _ in range(2))
    assert (first.is_open, first.approved, again.wake_id) == (True, False, first.wake_id)
    assert done(client.cancel(first.wake_id)).status == "cancelled"
    assert done(client.wait(first.wake_id)).status == "cancelled"


def test_a_cancel_that_comes_too_late_returns_the_answer(client, sayso):
    wake = sayso.answer(sayso.ask("Deploy?", confirm=True), "approve")
    assert done(client.cancel(wake["wake_id"])).approved


def test_a_refusal_carries_its_code(client, sayso):
    with pytest.raises(Refused) as refusal:
        done(type(client)(sayso.url, sayso.key).ask("Deploy?"))
    assert (refusal.value.status, refusal.value.code) == (403, "forbidden")


def test_a_token_with_a_floor_is_still_believed(sayso, threads):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "night", "severity_floor": "high"}))["token"]
    asking = threads.submit(Client(sayso.url, token).ask, "Deploy?", confirm=True, severity="low")
    sayso.answer(open_wake(sayso), "approve")
    assert asking.result(60).request["severity"] == "high"


def test_equal_gated_calls_each_need_their_own_approval(sayso, threads):
    refund = require_approval(lambda order: f"refunded {order}", client=Client(sayso.url, sayso.token))
    calls = [threads.submit(refund, "A-1") for _ in range(2)]
    yes, no = eventually(lambda: len(wakes := listed(sayso)) == 2 and wakes)
    sayso.answer(yes, "approve")
    sayso.answer(no, "reject", note="once is enough")
    refusals = [call.exception(60) for call in calls]
    assert [call.result() for call in calls if not call.exception()] == ["refunded A-1"]
    assert [each.wake.note for each in refusals if isinstance(each, NotApproved)] == ["once is enough"]


def test_cancelling_a_gated_task_withdraws_its_question(sayso):
    @require_approval(client=Client(sayso.url, sayso.token))
    async def drop():
        pytest.fail("it ran")

    async def change_of_mind():
        task = asyncio.create_task(drop())
        await asyncio.to_thread(once_waiting, sayso)
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled()

    assert asyncio.run(change_of_mind())
    assert listed(sayso)[0]["status"] == "cancelled"


@pytest.mark.parametrize(
    ("fields", "scripted", "really"),
    [
        ({"confirm": True}, lambda fake: fake.approves("ok"), lambda s, w: s.answer(w, "approve", note="ok")),
        ({"confirm": True}, lambda fake: fake.types("yes"), lambda s, w: s.answer(w, text="yes")),
        ({"secret": True}, lambda fake: fake.types("1234"), lambda s, w: s.answer(w, text="1234")),
        ({"options": OPTIONS}, FakePerson.dismisses, lambda s, w: ok(s.owner.post(path(w, "cancel")))),
        ({"options": OPTIONS}, FakePerson.stays_silent, lambda s, _: later(s, 86_400)),
    ],
    ids=["approved", "typed", "secret", "dismissed", "silent"],
)
def test_the_fake_person_gives_what_a_real_server_gives(sayso, fields, scripted, really):
    client = Client(sayso.url, sayso.token)
    asked = client.ask("Go?", wait_seconds=0, **fields)
    really(sayso, {"wake_id": asked.wake_id})
    real = client.wait(asked.wake_id)
    with scripted(FakePerson()):
        fake = client.ask("Go?", **fields)
    same = {"status", "decision", "answer", "note", "request", "next"}
    assert fake.model_dump(include=same) == real.model_dump(include=same)


def test_an_ask_with_a_key_gets_its_wake_and_its_approval_hours_later(client, sayso):
    def ask(key):
        return done(client.ask("Refund?", confirm=True, key=key, wait_seconds=0))

    first, other = ask("A-1042"), ask("B-7")
    sayso.answer({"wake_id": first.wake_id}, "approve")
    sayso.advance(8 * 3600)
    assert [(wake.wake_id, wake.approved) for wake in (ask("A-1042"), ask("A-1042"), ask("B-7"))] == [
        (first.wake_id, True),
        (first.wake_id, True),
        (other.wake_id, False),
    ]


def test_an_answer_can_be_used_once_and_only_by_the_token_that_asked(client, sayso):
    wake = sayso.ask("Refund?", confirm=True)
    with pytest.raises(Refused, match="still open"):
        done(client.use(wake["wake_id"]))
    sayso.answer(wake, "approve")
    assert new_agent(sayso).post(path(wake, "use")).status_code == 404
    assert sorted(at_once([lambda: done(client.use(wake["wake_id"]))] * 4)) == [False, False, False, True]


def test_an_asker_whose_reply_was_lost_may_use_the_answer_again(sayso):
    wake = sayso.answer(sayso.ask("Refund?", confirm=True), "approve")
    tries = [sayso.agent.post(path(wake, "use"), headers={"Sayso-Asker": name}) for name in "aab"]
    assert [reply.status_code for reply in tries] == [200, 200, 409]
