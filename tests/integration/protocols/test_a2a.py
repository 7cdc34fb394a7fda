"""Tasks, streams and the card, in A2A 1.0 and 0.3."""

import hashlib

import pytest

from sayso.core import limits
from tests.integration.protocols.steps import open_wakes, screenshot, unread_post
from tests.integration.protocols.wire import A2a, Event, RpcError
from tests.support.harness import ok
from tests.support.steps import listed, once_waiting, set_policy
from tests.support.waiting import meanwhile


def refusal(call, *args, **kwargs):
    with pytest.raises(RpcError) as caught:
        call(*args, **kwargs)
    return caught.value


def test_the_card_needs_no_token_and_serves_both_versions(start):
    sayso = start(SAYSO_PUBLIC_URL="https://sayso.example/ask/")
    card = ok(sayso.nobody.get("/.well-known/agent-card.json"))
    assert card == ok(sayso.nobody.get("/.well-known/agent.json"))
    assert [skill["id"] for skill in card["skills"]] == ["ask_human"]
    assert {(each["url"], each["protocolVersion"]) for each in card["supportedInterfaces"]} == {
        (card["url"], "1.0"),
        ("https://sayso.example/ask/", "0.3"),
    }
    assert card["capabilities"] == {"streaming": True, "pushNotifications": True}
    assert card["security"] == [{"bearer": []}]


def test_a_task_is_a_wake_and_carries_its_answer_and_note(sayso, a2a):
    task = a2a.ask("Which way?", options=["left", "right"], severity="high", timeout_seconds=45.0)
    assert (task.state, task.wake["request"]["severity"]) == ("working", "high")
    assert a2a.get(task.id).state == "working"

    sayso.answer({"wake_id": task.id}, "left", note="mind the step")
    done = a2a.get(task.id)
    assert (done.state, done.texts) == ("completed", ["left", "Note: mind the step"])
    assert (done.answer[0]["text"], done.answer[1]["data"]) == ("left", sayso.get(task.wake))
    assert done["history"][0]["parts"][0]["text"] == "Which way?"
    assert "history" not in A2a(sayso.agent, "1.0").get(task.id, historyLength=0)


@pytest.mark.parametrize("configuration", [None, {"acceptedOutputModes": ["text/plain"]}])
def test_a_send_holds_unless_it_is_told_not_to(sayso, a2a, configuration):
    held = meanwhile(a2a.call, "SendMessage", {"message": a2a.message("Go?"), "configuration": configuration})
    once_waiting(sayso, 1)
    sayso.answer(*open_wakes(sayso), "done")
    assert Event(held.result(30)).texts == ["Done"]


def test_wait_seconds_bounds_a_send(a2a):
    assert a2a.send(a2a.message("Go?", data={"wait_seconds": 0.01}), hold=True).state == "working"


def test_the_question_may_be_in_several_parts_or_in_the_data(a2a):
    assert a2a.send(a2a.message("One.", {"text": "Two?"})).wake["request"]["question"] == "One.\n\nTwo?"
    assert a2a.send(a2a.message(None, data={"question": "Three?"})).wake["request"]["question"] == "Three?"
    assert refusal(a2a.send, a2a.message(None, data={"question": {"a": 1}})).message.startswith("question: ")


def test_a_message_id_is_no_idempotency_key_but_the_header_is(a2a):
    first, second = (a2a.send(a2a.message(question, messageId="same")) for question in ("One?", "Two?"))
    assert first.id != second.id

    def send(question):
        params = {"message": a2a.message(question, data={"wait_seconds": 0, "secret": True})}
        return Event(a2a.call("SendMessage", params, **{"idempotency-key": "k"}))

    assert send("Code?").id == send("Code?").id
    assert "Idempotency-Key" in refusal(send, "Another code?").message


