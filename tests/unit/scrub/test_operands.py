"""A command keeps what it acts on, and loses its secrets. These texts are only scrubbed, never run.

targets.txt holds model-labelled commands, one a line, that hold no secret but use a word for one.
"""

import json
import random
import re
from pathlib import Path

import pytest

from sayso.guard import rules
from sayso.guard.rule import lines
from sayso.scrub import scrub
from tests.support import outside
from tests.unit.guard.corpus import DANGEROUS, LABELLED
from tests.unit.scrub.corpus import fillings, leaked

WITH_A_SECRET = {
    "npm publish --tag next --otp 123456",
    "sqlplus scott/tiger <<< 'drop table emp purge;'",
}


def touched(commands):
    return {command for command in commands if scrub(command) != command}


def test_a_target_that_is_named_like_a_secret_stays():
    assert touched(lines((Path(__file__).parent / "targets.txt").read_text(encoding="utf-8"))) == set()


def test_the_guards_cases_lose_nothing_but_their_secrets():
    examples = [line for rule in rules.everything() for line in lines(f"{rule.asks}\n{rule.passes}")]
    assert touched([text for _, text in LABELLED] + examples) == WITH_A_SECRET


def test_recorded_commands_lose_nothing():
    recorded = outside.shared("data/everyday-commands.jsonl").read_text(encoding="utf-8").splitlines()
    assert touched(json.loads(line)["command"] for line in recorded) == set()


@pytest.mark.parametrize("name", ["auth", "secret", "token-store", "password-db"])
def test_a_dangerous_command_is_unchanged_whatever_its_target_is_called(name):
    names = re.compile(r"\b(?:shop|acme|api|app|web|orders|users|main|remote|data|db)\b")
    assert touched(names.sub(name, text) for text in DANGEROUS if text not in WITH_A_SECRET) == set()


@pytest.mark.parametrize(
    "ending",
    [
        " --token {}",
        " --password={}",
        " --db-password '{}'",
        " -H 'Authorization: Bearer {}'",
        " -e DB_PASSWORD={}",
        " postgres://app:{}@db/shop",
        " failed, and the password is {}",
        "  # password: {}",
    ],
)
def test_a_secret_in_or_after_a_deleting_command_still_goes(ending):
    commands = [
        "kubectl delete secret db",
        "rclone purge secret:old",
        "git push -f origin main",
        "dropdb shop",
    ]
    for secret in fillings(random.Random(3), "‹P›"):
        assert [text for text in commands if leaked(secret, scrub(text + ending.format(secret)))] == []


@pytest.mark.parametrize(
    "template",
    [
        "Should I delete the password {} from git?",
        "git still has it so remove password {}",
        "docker password:{}",
        "mysql -u root --password {} shop",
        "sqlplus app/{}@orders",
        "rclone purge :sftp,host=nas,pass={}:backups",
    ],
)
def test_only_the_secret_goes_where_a_target_might_have_stood(template):
    for secret in ("Walnutharbor42", "Xk29Qp1LmN8zR4tV7wYb"):
        assert re.sub(r"\[redacted:[a-z-]+\]", "{}", scrub(template.format(secret))) == template
