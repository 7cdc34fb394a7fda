"""Each way in which a wake ends is classified once, and worded for everyone who hears of it."""

import pytest

from sayso.cli.outcome import outcome
from sayso.core import lifecycle, limits, timers
from sayso.core.ask import Ask
from sayso.core.card import card
from sayso.core.endings import Ending, ending_of
from sayso.core.policy import Terms
from sayso.core.report import report
from sayso.core.submission import Edit, FilledForm
from sayso.core.wake import POLICY, Actor, Vote, Wake

PERSON = Actor("human", "{name}", "chat", "pe_1")  # braces in a name stay text
TITLES = {"chat": "ChatApp"}
RECOMMENDING = {"options": [{"id": "Wait", "recommended": True}, "Ship"]}
AT_A_KEYBOARD = {"confirm": True, "conversation": {"id": "c1"}, "stall": {"kind": "prompt", "keyboard": True}}


def asked(granted_by=None, terms=None, **fields):
    request = Ask(question="Go on?", **fields).to_request(str)
    wake = Wake("wk", "ws", "tok", "agent", "digest", request, Terms(**terms or {}), 0, limits.DAY)
    return lifecycle.begin(wake, granted_by).wake


def chosen(option_id, **fields):
    return lifecycle.choose(asked(**fields), Vote(PERSON, option_id), 1).wake


def submitted(given, **fields):
    return lifecycle.submit(asked(**fields), PERSON, given, None, 1, str).wake


def timed_out(on_timeout):
    paused_or_ended = timers.tick(asked(terms={"on_timeout": on_timeout}, **RECOMMENDING), limits.DAY).wake
    return timers.tick(paused_or_ended, limits.DAY + limits.PAUSED_LIFE).wake