def test_a_task_takes_no_second_message_so_an_agent_cannot_answer(sayso, a2a):
    task = a2a.ask("Deploy?", confirm=True)
    assert refusal(a2a.send, a2a.message("approve", taskId=task.id)).code == -32004
    assert [wake["status"] for wake in listed(sayso)] == ["pending"]


def test_cancelling_an_answered_task_fails_and_leaves_the_answer_to_be_collected(sayso, a2a):
    task = a2a.ask("Deploy?")
    sayso.answer(task.wake, "done")
    assert refusal(a2a.cancel, task.id).code == -32002
    assert a2a.ask("Deploy?").texts == ["Done"]


def test_a_screenshot_comes_in_the_text_or_as_a_file_and_is_not_echoed(a2a):
    picture, encoded = screenshot()
    url = f"data:image/jpeg;base64,{encoded}"
    for message in [
        a2a.message(f"{url}\n\nWhat does it say?"),
        a2a.message(f"{url}\r\n\r\nWhat does it say?"),
        a2a.message("What does it say?", a2a.file("image/jpeg", base64=encoded)),
        a2a.message("What does it say?", a2a.file("image/jpeg", url=url)),
        a2a.message("What does it say?", data={"image": url}),
    ]:
        task = a2a.send(message)
        request = task.wake["request"]
        assert request["question"] == "What does it say?"
        assert request["image"] == hashlib.sha256(picture).hexdigest()
        assert encoded[:40] not in str(task)


def test_a_file_that_is_not_one_picture_is_refused(sayso, a2a):
    _, encoded = screenshot()
    for parts, code, words in [
        ([a2a.file("application/pdf", base64=encoded)], -32005, "must be a PNG"),
        ([a2a.file("image/png", base64="bm90IGEgcGljdHVyZQ==")], -32602, "not a whole PNG"),
        ([a2a.file("image/png", url=f"{sayso.url}/picture.png")], -32602, "fetches no URL"),
        ([a2a.file("image/jpeg", base64=encoded)] * 2, -32602, "one picture"),
    ]:
        error = refusal(a2a.send, a2a.message("Look?", *parts))
        assert (error.code, words in error.message) == (code, True), error.message
    assert listed(sayso) == []


def test_a_stream_tells_of_a_look_and_a_pause_and_stays_working(sayso, a2a):
    set_policy(sayso, on_timeout="pause", remind_every_seconds=0)
    with a2a.stream("Deploy?") as events:
        task = next(events)
        assert (task.state, next(events).state) == ("submitted", "working")
        ok(sayso.owner.post(f"/api/wakes/{task.id}/ack"))
        assert next(events).texts == ["A person is looking at it"]
        sayso.advance(limits.DAY)
        paused = next(events)
        assert (paused.state, paused.texts) == (
            "working",
            ["The deadline passed, but a person can still answer"],
        )


def test_a_stream_names_a_failed_delivery_and_its_cause(start, chat, version):
    sayso = start(chat)
    chat.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    with A2a(sayso.agent, version).stream("Deploy?") as events:
        _, failure, fallback = (next(events) for _ in range(3))
    assert failure.texts[0].startswith("Notification to telegram failed: ")
    assert "blocked" in failure.texts[0]
    assert fallback.texts == ["No channel has the question: only the web inbox has it"]


def test_a_dropped_stream_cancels_nothing_and_loses_no_answer(sayso, a2a):
    with a2a.stream("Deploy?") as events:
        task = next(events)
        once_waiting(sayso, 1)
    once_waiting(sayso, 0)
    sayso.answer({"wake_id": task.id}, "done")
    with a2a.stream("Deploy?") as events:
        *_, last = events
    assert (last.id, last.texts) == (task.id, ["Done"])


def test_subscribing_to_an_ended_task_is_an_error_in_1_0_and_a_replay_in_0_3(sayso):
    wake = sayso.answer(sayso.ask("Deploy?"), "done")
    with A2a(sayso.agent, "1.0").subscribe(wake["wake_id"]) as events:
        assert refusal(next, events).code == -32004
    with A2a(sayso.agent, "0.3").subscribe(wake["wake_id"]) as events:
        *_, last = events
    assert (last.state, last["final"], last.texts) == ("completed", True, ["Done"])


