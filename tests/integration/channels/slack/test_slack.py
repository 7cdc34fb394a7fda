import asyncio
import json

import pytest

from sayso.channels.slack.setup import MANIFEST
from sayso.channels.slack.spec import SPEC
from tests.integration.channels.steps import backlog, delivery, mark, posted, problem
from tests.support.fakes.slack import SCOPES, FakeSlack, FakeSlackHttp
from tests.support.outside import shared
from tests.support.steps import add_person, set_policy
from tests.support.waiting import eventually


def test_a_recycled_connection_is_replaced_before_it_closes(slack, start):
    sayso = start(slack)
    wake, card = posted(sayso, slack, "Deploy?", confirm=True)
    slack.push({"type": "disconnect", "reason": "warning"})
    eventually(lambda: len(slack.sockets) == 2)
    slack.sockets.pop()
    slack.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"


def test_a_dropped_connection_comes_back_and_reads_what_it_missed(slack, start):
    sayso = start(slack)
    wake, card = posted(sayso, slack, "Deploy?")
    slack.write("After lunch", replying_to=card, missed=True)
    slack.hang_up()
    assert sayso.wait(wake)["answer"] == "After lunch"


def test_another_connection_to_the_app_is_reported_until_it_is_gone(slack, start, monkeypatch):
    monkeypatch.setattr("sayso.channels.slack.socket._RECOUNT_INTERVAL", 0)
    slack.other_connections = 1
    sayso = start(slack)
    assert "its own app" in eventually(lambda: problem(sayso, slack))
    slack.other_connections = 0
    eventually(lambda: not problem(sayso, slack))


def test_a_connection_that_a_sleep_cut_off_is_not_taken_for_another_installation(slack, start, after_retries):
    sayso = start(slack)
    wake, card = posted(sayso, slack, "Deploy?")
    eventually(lambda: slack.sockets)
    slack.refusals["apps.connections.open"] = "service_unavailable"  # the network is not back yet
    slack.write("After lunch", replying_to=card, missed=True)
    slack.cut_off()
    eventually(lambda: problem(sayso, slack))
    slack.refusals.clear()
    after_retries(sayso, lambda: slack.sockets and not problem(sayso, slack))
    assert sayso.wait(wake)["answer"] == "After lunch"


def test_a_cut_off_connection_that_lingers_is_reported_as_that_and_hides_no_other(slack, start, monkeypatch):
    monkeypatch.setattr("sayso.channels.slack.socket._RECOUNT_INTERVAL", 0)
    sayso = start(slack)
    eventually(lambda: slack.sockets)
    slack.cut_off()
    assert "was cut off" in eventually(lambda: problem(sayso, slack))
    slack.other_connections = 1
    eventually(lambda: "its own app" in problem(sayso, slack))
    slack.other_connections = slack.half_open = 0
    eventually(lambda: not problem(sayso, slack))


@pytest.mark.parametrize(
    ("reason", "fix"),
    [("link_disabled", "Socket Mode is off"), ("too_many_websockets", "its own app"), ("other", "at once")],
)
def test_a_connection_that_slack_refuses_is_reported_and_recovers(slack, start, after_retries, reason, fix):
    slack.refuse_connections = reason
    sayso = start(slack)
    assert fix in eventually(lambda: problem(sayso, slack))
    posted(sayso, slack, "Deploy?")
    slack.refuse_connections = None
    after_retries(sayso, lambda: slack.sockets and not problem(sayso, slack))


def test_a_wrong_app_token_is_named_and_questions_still_go_out(slack, start):
    sayso = start(slack, SLACK_APP_TOKEN="wrong")
    assert "SLACK_APP_TOKEN" in eventually(lambda: problem(sayso, slack))
    posted(sayso, slack, "Deploy?")


def test_an_event_that_slack_sends_again_counts_once(slack, start):
    sayso = start(slack)
    add_person(sayso, "Cleo")
    set_policy(sayso, quorum=2)
    _, card = posted(sayso, slack, "Deploy?")
    slack.write("Is it safe?", replying_to=card)
    slack.announce(slack.typed[-1])
    slack.write("I think so", replying_to=card)
    eventually(lambda: "I think so" in card.text)
    assert card.text.count("Is it safe?") == 1


def test_a_file_is_no_answer_and_the_bots_own_gets_no_reply(slack, start):
    sayso = start(slack)
    wake, card = posted(sayso, slack, "Deploy?")
    for user in slack.bot, slack.owner:
        slack.write("", replying_to=card, user=user, subtype="file_share", files=[{"id": "F1"}])
    slack.told("Only text")
    assert len(slack.feedback) == 1
    assert sayso.get(wake)["status"] == "pending"


def test_bots_edits_and_chatter_answer_nothing(slack, start):
    sayso = start(slack)
    wake, card = posted(sayso, slack, "Deploy?")
    slack.write("from a bot", replying_to=card, bot_id="B2")
    slack.write("an edit", replying_to=card, subtype="message_changed")
    slack.write("lunch, anyone?")
    slack.write("See https://example.com/?a&b", replying_to=card, subtype="thread_broadcast")
    ended = sayso.wait(wake)
    assert (ended["answer"], ended["decided_by"]["name"]) == ("See https://example.com/?a&b", "owner")


