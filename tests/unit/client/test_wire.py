"""How long the client keeps trying, on a clock that only its own pauses move."""

import random

import httpx
import pytest

from sayso import Client, Refused, Unreachable
from sayso.core.limits import DAY, HOUR

pytestmark = pytest.mark.usefixtures("stopwatch")

NOBODY_LISTENS = httpx.ConnectError("Connection refused")


def refusal(status, code, **headers):
    return httpx.Response(status, json={"error": {"code": code, "message": "No."}}, headers=headers)


def give(failure):
    if isinstance(failure, Exception):
        raise failure
    return failure


def opened(reply):
    outcome = ("decision", "answer", "decided_by", "decided_at", "receipt")
    return httpx.Response(200, json=reply.json() | {"status": "pending"} | dict.fromkeys(outcome))


@pytest.mark.parametrize(
    "failure",
    [
        NOBODY_LISTENS,
        httpx.ReadTimeout(""),
        httpx.RemoteProtocolError("Server disconnected"),
        refusal(503, "unavailable"),
        refusal(429, "too_many"),
        httpx.Response(502, text="<h1>Bad gateway</h1>"),
    ],
)
def test_a_temporary_failure_is_retried_under_one_key(person, intercept, failure):
    keys = []

    def middle(request, forward):
        if request.method == "POST":
            keys.append(request.headers["Idempotency-Key"])
        return give(failure) if len(keys) < 3 else forward(request)

    person.approves().approves()
    intercept(middle)
    assert Client().confirm("Deploy?")
    assert Client().confirm("Deploy?")
    assert keys[0] == keys[1] == keys[2] != keys[3]


def test_retries_leave_a_programs_random_numbers_alone(person, intercept):
    intercept(lambda request, forward: give(NOBODY_LISTENS))
    before = random.getstate()
    with pytest.raises(Unreachable):
        Client().confirm("Deploy?")
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("failure", "error", "least", "most"),
    [
        (NOBODY_LISTENS, Unreachable, 1, 3),
        (httpx.Response(502), Unreachable, 88, 90),
        (refusal(503, "unavailable"), Refused, 88, 90),
        (refusal(429, "too_many", **{"Retry-After": "60"}), Refused, 60, 60),
        (refusal(401, "unauthorized"), Refused, 0, 0),
        (httpx.Response(200, text="<h1>Welcome</h1>"), Refused, 0, 0),
        (httpx.Response(200, json={"hello": "world"}), Refused, 0, 0),
        (httpx.Response(302, headers={"Location": "/elsewhere"}), Refused, 0, 0),
    ],
)
def test_a_lasting_failure_ends_in_an_error(intercept, stopwatch, failure, error, least, most):
    intercept(lambda *_: give(failure))
    with pytest.raises(error) as raised:
        Client(token="hunter2").ask("Deploy?")
    assert least <= stopwatch.elapsed <= most
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("failure", [NOBODY_LISTENS, httpx.Response(404, text="No such container")])
def test_a_server_that_has_the_question_may_be_away_for_an_hour(
    person, intercept, stopwatch, monkeypatch, failure
):
    monkeypatch.setattr("sayso.client.wire._LONGEST_PAUSE", 60)  # for fewer retries

    def middle(request, forward):
        if request.method == "POST":
            return opened(forward(request))
        return give(failure) if stopwatch.elapsed < HOUR else forward(request)

    person.approves()
    intercept(middle)
    assert Client().confirm("Deploy?")


@pytest.mark.parametrize(("wait", "ends"), [(None, DAY + 20), (25, 25)])
def test_a_server_that_stays_away_is_given_up_at_the_deadline(person, intercept, stopwatch, wait, ends):
    def middle(request, forward):
        if request.method == "POST":
            return opened(forward(request))
        return refusal(503, "unavailable", **{"Retry-After": "1" if wait else "600"})

    person.approves()
    intercept(middle)
    with pytest.raises(Refused):
        Client().ask("Deploy?", confirm=True, wait_seconds=wait)
    assert ends * 0.9 < stopwatch.elapsed <= ends


def test_a_wait_that_an_outage_interrupts_still_ends_with_the_open_wake(person, intercept, stopwatch):
    def middle(request, forward):
        seconds = float(request.url.params.get("timeoutSec", 0))
        if request.method == "GET" and stopwatch.elapsed < 10:
            raise NOBODY_LISTENS
        if seconds > request.extensions["timeout"]["read"]:
            stopwatch.sleep(request.extensions["timeout"]["read"])
            raise httpx.ReadTimeout("")
        stopwatch.sleep(seconds)
        return opened(forward(request))

    person.approves()
    intercept(middle)
    assert Client().ask("Deploy?", confirm=True, wait_seconds=25).is_open


def test_a_server_that_releases_every_wait_at_once_is_not_hammered(person, intercept):
    calls = []

    def middle(request, forward):
        calls.append(request)
        return opened(forward(request))

    person.approves()
    intercept(middle)
    assert Client().ask("Deploy?", confirm=True, wait_seconds=10).is_open
    assert len(calls) <= 52