def test_the_version_header_is_optional_but_checked(sayso):
    wake = sayso.ask("Deploy?")
    call = {"jsonrpc": "2.0", "id": 1, "method": "GetTask", "params": {"id": wake["wake_id"]}}
    assert ok(sayso.agent.post("/", json=call))["result"]["id"] == wake["wake_id"]
    assert ok(sayso.agent.post("/", json=call, headers={"a2a-version": "2.0"}))["error"]["code"] == -32009


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_token_lists_its_own_tasks_by_page_state_context_and_time(sayso):
    a2a = A2a(sayso.agent)

    def listed(**params):
        return [task["id"] for task in a2a.call("ListTasks", params)["tasks"]]

    first, second = (a2a.send(a2a.message(question, contextId="night")).id for question in ("One?", "Two?"))
    third = a2a.ask("Three?")
    A2a(sayso.client(ok(sayso.owner.post("/api/tokens", json={"name": "other"}))["token"])).ask("Not yours?")
    sayso.advance(60)
    ended = sayso.answer({"wake_id": first}, "done")

    page = a2a.call("ListTasks", {"pageSize": 2})
    assert ([task["id"] for task in page["tasks"]], page["totalSize"]) == ([third.id, second], 3)
    assert listed(pageSize=2, pageToken=page["nextPageToken"]) == [first]
    assert listed(contextId="night") == [second, first]
    assert listed(contextId=third["contextId"]) == [third.id]
    assert listed(contextId="Night") == listed(status="TASK_STATE_INPUT_REQUIRED") == []
    assert listed(status="TASK_STATE_WORKING") == [third.id, second]
    assert listed(statusTimestampAfter=ended["decided_at"]) == [first]
    assert refusal(listed, pageToken="next").code == refusal(listed, pageSize=101).code == -32602


def test_a_list_shows_no_secret_answer(sayso):
    a2a = A2a(sayso.agent)
    task = a2a.ask("Which code?", secret=True)
    sayso.answer(task.wake, text="four-two-seven")
    assert "four-two-seven" not in str(a2a.call("ListTasks", {"includeArtifacts": True}))
    assert a2a.get(task.id).texts == ["four-two-seven"]


def test_an_erased_secret_is_not_replaced_by_words_that_pass_for_an_answer(sayso, a2a):
    task = a2a.ask("Which code?", secret=True)
    sayso.answer(task.wake, text="four-two-seven")
    sayso.advance(limits.SECRET_LIFE)
    late = a2a.get(task.id)
    assert [part.get("text") for part in late.answer] == [None]
    assert "erased" in late.texts[0]


def test_a_dropped_send_stops_waiting_and_loses_no_answer(sayso, a2a):
    with unread_post(sayso, "/", *a2a.frame("SendMessage", {"message": a2a.message("Deploy?")})):
        once_waiting(sayso, 1)
    once_waiting(sayso, 0)
    sayso.answer(*open_wakes(sayso), "done")
    assert a2a.ask("Deploy?").texts == ["Done"]


def test_two_subscribers_get_the_same_id_and_time_for_an_update(sayso):
    a2a = A2a(sayso.agent, "1.0")
    wake = sayso.ask("Deploy?")
    with a2a.subscribe(wake["wake_id"]) as one, a2a.subscribe(wake["wake_id"]) as other:
        begun = [[next(events), next(events)] for events in (one, other)]
        sayso.answer(wake, "done")
        assert [*begun[0], *one] == [*begun[1], *other]


def test_the_card_can_be_cached(sayso):
    card = sayso.nobody.get("/.well-known/agent-card.json")
    assert "max-age" in card.headers["cache-control"] and card.headers["last-modified"].endswith("GMT")
    again = sayso.nobody.get("/.well-known/agent-card.json", headers={"if-none-match": card.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
