"""The promises, checked after a run. Each check yields a sentence for whatever is broken."""

import re
from contextlib import suppress
from functools import partial

import jwt

from tests.support.harness import ok
from tests.support.waiting import eventually
from tests.system.operations.faults.workload import Outcome

_CHOSEN = re.compile(r"“(\w+-(\d+))” chosen")
_QUESTION = re.compile(r"Question (\d+)\?")
_CLOSED = {"cancelled": "withdrew", "timeout_rejected": "Timed out"}


def wake(record, status, stored, keys):
    if status == 404:
        yield f"{record.wake_id} was acknowledged and is lost"
        return
    outcome = Outcome.of(stored)
    if record.told != {outcome}:
        yield f"{record.wake_id} ended as {outcome}, but people and waiters were told {record.told}"
    if record.accepted not in ([], [outcome[:3]]):
        yield f"{record.wake_id} ended as {outcome[:3]}, but {record.accepted} were acknowledged"
    if record.missed:
        yield f"a waiter for {record.wake_id} was not woken by its end"
    key = keys[jwt.get_unverified_header(outcome.receipt)["kid"]]
    claims = jwt.decode(outcome.receipt, key, ["EdDSA"])
    if (claims["sub"], claims["status"], claims["decision"]) != (record.wake_id, *outcome[:2]):
        yield f"the receipt of {record.wake_id} says {claims}"


def public_keys(site):
    return jwt.PyJWKSet.from_dict(ok(site.replicas[0].nobody.get("/.well-known/jwks.json")))


def store(site, asked):
    for what, (statement, expected) in {
        "wakes": ("SELECT count(*) FROM wakes", asked),
        "open wakes": ("SELECT count(*) FROM wakes WHERE decided_at IS NULL", 0),
        "wakes counted as open": ("SELECT sum(open_wakes) FROM workspaces", 0),
    }.items():
        if (found := site.rows(statement)[0][0]) != expected:
            yield f"the store has {found} {what}, not {expected}"


def logs(site):
    for replica in site.replicas:
        for line in replica.log.splitlines():
            if "Traceback" in line or '"level": "error"' in line:
                yield f"a server logged {line}"


def chats(site, outcomes, tally, timeout):
    """A stray is a card that a platform took just before its sender died, so that its id was never stored.

    It must close when it is tapped, and every other card by itself.
    """
    if not _in_time(lambda: not site.rows("SELECT id FROM deliveries WHERE due_at IS NOT NULL"), timeout):
        yield "the outbox did not drain"
    known = set(site.rows("SELECT channel, message_id FROM messages JOIN deliveries ON id = delivery_id"))
    for name, platform in site.platforms.items():
        for card in [each for each in platform.messages if each.buttons]:
            if (name, card.id) in known:
                yield f"{name} card {card.id} still has its buttons"
            else:
                tally[f"strays on {name}"] += 1
                _in_time(partial(_closes_when_tapped, platform, card), timeout)
        for card in platform.messages:
            if (asked := _QUESTION.search(card.text)) and "waiting" not in card.text:  # not a reminder
                tally["cards"] += 1
                outcome = outcomes[int(asked[1])]
                if _CLOSED.get(outcome.status, f"“{outcome.decision}” chosen") not in card.text:
                    yield f"{name} card {card.id} does not show {outcome[:2]}: {card.text!r}"
        for label, number in _CHOSEN.findall("\n".join(platform.feedback)):
            tally["taps confirmed"] += 1
            if outcomes[int(number)].decision != label:
                yield f"a person on {name} was told that {label} was chosen"


def _closes_when_tapped(platform, card):
    for data in list(card.buttons.values())[:1]:
        platform.press(card, data, platform.owner)
    return _in_time(lambda: not card.buttons, 10)


def _in_time(check, timeout):
    with suppress(AssertionError):
        return eventually(check, timeout)
