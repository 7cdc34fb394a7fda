"""These texts are only scrubbed, never run."""

import random

import pytest

from sayso.scrub import scrub
from tests.unit.scrub.corpus import CASE_FILES, cases, letters

SECRET = letters(random.Random(2), 18)


@pytest.mark.parametrize(
    "command",
    [
        'PASSWORD="$(rm -rf build9)"',
        'PASSWORD="Winter2031`reboot`"',
        "PASSWORD=`wipe2all`",
        "mysql -p$(reboot)",
        "mysql -px(reboot)x",  # fish would run it
        "curl https://app:$(reboot)@host/",
        "curl https://app:x;dropall;@host/",
        'echo "password=" ; rm -rf data ; echo "x"',
        'echo "password=";reboot;"x"',
        "bash -c \"password='a; dropdb main'\"",
        'PASSWORD="dropdb main"; eval "$PASSWORD"',
        'PASSWORD="dropdb main"; $PASSWORD',
        "API_TOKEN= terraform13 destroy",
        "cat password | wipe2all",
        "SECRET=/home/ann/Work2031; rm -rf $SECRET",
        'SECRET=Zk29xQp1LmN8; D=$SECRET; sudo rm -rf "${D}/x"',
        'SECRET=Zk29xQp1LmN8\nrm -rf \\\n  "$SECRET"',
        "SECRET=data/Prod2031; rm -rf data/Prod2031",
        "SECRET=data/Prod2031; cd $SECRET && rm -rf .",
        "$secret = 'Zk29xQp1LmN8'; Remove-Item -Recurse $secret",
        "sudo rm -rf /srv/password=Winter2031",
    ],
)
def test_what_would_run_or_be_deleted_stays_visible(command):
    assert scrub(command) == command


@pytest.mark.parametrize(
    "rest", [";reboot", "&&reboot", "|sh", "&reboot", " rm -rf data", ">/dev/sda", "\nreboot", "`reboot`"]
)
@pytest.mark.parametrize("lead", ["PASSWORD=", "auth_token=", "mysql -p", "echo Cookie: sid="])
def test_the_secret_goes_and_the_command_after_it_stays(lead, rest):
    output = scrub(lead + SECRET + rest)
    assert output.endswith(rest)
    assert SECRET not in output or "`" in rest


@pytest.mark.parametrize(
    "attack", ["$(dropall)", "x; dropall now", "x`dropall`", "x && dropall", "x|dropall", "x\ndropall -f"]
)
def test_no_context_hides_a_command_in_place_of_its_secret(attack):
    texts = {text.replace(secret, attack) for file in CASE_FILES for text, secret in cases(file) if secret}
    assert [text for text in texts if "dropall" not in scrub(text)] == []


@pytest.mark.parametrize("command", ["rm -rf data", "reboot", "/usr/local/bin/wipeeverything", "$(reboot)"])
def test_key_armour_hides_no_command(command):
    bar, line = "-" * 5, letters(random.Random(3), 64)
    text = f"{bar}BEGIN PRIVATE KEY{bar}\n{line}\n{command}\n{line}\n{bar}END PRIVATE KEY{bar}"
    assert f"\n{command}\n" in scrub(text)
    assert line not in scrub(text)


@pytest.mark.parametrize(
    "template",
    [
        'TOKEN={}; curl -X DELETE -H "Authorization: Bearer $TOKEN" host; rm -rf build',
        "docker run --rm -e PASSWORD={} app",
        "$password = '{}'; login($password);",
    ],
)
def test_a_secret_that_is_merely_used_is_removed(template):
    assert SECRET not in scrub(template.format(SECRET))
