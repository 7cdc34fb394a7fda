"""The first valid answer wins, and the receipt ties it to what the person was shown."""

import hashlib
from functools import partial

import jwt
import pytest
import rfc8785

from sayso.core import lifecycle
from sayso.relay.wakes.reports import TooLate
from sayso.store.queries import wakes
from tests.support.steps import at_once, moment, settle


def outcome_of(act, *args, **kwargs):
    """Whether the act was in time, and the wake that it was shown."""
    try:
        return True, act(*args, **kwargs)
    except TooLate as late:
        return False, late.report.model_dump(mode="json")


def test_of_fifty_answers_at_once_one_wins_and_the_rest_are_shown_it(sayso):
    wake = sayso.ask("Which?", options=["A", "B"])
    answers = [("AB"[number % 2], f"note {number}") for number in range(50)]
    results = at_once(
        [partial(outcome_of, sayso.answer, wake, option, note=note) for option, note in answers]
    )
    [winner] = [answer for answer, (in_time, _) in zip(answers, results, strict=True) if in_time]
    shown = [sayso.get(wake), *(each for _, each in results)]
    assert {(each["decision"], each["note"]) for each in shown} == {winner}
    assert sayso.timeline(wake).count("resolved") == 1


def test_an_answer_and_a_cancel_that_race_agree_on_the_outcome(sayso):
    for number in range(10):
        wake = sayso.ask(f"Question {number}")
        results = at_once(
            [partial(outcome_of, sayso.answer, wake, "done"), partial(outcome_of, sayso.cancel, wake)]
        )
        assert sorted(in_time for in_time, _ in results) == [False, True]
        assert {shown["receipt"] for _, shown in results} == {sayso.get(wake, by=sayso.owner)["receipt"]}


def test_an_old_button_answers_after_a_restart_and_every_card_shows_the_outcome(start, chat, phone):
    sayso = start(chat, phone)
    wake = sayso.ask("Deploy?", confirm=True)
    first, second = chat.message("Deploy?"), phone.message("Deploy?")
    sayso.restart()
    assert chat.tap(first, "Reject").accepted
    late = phone.tap(second, "Approve")
    settle(sayso)
    assert (late.accepted, sayso.get(wake)["decision"]) == (False, "reject")
    assert {each.card.outcome for each in (first, second, late)} == {"❌ Rejected by Olive on Chat"}


def test_nobody_approves_in_a_chat_that_lacks_a_part_of_the_command(start, chat):
    sayso, chat.missing_parts = start(chat), ["command.txt"]
    wake = sayso.ask("Run?", command={"text": "make deploy"})
    assert "the command has not arrived" in chat.tap(chat.message("Run?"), "Approve").text
    assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("gate", [{"confirm": True}, {"command": {"text": "make release"}}])
def test_a_gate_has_the_servers_options_and_typed_text_never_approves_it(sayso, gate):
    wake = sayso.ask("Go?", options=[{"id": "approve", "label": "Reject"}], **gate)
    assert [each["label"] for each in wake["request"]["options"]] == ["Approve", "Reject"]

    wake = sayso.answer(wake, text="approve")

    assert (wake["decision"], sayso.claims(wake)["approvers"]) == ("reply", [])
    assert "not an approval" in wake["next"]


def test_a_receipt_ties_the_decision_to_what_was_shown(sayso):
    wake = sayso.ask("Deploy ünïcode?", confirm=True, action="job-7", severity="high")
    wake = sayso.answer(wake, "approve")
    signed = sayso.claims(wake)

    assert signed.pop("iat") == int(moment(wake["decided_at"]))
    assert signed.pop("workspace")
    assert [each["name"] for each in signed.pop("approvers")] == [wake["decided_by"]["name"]]
    assert signed == {
        "iss": sayso.config["url"],
        "sub": wake["wake_id"],
        "status": "resolved",
        "decision": "approve",
        "decided_by": wake["decided_by"],
        "severity": "high",
        "action": "job-7",
        "request_sha256": hashlib.sha256(rfc8785.dumps(wake["request"])).hexdigest(),
        "answer_sha256": hashlib.sha256(b"Approve").hexdigest(),
        "values_sha256": None,
        "note_sha256": None,
        "ask_hmac": None,
    }


@pytest.mark.parametrize("engine", ["sqlite"])
def test_one_receipts_signature_does_not_fit_another(sayso):
    yes = sayso.answer(sayso.ask("This?", confirm=True), "approve")["receipt"]
    no = sayso.answer(sayso.ask("That?", confirm=True), "reject")["receipt"]
    with pytest.raises(jwt.InvalidSignatureError):
        sayso.claims({"receipt": f"{yes.rpartition('.')[0]}.{no.rpartition('.')[2]}"})


def test_the_timeline_says_what_happened_in_order(sayso):
    wake = sayso.ask("Deploy?")
    sayso.ack(wake)
    sayso.answer(wake, "done")
    sayso.get(wake)
    assert sayso.timeline(wake) == ["asked", "acked", "resolved", "collected"]


def test_not_even_a_write_without_the_lock_replaces_an_outcome(sayso):
    asked = sayso.ask("Deploy?", confirm=True)
    stale = sayso.run(sayso.relay.peek(None, asked["wake_id"])).wake
    sayso.answer(asked, "reject")
    cancelled = lifecycle.cancel(stale, None, 0).wake
    with pytest.raises(Exception, match=r"(?i)not.null"):
        sayso.run(sayso.relay.store.write(lambda tx: wakes.save(tx, stale, cancelled)))
    assert sayso.get(asked)["decision"] == "reject"
