"""Cards of every size and shape that the limits allow, for testing a layout without a server."""

from functools import cache

from hypothesis import strategies as st

from sayso.core import limits
from sayso.core.card import card
from sayso.core.conversation import Conversation
from sayso.core.ids import new_id
from sayso.core.policy import Terms
from sayso.core.request import CONFIRM_OPTIONS, OPTIONS_WITH_RULE, Command, Option, Request
from sayso.core.wake import Actor, Comment, Outcome, Status, Vote, Wake

NOW = 1_800_000_000
_BITS = [
    "a",
    "word ",
    "😀",
    "\n",
    "@admin ",
    "/start ",
    "*b* ",
    "_i_ ",
    "~s~ ",
    "`",
    "```",
    "\u202e",
    "📝 Add note",
]


def _repeated(bits, length):
    pattern = "".join(bits)
    return ("x" + pattern * (length // len(pattern) + 1))[:length]


@cache
def texts(most):
    lengths = [min(most, length) for length in (10, 25, 200, 550, 2_300, 3_300, 3_990, 9_000, most)]
    return st.builds(
        _repeated, st.lists(st.sampled_from(_BITS), min_size=1, max_size=4), st.sampled_from(lengths)
    )


@cache
def maybe(most):
    return st.none() | texts(most)


@st.composite
def any_card(draw):
    commands = st.builds(Command, texts(limits.COMMAND), maybe(limits.TAG), maybe(limits.QUESTION))
    command = draw(st.none() | commands)
    rule = draw(maybe(limits.SUMMARY)) if command else None
    options = OPTIONS_WITH_RULE if rule else CONFIRM_OPTIONS
    if command is None:
        pairs = draw(st.lists(st.tuples(texts(limits.LABEL), maybe(limits.SUMMARY)), min_size=1, max_size=10))
        advised = draw(st.integers(0, 20))
        options = tuple(Option(str(at), *pair, at == advised) for at, pair in enumerate(pairs))
    request = Request(
        draw(texts(limits.QUESTION)),
        options=options,
        confirm=command is not None,
        secret=draw(st.booleans()),
        domain=draw(maybe(limits.TAG)),
        context_summary=draw(maybe(limits.CONTEXT)),
        diff_snippet=draw(maybe(limits.DIFF)),
        command=command,
        conversation=draw(st.none() | st.builds(Conversation, *[texts(limits.NAME)] * 5)),
        rule=rule,
    )
    person, words = Actor("human", draw(texts(limits.NAME)), "web", "pe_1"), draw(texts(limits.NOTE))
    busy = {
        "terms": Terms(quorum=11),
        "votes": tuple(Vote(person, option.id) for option in options),
        "comments": (Comment(person, words),) * 3,
    }
    ended = {"status": Status.RESOLVED, "outcome": Outcome(NOW, person, "reply", words, words)}
    state = {"terms": Terms()} | draw(st.sampled_from([{}, busy, ended]))
    agent = draw(texts(limits.TAG))
    wake = Wake(
        new_id("wk", NOW), "ws", "tk", agent, "digest", request, created_at=NOW, expires_at=NOW + 600, **state
    )
    return card(wake, NOW, f"https://sayso.example/w/{wake.id}")
