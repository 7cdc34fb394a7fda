"""How long the client keeps trying, on a clock that only its own pauses move."""

import httpx
import pytest

from sayso import Client, Refused, Unreachable
from sayso.core.limits import DAY, HOUR

pytestmark = pytest.mark.usefixtures("stopwatch")

NOBODY_LISTENS = httpx.ConnectError("Connection refused")


def refusal(status, code, **headers):
    return httpx.Response(status, json={"error": {"code": code, "message": "No."}}, headers=headers)


def give(trouble):
    if isinstance(trouble, Exception):
        raise trouble
    return trouble


def opened(reply):
    return httpx.Response(200, json=reply.json() | {"status": "pending", "decision": None, "receipt": None})


@pytest.mark.parametrize(
    "trouble",
    [
        NOBODY_LISTENS,
        httpx.ReadTimeout(""),
        httpx.RemoteProtocolError("Server disconnected"),
        refusal(503, "unavailable"),
        refusal(429, "too_many"),
        httpx.Response(502, text="<h1>Bad gateway</h1>"),
    ],
)
def test_passing_trouble_is_retried_under_one_key(person, meddle, trouble):
    keys = []

    def middle(request, forward):
        if request.method == "POST":
            keys.append(request.headers["Idempotency-Key"])
        return give(trouble) if len(keys) < 3 else forward(request)

    person.approves().approves()
    meddle(middle)
    assert Client().confirm("Deploy?")
    assert Client().confirm("Deploy?")
    assert keys[0] == keys[1] == keys[2] != keys[3]


@pytest.mark.parametrize(
    ("trouble", "error", "least", "most"),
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
def test_lasting_trouble_ends_in_an_error(meddle, stopwatch, trouble, error, least, most):
    meddle(lambda *_: give(trouble))
    with pytest.raises(error) as raised:
        Client(token="hunter2").ask("Deploy?")
    assert least <= stopwatch.elapsed <= most
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("trouble", [NOBODY_LISTENS, httpx.Response(404, text="No such container")])
def test_a_server_that_has_the_question_may_be_away_for_an_hour(person, meddle, stopwatch, trouble):
    def middle(request, forward):
        if request.method == "POST":
            return opened(forward(request))
        return give(trouble) if stopwatch.elapsed < HOUR else forward(request)

    person.approves()
    meddle(middle)
    assert Client().confirm("Deploy?")


@pytest.mark.parametrize(("wait", "ends"), [(None, DAY + 20), (25, 25)])
def test_a_server_that_stays_away_is_given_up_at_the_deadline(person, meddle, stopwatch, wait, ends):
    def middle(request, forward):
        if request.method == "POST":
            return opened(forward(request))
        return refusal(503, "unavailable", **{"Retry-After": "1" if wait else "600"})

    person.approves()
    meddle(middle)
    with pytest.raises(Refused):
        Client().ask("Deploy?", confirm=True, wait_seconds=wait)
    assert ends * 0.9 < stopwatch.elapsed <= ends


def test_a_server_that_releases_every_wait_at_once_is_not_hammered(person, meddle):
    calls = []

    def middle(request, forward):
        calls.append(request)
        return opened(forward(request))

    person.approves()
    meddle(middle)
    assert Client().ask("Deploy?", confirm=True, wait_seconds=10).is_open
    assert len(calls) <= 52
