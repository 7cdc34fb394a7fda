"""An answer is used up only when it is sent to an agent that is still connected."""

import socket
from functools import partial

from tests.support.steps import (
    at_once,
    once_waiting,
    path,
    timeline,
)


def test_an_answer_that_a_waiting_agent_was_sent_is_not_given_again(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    told, _ = at_once(
        [partial(sayso.wait, first), lambda: once_waiting(sayso) or sayso.answer(first, "approve")]
    )
    assert (told["decision"], timeline(sayso, first)) == ("approve", ["asked", "resolved", "collected"])
    assert sayso.ask("Deploy?", confirm=True)["status"] == "pending"


def test_an_answer_is_kept_for_an_agent_that_hung_up(sayso):
    first = sayso.ask("Deploy?", confirm=True)
    with socket.create_connection(("127.0.0.1", sayso.agent.base_url.port)) as line:
        line.sendall(f"GET {path(first, 'wait')} HTTP/1.1\r\nhost: localhost\r\n\r\n".encode())
        once_waiting(sayso)
    once_waiting(sayso)  # by this reply, the server has seen the connection close
    sayso.answer(first, "approve")
    once_waiting(sayso, 0)
    assert sayso.ask("Deploy?", confirm=True)["decision"] == "approve"