# The wake, its card's line, the terminal's line, and a part of what the agent is told.
CASES = {
    Ending.APPROVED: (
        chosen("approve", confirm=True),
        "✅ Approved by {name} on ChatApp",
        "Approved by {name} on ChatApp",
        "It was approved: go ahead",
    ),
    Ending.EDITED: (
        submitted(Edit({"n": 1}), tool={"name": "add", "arguments": {"n": 2}, "editable": ["n"]}),
        "✏️ Approved with changes by {name} on ChatApp",
        "Approved with changes by {name} on ChatApp",
        "the original is not approved",
    ),
    Ending.RULE_ALLOWED: (
        chosen("allow_rule", confirm=True, rule="Bash(make:*)"),
        "✅ Approved by {name} on ChatApp, and allowed for the conversation",
        "Approved by {name} on ChatApp, and allowed for the conversation",
        "and so was the rule",
    ),
    Ending.AT_THE_KEYBOARD: (
        lifecycle.cancel(asked(**AT_A_KEYBOARD), None, 1).wake,
        "⌨️ Taken over at the keyboard",
        "Taken over at the keyboard",
        "do not go ahead",
    ),
    Ending.MOVED_ON: (
        lifecycle.cancel(
            asked(conversation={"id": "c1"}, stall={"kind": "turn", "keyboard": True}), None, 1
        ).wake,
        "☑️ It no longer waits for a reply from here",
        "It no longer waits for a reply from here",
        "do not go ahead",
    ),
    Ending.LEFT_TO_THE_KEYBOARD: (
        timers.tick(asked(**AT_A_KEYBOARD), limits.DAY).wake,
        "⌛ Nobody answered here, so it is left to the keyboard",
        "Nobody answered here, so it is left to the keyboard",
        "do not go ahead",
    ),
    Ending.SUBMITTED: (
        submitted(FilledForm({"n": 1}), form={"properties": {"n": {"type": "integer"}}}),
        "✅ Filled in by {name} on ChatApp",
        "Filled in by {name} on ChatApp",
        "act on values",
    ),
    Ending.NOTIFIED: (
        asked(notice=True),
        "📣 A notice, with nothing to answer",
        "A notice, with nothing to answer",
        "do not wait",
    ),
    Ending.GRANTED: (
        asked(PERSON, command={"text": "make clean"}),
        "✅ Approved under a grant from {name}",
        "Approved by a grant from {name}",
        "It was approved: go ahead",
    ),
    Ending.REJECTED: (
        chosen("reject", confirm=True),
        "❌ Rejected by {name} on ChatApp",
        "Rejected by {name} on ChatApp",
        "do not go ahead",
    ),
    Ending.CHOSEN: (
        chosen("skip"),
        "❌ “Skip” chosen by {name} on ChatApp",
        "“Skip” chosen by {name} on ChatApp",
        "act on that choice",
    ),
    Ending.REPLIED: (
        lifecycle.reply(asked(), PERSON, "{who}", None, 1).wake,
        "💬 Reply from {name} on ChatApp: “{who}”",
        "Reply “{who}” typed by {name} on ChatApp",
        "read the answer and act",
    ),
    Ending.REPLIED_TO_CONFIRMATION: (
        lifecycle.reply(asked(confirm=True), PERSON, "yes", None, 1).wake,
        "💬 Reply (not an approval) from {name} on ChatApp: “yes”",
        "Reply “yes” (not an approval) typed by {name} on ChatApp",
        "not an approval: do not go ahead",
    ),
    Ending.REPLIED_IN_SECRET: (
        lifecycle.reply_in_secret(asked(secret=True), PERSON, "sealed", None, 1).wake,
        "🔑 Secret answer given by {name} on ChatApp",
        "Secret answer given by {name} on ChatApp",
        "given only to the token that asked",
    ),
    Ending.BELOW_THRESHOLD: (
        asked(terms={"threshold": "high"}, **RECOMMENDING),
        "✅ “Wait” was chosen without asking: it is below the threshold",
        "“Wait” chosen by policy",
        "took your recommendation",
    ),
    Ending.TIMED_OUT: (
        timed_out("reject"),
        "⌛ Timed out and rejected: nobody answered",
        "Nobody answered in time",
        "counts as a no",
    ),
    Ending.TIMED_OUT_UNHEARD: (
        timers.tick(asked(), limits.DAY, reach="nobody").wake,
        "⌛ Timed out and rejected: nobody was rung",
        "Nobody answered in time, and nobody was rung",
        "counts as a no",
    ),
    Ending.TIMED_OUT_TO_RECOMMENDED: (
        timed_out("recommended"),
        "⌛ Timed out: the recommended “Wait” was chosen",
        "Nobody answered in time, so policy took “Wait”",
        "took your recommendation",
    ),
    Ending.PAUSED_TOO_LONG: (
        timed_out("pause"),
        "🚫 Cancelled after 30 days without an answer",
        "Cancelled after 30 days without an answer",
        "do not go ahead",
    ),
    Ending.DISMISSED: (
        lifecycle.cancel(asked(), PERSON, 1).wake,
        "🚫 Dismissed by {name} on ChatApp",
        "Dismissed by {name} on ChatApp",
        "do not go ahead",
    ),
    Ending.WITHDRAWN_BY_AGENT: (
        lifecycle.cancel(asked(), None, 1).wake,
        "🚫 The agent withdrew the question",
        "Withdrawn by the agent",
        "do not go ahead",
    ),
    Ending.WITHDRAWN_BY_SAYSO: (
        lifecycle.cancel(asked(), POLICY, 1, "token_revoked").wake,
        "🚫 Withdrawn, as its token was revoked",
        "Withdrawn, as its token was revoked",
        "was revoked: do not go ahead",
    ),
}


@pytest.mark.parametrize("ending", Ending)
def test_an_ending_is_the_same_on_the_card_in_the_terminal_and_for_the_agent(ending):
    wake, on_the_card, in_the_terminal, advice = CASES[ending]
    reported = report(wake, [], "https://sayso.example.com/wakes/wk")
    assert ending_of(wake) is reported.ending is ending
    assert card(wake, 1, titles=TITLES).outcome == on_the_card
    assert outcome(reported, TITLES) == in_the_terminal
    assert advice in reported.next


def test_reject_is_a_rejection_in_any_question():
    reported = report(chosen("reject", options=["ship", "reject"]), [], "")
    assert reported.next == "It was rejected: do not go ahead."
    assert outcome(reported) == "Rejected by {name} on Chat"