def test_a_picture_and_a_long_diff_go_in_the_thread(slack, start, screenshot):
    wake, card = posted(start(slack), slack, "Deploy?", image=screenshot(), diff_snippet="+line\n" * 2_000)
    eventually(lambda: len(slack.messages) == 3)
    assert [(slack.threads[each.id], *each.files) for each in slack.messages[1:]] == [
        (card.id, "picture.png"),
        (card.id, f"diff-{mark(wake)}.txt"),
    ]


def test_a_card_waits_for_its_commands_file_also_when_a_look_for_it_fails(slack, start):
    slack.holds_files, slack.refusals["conversations.history"] = True, "internal_error"
    start(slack).ask("Run it?", command={"text": "echo line\n" * 1_000})
    eventually(lambda: [method for method, _ in slack.calls].count("conversations.history") > 1)
    assert slack.messages == []
    slack.refusals.clear()
    slack.post_files()
    assert slack.messages.index(slack.card()) == 1
    assert "Approve" in slack.buttons


def test_a_file_that_never_shows_in_the_thread_comes_as_messages(slack, start, monkeypatch):
    monkeypatch.setattr("sayso.channels.slack.send._FILE_PAUSES", (0, 0))
    slack.holds_files = True
    _, card = posted(start(slack), slack, "Deploy?", diff_snippet="+line\n" * 1_000 + "+the last")
    assert slack.threads[slack.said("+the last").id] == card.id


def test_a_bot_that_may_not_read_a_thread_sends_a_file_there_only_once(slack, start):
    slack.scopes.remove("channels:history")
    sayso = start(slack)
    wake, _ = posted(sayso, slack, "Deploy?", diff_snippet="+line\n" * 1_000)
    eventually(lambda: not backlog(sayso))
    assert (len(slack.messages), delivery(sayso, wake, slack)["error"]) == (2, None)


def test_an_upload_that_fails_holds_back_no_card_and_is_tried_again(slack, start, screenshot, after_retries):
    slack.refusals["files.completeUploadExternal"] = "internal_error"
    sayso = start(slack)
    wake, _ = posted(sayso, slack, "Deploy?", image=screenshot())
    assert "internal_error" in eventually(lambda: delivery(sayso, wake, slack)["error"])
    slack.refusals.clear()
    after_retries(sayso, lambda: slack.messages[-1].files)
    assert len(slack.messages) == 2


def test_where_edits_are_forbidden_the_outcome_goes_in_the_thread(slack, start):
    slack.refusals["chat.update"] = "edit_window_closed"
    sayso = start(slack)
    _, card = posted(sayso, slack, "Deploy?", confirm=True)
    slack.tap(card, "Reject")
    slack.tap(card, "Approve")
    eventually(lambda: [method for method, _ in slack.calls].count("chat.update") == 3)
    slack.said("Rejected")
    assert [slack.threads[each.id] for each in slack.messages[1:]] == [card.id]


def test_an_unknown_channel_is_reported_with_its_fix(slack, start):
    sayso = start(slack, SLACK_CHANNEL_ID="C0GONE")
    wake = sayso.ask("Deploy?")
    assert "/invite" in eventually(lambda: delivery(sayso, wake, slack)["error"])


def test_the_webhook_answers_slacks_probe_and_refuses_all_that_is_not_slacks(start):
    with FakeSlackHttp() as slack:
        start(slack)
        probe = {"type": "url_verification", "challenge": "abc"}
        assert slack.post(probe).json() == {"challenge": "abc"}
        assert slack.post(probe, age=400).status_code == 401
        assert slack.post(probe, secret="another").status_code == 401
        assert slack.post(b"x" * (2**20 + 1)).status_code == 413
        assert slack.post(b"\xff", secret="another").status_code == 401
        broken = [b"", b"{", b"[]", b"[" * 100_000, b"payload=1", {"type": "block_actions"}, {"event": 1}]
        assert {slack.post(body).status_code for body in broken} == {400}


def test_checking_the_token_names_the_permissions_that_would_add_the_rest():
    def check(slack):
        return SPEC.check(SPEC.settings.read(slack.settings))

    with FakeSlack() as full, FakeSlack(least=True) as least:
        assert asyncio.run(check(full)) == "@sayso"
        assert {"files:write", "channels:history"} <= set(asyncio.run(check(least)).split())


def test_the_manifest_grants_every_scope_in_use():
    assert set(SCOPES.values()) <= set(MANIFEST.split())


def test_every_call_matches_slacks_method_reference(start, screenshot):
    reference = shared("specs/slack-methods")
    with FakeSlack(FakeSlack.owner) as slack:
        sayso = start(slack)
        _, card = posted(sayso, slack, "Deploy?", image=screenshot())
        sayso.advance(601)
        eventually(lambda: len(slack.messages) == 3)
        slack.write("/start", replying_to=card, missed=True)
        slack.hang_up()
        eventually(lambda: slack.feedback)
        slack.tap(card, "Reply")
        slack.type("Later")
        eventually(lambda: not card.buttons and len(slack.feedback) == 2)

    calls = [call for call in slack.calls if call[0] != "conversations.history"]  # not in the reference
    assert {method for method, _ in calls} == {path.stem for path in reference.glob("*.json")}
    for method, given in calls:
        arguments = json.loads((reference / f"{method}.json").read_text())["args"]
        assert set(arguments["required"]) - {"token"} <= given.keys() <= arguments["properties"].keys()
