"""What is particular to `POST /api/hook/{token}`."""

import itertools
import json
import subprocess
from contextlib import closing
from http.client import HTTPConnection

from tests.support import outside
from tests.support.agents import AGENTS, DANGEROUS, approves, denial, has_no_opinion, shell_call
from tests.support.inbox import asked, waiting, wakes
from tests.support.waiting import eventually

LONG = ("--wait", "80")


def test_a_harmless_command_gets_no_opinion_and_stores_nothing(door, sayso):
    for agent in AGENTS:
        assert has_no_opinion(agent, door(shell_call(agent, "make test")))
    assert wakes(sayso) == []


def test_curl_alone_is_a_hook(sayso):
    command = [outside.program("curl"), "-sS", "--noproxy", "*", "--data-binary", "@-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, f"{sayso.url}/api/hook/{sayso.token}"], **pipes) as curl:
        with curl.stdin:
            curl.stdin.write(json.dumps(shell_call("gemini", DANGEROUS)))
        sayso.answer(asked(sayso), "approve")
        assert approves("gemini", curl.stdout.read())


def test_a_bad_or_empty_token_denies_even_where_anonymous_asks_are_allowed(start):
    server = start(SAYSO_ALLOW_ANONYMOUS="1")
    paths = ["/api/hook", "/api/hook/", "/api/hook/%20", "/api/hook/a/b", "/api/hook/é"]
    for path, agent in itertools.product(paths, AGENTS):
        reply = server.nobody.post(path, json=shell_call(agent, "ls"))
        assert reply.status_code == 200
        assert "token" in denial(agent, reply.text)


def test_unreadable_input_is_denied_in_the_named_dialect(door):
    for agent in AGENTS:
        for raw in (b"", b"<html>", b"[]", b"{}", b"\xff\xfe{\0", b"[" * 99_999):
            assert "cannot read" in denial(agent, door(raw, "--agent", agent))


def test_a_body_over_the_limit_is_denied_in_its_dialect(sayso):
    body = json.dumps(shell_call("antigravity", "a" * 17_000_000)).encode()
    for content in (body, iter([body])):  # with its length declared, and streamed
        reply = sayso.nobody.post(f"/api/hook/{sayso.token}", content=content)
        assert reply.status_code == 200
        assert "16 MB" in denial("antigravity", reply.text)


def test_a_command_that_no_card_could_hold_is_denied_unread(door):
    long, call = "ls\n" * 90_000, shell_call("claude", "ls")
    for tool in ("Bash", "mcp__box__run"):
        reply = door(call | {"tool_name": tool, "tool_input": {"command": long}})
        assert "over the limit of 256,000 characters" in denial("claude", reply)
    note = call | {"tool_name": "mcp__notes__add", "tool_input": {"body": long}}
    assert has_no_opinion("claude", door(note))


def test_a_wrong_query_denies_and_is_named(door):
    for arguments in [("--wait", "soon"), ("--wait", "nan"), ("--agent", "vim")]:
        assert arguments[0][2:] in denial("gemini", door(shell_call("gemini", DANGEROUS), *arguments))


def test_the_servers_own_files_and_rules_have_no_say(door, home):
    (home / ".sayso.toml").write_text("[[rules")
    assert has_no_opinion("claude", door(shell_call("claude", "ls", home)))
    assert denial("claude", door(shell_call("claude", "git reset --hard", home), "--wait", "0"))


def test_an_mcp_tool_is_judged_by_its_arguments(door):
    def call(query):
        return shell_call("claude", "") | {
            "tool_name": "mcp__db__execute_sql",
            "tool_input": {"query": query},
        }

    assert has_no_opinion("claude", door(call("SELECT 1")))
    assert "still waiting" in denial("claude", door(call("DROP TABLE customers"), "--wait", "0"))


def test_no_grant_is_offered_for_a_command_whose_tool_decides_where_it_runs(door, sayso):
    call = {"tool_name": "mcp__ops__run_command", "tool_input": {"command": "kubectl delete ns shop"}}
    assert "still waiting" in denial("claude", door(shell_call("claude", "") | call, "--wait", "0"))
    assert wakes(sayso)[0]["request"]["command"]["once"]


def test_a_server_that_stops_denies_first(door, sayso):
    running = door.start(shell_call("codex", DANGEROUS))
    eventually(lambda: waiting(sayso))
    sayso.stop()
    assert "run the same command again" in denial("codex", running.result())


def test_an_approval_for_a_caller_who_hung_up_is_kept_for_the_retry(door, sayso):
    call = shell_call("claude", DANGEROUS)
    with closing(HTTPConnection(sayso.url.removeprefix("http://"))) as caller:
        caller.request("POST", f"/api/hook/{sayso.token}", json.dumps(call))
        eventually(lambda: waiting(sayso))
    sayso.answer(asked(sayso), "approve")
    eventually(lambda: not waiting(sayso))
    assert approves("claude", door(call, "--wait", "0"))


def test_over_the_rate_limit_it_denies(start, door):
    door.use(start(SAYSO_ASKS_PER_MINUTE=1))
    door(shell_call("claude", DANGEROUS), "--wait", "0")
    reply = door(shell_call("claude", DANGEROUS, conversation="c2"), "--wait", "0")
    assert "could not be asked" in denial("claude", reply)


def test_every_agent_is_told_of_an_approval_in_its_own_dialect(door, sayso):
    for agent in AGENTS:
        running = door.start(shell_call(agent, DANGEROUS), *LONG)
        sayso.answer(asked(sayso), "approve")
        assert approves(agent, running.result())
