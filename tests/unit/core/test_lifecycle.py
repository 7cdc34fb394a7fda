"""Whatever people, agents and time do to a wake, in whatever order, the promises hold."""

import contextlib

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from sayso.core import holding, lifecycle, limits, timers
from sayso.core.ask import Ask
from sayso.core.errors import AlreadyEnded, Forbidden, Invalid
from sayso.core.policy import Terms
from sayso.core.report import report
from sayso.core.wake import Actor, Status, Vote, Wake
from tests.support.examples import examples

STORED = TypeAdapter(Wake)
ENDINGS = {status for status in Status if not status.is_open}

people = st.sampled_from(
    [
        Actor("human", "first", "web", "pe_1"),
        Actor("human", "first", "slack", "pe_1"),
        Actor("human", "second", "web", "pe_2"),
        Actor("human", "third", "telegram", "pe_3"),
        Actor("human", "a link", "ntfy"),
    ]
)
asks = st.builds(
    Ask,
    question=st.just("Go on?"),
    severity=st.sampled_from(["low", "high"]),
    confirm=st.booleans(),
    secret=st.booleans(),
    options=st.sampled_from([["a", "b"], [{"id": "a", "recommended": True}, "b"]]),
)
terms = st.builds(
    Terms,
    threshold=st.sampled_from(["low", "medium"]),
    timeout_seconds=st.sampled_from([100, 5000]),
    on_timeout=st.sampled_from(["reject", "pause", "recommended"]),
    remind_every_seconds=st.sampled_from([0, 30]),
    quorum=st.integers(1, 3),
    ladder=st.sampled_from([[], [{"after_seconds": 10}, {"after_seconds": 60}]]),
    quiet_hours=st.sampled_from([None, {"from": "00:00", "to": "00:30"}]),
)
reaches = st.sampled_from(["reached", "no destination", "nobody", "unread"])


class Life(RuleBasedStateMachine):
    @initialize(ask=asks, terms=terms, shortened=st.booleans(), muted_until=st.sampled_from([0, 3000]))
    def begin(self, ask, terms, shortened, muted_until):
        self.muted_until = muted_until
        self.now, self.endings, self.first, self.picked = 0, [], None, {}
        self.wake = Wake(
            "wk", "ws", "tk", "a", "d", ask.to_request(str), terms, 0, terms.timeout_seconds, shortened
        )
        self.apply(lifecycle.begin(self.wake, muted_until=muted_until))

    def apply(self, change):
        assert self.wake.is_open or not (change.ring or change.remind)
        change = holding.settle(change, self.wake, [], self.now)
        self.wake = STORED.validate_json(STORED.dump_json(change.wake))
        assert self.wake == change.wake
        self.endings += [event.kind for event in change.events if event.kind in ENDINGS]

    def attempt(self, act):
        was_open = self.wake.is_open
        with contextlib.suppress(AlreadyEnded, Forbidden, Invalid):
            self.apply(act())
            assert was_open
            return True
        return False

    @rule(by=people, option=st.sampled_from(["a", "b", "approve", "reject", "reply"]))
    def choose(self, by, option):
        if self.attempt(lambda: lifecycle.choose(self.wake, Vote(by, option), self.now)):
            self.picked[by.person_id] = option

    @rule(by=people, text=st.sampled_from(["approve", "Approve", "yes", "a"]))
    def type(self, by, text):
        if self.wake.request.secret:
            self.attempt(lambda: lifecycle.reply_in_secret(self.wake, by, "sealed", None, self.now))
        else:
            self.attempt(lambda: lifecycle.reply(self.wake, by, text, None, self.now))

    @rule(by=people)
    def ack(self, by):
        deadline = self.wake.expires_at
        self.attempt(lambda: lifecycle.ack(self.wake, by, self.now))
        assert self.wake.expires_at == deadline

    @rule(by=st.none() | people)
    def cancel(self, by):
        self.attempt(lambda: lifecycle.cancel(self.wake, by, self.now))

    @rule(person=st.sampled_from(["pe_1", "pe_2"]))
    def remove(self, person):
        if self.wake.is_open:
            self.picked.pop(person, None)
        self.apply(lifecycle.drop_votes(self.wake, person))

    @rule()
    def nobody_received_it(self):
        self.apply(timers.skip_to_next_step(self.wake, self.now))

    @rule(seconds=st.sampled_from([1, 10, 31, 100, 901, 5000, limits.PAUSED_LIFE]), reach=reaches)
    def pass_time(self, seconds, reach):
        self.now += seconds
        for _ in range(3):
            self.apply(timers.tick(self.wake, self.now, reach=reach, muted_until=self.muted_until))
        assert self.wake.due_at is None or self.wake.due_at > self.now

    @invariant()
    def there_is_one_outcome_and_it_never_changes(self):
        wake = self.wake
        assert wake.is_open == wake.status.is_open
        assert self.endings == ([] if wake.is_open else [wake.status])
        if outcome := wake.outcome:
            told = (wake.status, outcome.at, outcome.by, outcome.decision, outcome.answer, outcome.approvers)
            self.first = self.first or told
            assert told == self.first

    @invariant()
    def an_open_wake_cannot_be_forgotten(self):
        assert not self.wake.is_open or self.wake.due_at is not None

    @invariant()
    def no_hush_makes_it_run_out_unheard(self):
        wake = self.wake
        if wake.status.is_a_timeout and not wake.shortened and not wake.acked_by and not wake.steps_rung:
            assert wake.outcome.at >= limits.PAUSED_LIFE or wake.terms.ladder

    @invariant()
    def only_enough_people_picking_it_approve(self):
        if report(self.wake, [], "").approved or (
            self.wake.outcome and self.wake.outcome.decision == "approve"
        ):
            assert list(self.picked.values()).count("approve") >= self.wake.terms.quorum
            assert self.wake.terms.quorum == 1 or all(each.person_id for each in self.wake.outcome.approvers)

    @invariant()
    def the_policy_never_answers_what_needs_a_person(self):
        wake = self.wake
        gate = wake.request.confirm or wake.request.secret or wake.terms.quorum > 1
        if gate and wake.outcome and wake.outcome.by and wake.outcome.by.kind == "policy":
            assert wake.status in (Status.REJECTED, Status.CANCELLED)


TestLife = Life.TestCase
TestLife.settings = settings(max_examples=examples(250), stateful_step_count=14)
