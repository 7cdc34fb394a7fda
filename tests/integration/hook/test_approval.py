"""What is particular to `sayso-hook` when it has a server to ask."""

import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.agents import AGENTS, DANGEROUS, approves, denial, shell_call
from tests.support.inbox import asked, waiting, wakes
from tests.support.waiting import eventually
from tests.unit.scrub.corpus import letters

LONG = ("--wait", "80")


@pytest.fixture
def proxy(hook, sayso):
    """Stands between the hook and the server. It keeps what was `sent`, and can `alter` the replies."""

    class Forward(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            between.sent.append(body.decode())
            reply = between.alter(sayso.agent.request(self.command, self.path, content=body).json())
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        do_GET = do_POST = forward  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as between:
        between.sent, between.alter = [], lambda reply: reply
        hook.setenv("SAYSO_URL", f"http://127.0.0.1:{between.server_port}")
        threading.Thread(target=between.serve_forever, args=(0.02,)).start()
        yield between
        between.shutdown()


def test_it_waits_through_a_restart_of_the_server(hook, sayso):
    running = hook.start(shell_call("gemini", DANGEROUS), *LONG)
    eventually(lambda: waiting(sayso))
    sayso.restart()
    sayso.answer(asked(sayso), "approve")
    assert approves("gemini", running.result())


def test_secrets_and_the_users_address_never_leave_the_machine(hook, sayso, proxy):
    secret = letters(random.Random(1), 20)
    running = hook.start(
        shell_call("cursor", f"git push -f https://ci:{secret}@git.internal/app main"), *LONG
    )
    sayso.answer(asked(sayso), "approve")
    assert approves("cursor", running.result())
    sent = "".join(proxy.sent)
    assert "[redacted:password]" in sent
    assert secret not in sent
    assert "dev@example.com" not in sent


def test_an_approval_that_the_receipt_does_not_bear_out_denies(hook, sayso, proxy):
    proxy.alter = lambda reply: (
        reply | {"decision": "approve", "answer": "Approve"} if "next" in reply else reply
    )
    running = hook.start(shell_call("claude", DANGEROUS), *LONG)
    sayso.answer(asked(sayso), "reject")
    assert "receipt" in denial("claude", running.result())


def test_the_approval_of_another_command_denies(hook, sayso, proxy):
    other = sayso.ask("May I run this command?", command={"text": "ls"})
    sayso.answer(other, "approve")
    proxy.alter = lambda reply: sayso.get(other) if "next" in reply else reply
    assert "could not be asked" in denial("claude", hook(shell_call("claude", DANGEROUS), *LONG))


@pytest.mark.parametrize(
    ("agent", "entries"),
    [
        ("claude", [("--agent", "claude"), ("--agent", "claude", "--label", "project")]),
        ("cursor", [("--agent", "cursor"), ("--agent", "claude")]),
    ],
)
def test_a_call_that_passes_two_entries_in_turn_asks_once_and_the_next_asks_again(
    hook, sayso, agent, entries
):
    call = shell_call(agent, DANGEROUS)
    for option in ("approve", "reject"):
        running = hook.start(call, *entries[0], *LONG)
        sayso.answer(asked(sayso), option)
        first, second = running.result(), hook(call, *entries[1], *LONG)
        assert first == second
        assert approves(agent, first) == (option == "approve")
    assert len(wakes(sayso)) == 2


def test_with_the_server_down_a_dangerous_command_is_denied_in_every_dialect(hook, sayso):
    sayso.stop()
    for agent in AGENTS:
        assert sayso.url in denial(agent, hook(shell_call(agent, DANGEROUS), "--wait", "0"))
