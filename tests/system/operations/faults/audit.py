"""The promises, checked after a run. Each check yields a sentence for whatever is broken."""

import hashlib
import json
import re
from collections import Counter
from contextlib import suppress
from functools import partial

import jwt
from jwt.utils import base64url_decode

from sayso.core.ids import is_wake_id
from tests.support.harness import ok
from tests.support.waiting import eventually
from tests.system.operations.faults.workload import Outcome

_CHOSEN = re.compile(r"“(\w+-(\d+))” chosen")
_QUESTION = re.compile(r"Question (\d+)\?")
_NOTICE = re.compile(r"Notice (\d+)\.")
_NOT_A_CARD = re.compile("⏰|📥")  # a reminder or a bundle
_BUNDLED = re.compile(r"([\d,]+) (?:more )?notices?\b")
_STATES = {"working": "Working", "idle": "Idle", "failed": "Failed", "ended": "Ended"}
_CLOSED = {
    "cancelled": "withdrew|Withdrawn, as its conversation was told to stop",
    "timeout_rejected": "Timed out",
}


def wake(record, status, stored, keys):
    if status == 404:
        yield f"{record.wake_id} was acknowledged and is lost"
        return
    outcome = Outcome.of(stored)
    if record.told != {outcome}:
        yield f"{record.wake_id} ended as {outcome}, but people and waiters were told {record.told}"
    if record.accepted not in ([], [outcome.unsigned]):
        yield f"{record.wake_id} ended as {outcome.unsigned}, but {record.accepted} were acknowledged"
    if stored["request"]["question"] != record.text:
        yield f"{record.wake_id} says {stored['request']['question']!r}, not {record.text!r}"
    if record.missed:
        yield f"a waiter for {record.wake_id} was not woken by its end"
    claims = _verified(outcome.receipt, keys)
    if (claims["sub"], claims["status"], claims["decision"]) != (record.wake_id, *outcome[:2]):
        yield f"the receipt of {record.wake_id} says {claims}"
    if outcome.values and claims["values_sha256"] != _digest(json.loads(outcome.values)):
        yield f"the receipt of {record.wake_id} is not for {outcome.values}"


def _verified(receipt, keys):
    """Its claims. PyJWT takes several times as long to read a receipt as to check its signature."""
    header, claims, signature = map(base64url_decode, receipt.split("."))
    header = json.loads(header)
    assert header["alg"] == "EdDSA", header
    keys[header["kid"]].key.verify(signature, receipt.rpartition(".")[0].encode())
    return json.loads(claims)


