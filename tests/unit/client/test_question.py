import hashlib
import hmac
import json

import pytest

from sayso import BadAsk
from sayso.client.question import keyed_digest, prepare
from tests.support.commands import github_token


def everywhere(secret):
    return {
        "agent_name": secret,
        "domain": secret,
        "context_summary": secret,
        "diff_snippet": f"+{secret}",
        "options": [f"use {secret}", {"id": "b", "label": secret, "summary": secret}],
    }


@pytest.mark.parametrize(
    "more", [{}, {"confirm": True}, {"command": dict.fromkeys(["text", "cwd", "reason"], github_token())}]
)
def test_no_secret_is_in_what_is_sent(more):
    secret = github_token()
    sent = json.dumps(prepare(f"Use {secret}?", everywhere(secret) | more, "token").body)
    assert secret not in sent
    assert "[redacted:" in sent


def test_asks_that_differ_only_in_a_secret_differ_in_their_action():
    first, again, other = (prepare(f"Use {github_token(letter)}?", {}, "token") for letter in "aaz")
    assert first.request == other.request
    assert first.action == again.action != other.action


def test_an_action_is_added_only_where_it_is_needed_and_missing():
    assert prepare("Deploy?", {}, "token").action is None
    assert prepare(f"Use {github_token()}?", {"action": "mine"}, "token").action == "mine"


def test_a_digest_depends_on_the_token_and_on_where_the_parts_divide():
    digests = [keyed_digest("a", "x", "y"), keyed_digest("b", "x", "y"), keyed_digest("a", "xy", "")]
    assert len({*digests, keyed_digest(None, "x", "y"), keyed_digest(None, "x", "y")}) == 5


def test_the_hash_that_the_server_stores_cannot_remake_a_digest():
    token = "t" * 100
    stored = hashlib.sha256(token.encode()).digest()
    assert keyed_digest(token, "x") != hmac.new(stored, b'["x"]', "sha256").hexdigest()


@pytest.mark.parametrize(
    ("question", "fields", "cause"),
    [
        (" ", {}, "question: must not be blank"),
        ("x" * 16_001, {}, "question: is over the limit of 16,000"),
        ("Which?", {"options": ["a", "a"]}, "ids must be unique"),
        ("Which?", {"options": "abc"}, "options"),
        ("Seen?", {"image": b"not a picture"}, "image: is not a whole PNG"),
        ("Seen?", {"image": "missing.png"}, "image: cannot be read"),
        ("When?", {"timeout_seconds": "soon"}, "timeout_seconds: must be seconds"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_question_is_refused_before_it_is_sent(question, fields, cause):
    with pytest.raises(BadAsk, match=cause):
        prepare(question, fields, "token")


def test_a_misspelt_field_is_not_ignored():
    with pytest.raises(TypeError, match="'comfirm'"):
        prepare("Deploy?", {"comfirm": True}, "token")
