"""What holds for every command."""

import random

import pytest

from tests.support.examples import examples
from tests.support.guard import target_of
from tests.support.project import check_fits_a_card
from tests.unit.guard.corpus import SOME_PROJECT, garbled


@pytest.mark.parametrize("local", [True, False])
@pytest.mark.parametrize("powershell", [True, False])
def test_any_text_gets_a_target(local, powershell):
    rng = random.Random(f"{local} {powershell}")
    for _ in range(examples(150)):
        check_fits_a_card(target_of(garbled(rng), SOME_PROJECT, local=local, powershell=powershell))


@pytest.mark.parametrize(
    "command", ["rm -rf /srv/data", "psql -h db -d shop -c 'DROP TABLE a'", "fly deploy -a shop"]
)
def test_the_text_alone_can_say_it_all(shop, command):
    assert shop.target(command, local=False).resolved


@pytest.mark.parametrize(
    "command",
    [
        *("terraform destroy", "make destroy"),
        *("dropdb shop", "docker volume prune", "aws s3 rb s3://a --profile b", 'rm -rf "${DIR:-/srv}"'),
    ],
)
def test_without_sight_of_the_machine_its_settings_are_unresolved(shop, command):
    assert str(shop.root) not in str(shop.cannot_tell(command, local=False)).replace(
        f"Folder: {shop.root}", ""
    )


@pytest.mark.parametrize(
    "command",
    [
        *("acmectl clusters destroy main", "stripe refunds create", "aws s3 rb s3://a", 'rm -rf "$DIR"/'),
        *("echo 'unclosed; rm -rf /srv", "$(" * 5_000, "rm -rf /srv/a; " * 101, "chroot /mnt rm -rf /srv"),
        "python -c \"import psycopg; psycopg.connect(url).execute('DROP TABLE a')\"",
    ],
    ids=range(9),
)
def test_what_is_not_understood_is_unresolved(shop, command):
    shop.cannot_tell(command)


def test_powershell_is_followed(shop):
    target = shop.target("$env:TF_WORKSPACE = 'live'; terraform destroy", powershell=True)
    assert "Workspace: live" in target.lines


@pytest.mark.parametrize("secret", ["swordfish", "sw/rd@f?sh", "Xk29Qp1LmN8zR4tV7wYb"])
@pytest.mark.parametrize(
    ("command", "value"),
    [
        ('psql "$X" -c "DROP TABLE a"', "postgres://app:{}@db/shop"),
        ('psql "$X" -c "DROP TABLE a"', "postgres://db:5432/shop?password={}"),
        ('psql "$X" -c "DROP TABLE a"', "host=db password={}"),
        ('mysql -p"$X" -e "DROP TABLE a"', "{}"),
        ('redis-cli -a "$X" flushall', "{}"),
        ('curl -X DELETE -u "ann:$X" https://acme.io/a', "{}"),
        ('curl -X DELETE -H "X-Mine: $X" https://acme.io/a', "{}"),
        ('vault token revoke "$X"', "{}"),
        ('flyway -url="$X" clean', "jdbc:sqlserver://db:1433;password={}"),
        ("psql -f fix.sql", "UPDATE users SET pw_secret = '{}' WHERE id = 7"),
        ("psql -f fix.sql", "ALTER USER app IDENTIFIED BY '{}'"),
    ],
)
def test_no_credential_is_shown(shop, monkeypatch, command, value, secret):
    monkeypatch.setenv("X", value.format(secret))
    shop.put("fix.sql", value.format(secret))
    shown = str(shop.target(command).lines)
    assert [secret[at : at + 4] for at in range(len(secret) - 3) if secret[at : at + 4] in shown] == []