def _digest(values):
    """This is RFC 8785's form, for values without fractions or unusual keys."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def conversation(record, outcome, status, stored):
    name = record.conversation
    if status == 404:
        yield f"{name} was acknowledged and is lost"
        return
    latest = stored["state"], stored["last_message"], stored["open_wakes"]
    if latest != (record.states[-1], record.last_message, []):
        yield f"{name} stands at {latest}, but reported {record.states}"
    lines = [line["text"] for line in stored["timeline"]]
    if [line for line in lines if line in _STATES.values()] != [_STATES[each] for each in record.states]:
        yield f"{name} reported {record.states}, but its timeline is {lines}"
    if [line["wake_id"] for line in stored["timeline"] if line["wake_id"]] != [record.wake_id]:
        yield f"the timeline of {name} lacks its one stall: {lines}"
    if outcome.reply and not any(outcome.reply in line for line in lines):
        yield f"the timeline of {name} lacks its reply: {lines}"
    if not record.stopped == record.told_to_stop == any("told it to stop" in line for line in lines):
        yield f"{name} was stopped: {record.stopped}, but its hook heard {record.told_to_stop}: {lines}"


def public_keys(site):
    return jwt.PyJWKSet.from_dict(ok(site.replicas[0].nobody.get("/.well-known/jwks.json")))


def store(site, asked):
    for what, (statement, expected) in {
        "wakes": ("SELECT count(*) FROM wakes", asked),
        "open wakes": ("SELECT count(*) FROM wakes WHERE decided_at IS NULL", 0),
    }.items():
        if (found := site.rows(statement)[0][0]) != expected:
            yield f"the store has {found} {what}, not {expected}"


def logs(site):
    for replica in site.replicas:
        for line in replica.log.splitlines():
            if "Traceback" in line or '"level": "error"' in line:
                yield f"a server logged {line}"


def chats(site, records, outcomes, tally, timeout):
    if not _in_time(lambda: not site.rows("SELECT id FROM deliveries WHERE due_at IS NOT NULL"), timeout):
        yield "the outbox did not drain"
    for name, platform in site.platforms.items():
        yield from _open_cards(site, platform, tally, timeout)
        yield from _cards(platform, outcomes, tally)
        yield from _notices(site, platform, records, tally)
        for label, number in _CHOSEN.findall("\n".join(platform.feedback)):
            tally["taps confirmed"] += 1
            if outcomes[int(number)].decision != label:
                yield f"a person on {name} was told that {label} was chosen"


def _open_cards(site, platform, tally, timeout):
    """Only on Telegram may a card whose send was never recorded stay open, and only until it is tapped."""
    name = platform.name
    known = set(site.rows("SELECT channel, message_id FROM messages JOIN deliveries ON id = delivery_id"))
    tally[f"cards left open until tapped, on {name}"] += 0
    for card in platform.messages:
        if not any(is_wake_id(data.partition(":")[0]) for data in card.buttons.values()):
            continue
        if name != "telegram" or (name, card.id) in known:
            yield f"{name} card {card.id} still has its buttons"
        else:
            tally[f"cards left open until tapped, on {name}"] += 1
            _in_time(partial(_closes_when_tapped, platform, card), timeout)


def _cards(platform, outcomes, tally):
    numbers = []
    for card in platform.messages:
        if (asked := _QUESTION.search(card.text)) and not _NOT_A_CARD.match(card.text):
            numbers.append(asked[1])
            outcome = outcomes[int(asked[1])]
            if not re.search(_words_for(outcome), card.text):
                yield f"{platform.name} card {card.id} does not show {outcome.unsigned}: {card.text!r}"
    tally[f"cards on {platform.name}"] = len(numbers)
    tally[f"cards sent twice, on {platform.name}"] = len(numbers) - len(set(numbers))


def _words_for(outcome):
    answered = {"submit": "Filled in by", "reply": f"Reply from .*“{outcome.reply}”"}
    return _CLOSED.get(outcome.status) or answered.get(outcome.decision) or f"“{outcome.decision}” chosen"


def _notices(site, platform, records, tally):
    """A notice has a message of its own, unless flood control has counted it in a bundle."""
    name, texts = platform.name, [each.text for each in platform.messages]
    own = (text for text in texts if not _NOT_A_CARD.match(text))
    shown = Counter(int(found[1]) for text in own if (found := _NOTICE.search(text)))
    bundled = set(site.rows(f"SELECT wake_id FROM deliveries WHERE held AND channel = '{name}'"))
    counted = 0
    for record in records:
        if record.kind != "notice" or record.chat not in (name, "everywhere"):
            continue
        if (record.wake_id,) in bundled:
            counted += 1
        elif record.number not in shown:
            yield f"notice {record.wake_id} was not shown on {name}"
    if counted and not _in_time(lambda: _notices_in_bundles(platform) >= counted, 60):
        yield f"{name}'s bundles count {_notices_in_bundles(platform)} notices, not {counted}"
    tally["notices shown in a chat"] += len(shown)
    tally["notices counted in a bundle"] += counted
    tally[f"notices sent twice, on {name}"] = shown.total() - len(shown)


def _notices_in_bundles(platform):
    counts = (_BUNDLED.search(each.text) for each in platform.messages)
    return sum(int(found[1].replace(",", "")) for found in counts if found)


def _closes_when_tapped(platform, card):
    for data in list(card.buttons.values())[:1]:
        platform.press(card, data, platform.owner)
    return _in_time(lambda: not card.buttons, 10)


def _in_time(check, timeout):
    with suppress(AssertionError):
        return eventually(check, timeout, pause=0.25)
