"""Files that are run, and paths that are acted on."""

import os

import pytest

from tests.support.guard import judge_command

RUNS_FIX = [
    "psql -f fix.sql",
    "psql --file=fix.sql",
    "psql -1f fix.sql",
    "psql < fix.sql",
    "cat fix.sql | psql",
    "psql -c '\\i fix.sql'",
    "psql -f all.sql",
    'for f in fi*.sql; do psql -f "$f"; done',
    "mysql shop -e 'source fix.sql'",
    "sqlite3 app.db '.read fix.sql'",
    "sqlcmd -S db -i fix.sql",
]


@pytest.mark.parametrize("command", RUNS_FIX)
def test_a_script_is_judged_shown_and_bound_by_its_content(shop, command):
    shop.put("all.sql", "SELECT 1;\n\\ir fix.sql\n")
    shop.put("fix.sql", "SELECT 1;\n")
    assert judge_command(command, str(shop.root)) is None
    shop.put("fix.sql", "-- tidy\n\\timing\nDELETE FROM orders -- old ones\n  WHERE id = 7;\n")
    narrow = shop.shows(command, "fix.sql, line 3: DELETE FROM orders WHERE id = 7")
    os.utime(shop.root / "fix.sql", (0, 0))
    assert shop.shows(command) == narrow
    shop.put("fix.sql", "-- tidy\n\\timing\nDELETE FROM orders;\n")
    assert shop.shows(command, "fix.sql, line 3: DELETE FROM orders") != narrow


@pytest.mark.parametrize(
    ("command", "file", "text", "encoding"),
    [
        ("psql -f 'my fix.sql'", "my fix.sql", "DROP TABLE orders", "utf-8"),
        ("psql -f fix", "fix", "DROP TABLE orders", "utf-8-sig"),
        ("sqlcmd -S db -i FIX.SQL", "FIX.SQL", "DROP TABLE orders", "utf-16"),
        ("mongosh shop fix.js", "fix.js", "db.orders.deleteMany({})", "utf-8"),
        ("mongosh --eval 'load(\"fix.js\")'", "fix.js", "db.orders.drop()", "utf-8"),
        ("redis-cli < fix.txt", "fix.txt", "FLUSHALL", "utf-8"),
        ("redis-cli --eval fix.lua", "fix.lua", "redis.call('del', KEYS[1])", "utf-8"),
    ],
)
def test_any_script_shows_its_dangerous_line(shop, command, file, text, encoding):
    (shop.root / file).write_text(f"\r\n{text}\r\n", encoding=encoding)
    shop.shows(command, f"{file}, line 2: {text}")


@pytest.mark.parametrize("command", ["psql -f big.sql", "psql < big.sql"])
def test_the_end_of_a_long_script_is_read_and_a_longer_one_asks(shop, command):
    filler = f"-- {'x' * 990}\nSELECT 1;\n"
    shop.put("big.sql", filler * 500 + "DROP TABLE orders;")
    shop.shows(command, "big.sql, line 1001: DROP TABLE orders")
    shop.put("big.sql", filler * 2_500)
    assert "too long" in judge_command(command, str(shop.root)).reason
    shop.cannot_tell(command)


def test_a_script_that_the_command_line_writes_is_read_as_written(shop):
    shop.put("fix.sql", "DELETE FROM orders WHERE id = 7;")
    shop.shows("echo 'TRUNCATE users' > fix.sql && psql -f fix.sql", "fix.sql, line 1: TRUNCATE users")


@pytest.mark.parametrize(
    "before",
    ["sed -i 's/WHERE.*//' fix.sql", "cp other.sql fix.sql", "git pull", "echo 'DROP TABLE a' >> fix.sql"],
)
def test_a_script_that_the_command_line_changes_is_unresolved(shop, before):
    shop.put("fix.sql", "DELETE FROM orders WHERE id = 7;")
    shop.cannot_tell(f"{before} && psql -f fix.sql")


@pytest.mark.parametrize("text", ["\\c live\nDROP TABLE a;", "DROP TABLE a;\n\\i missing.sql"])
def test_a_script_that_reconnects_or_includes_a_missing_file_is_unresolved(shop, text):
    shop.put("fix.sql", text)
    shop.cannot_tell("psql -f fix.sql")


@pytest.mark.parametrize(
    "command",
    ["rm -rf ~/now/", "rm -rf ~/now/*", "cd ~/now && rm -rf data", "rm -rf ~/no*/data", "shred ~/now"],
)
def test_a_path_is_bound_to_where_its_links_lead(shop, home, command):
    identities = set()
    for name in ("blue", "green"):
        shop.put(f"~/{name}/data/file", "")
        (home / "now").unlink(missing_ok=True)
        (home / "now").symlink_to(home / name)
        identities.add(shop.shows(command))
        assert f"leads to {home / name}" in str(shop.target(command).lines)
    assert len(identities) == 2
    shop.cannot_tell(f"ln -sfn /srv ~/now && {command.replace('no*', 'now')}")


@pytest.mark.parametrize(
    ("command", "file", "text"),
    [
        ("make destroy", "Makefile", "destroy:\n\trm -rf /srv/{}\n"),
        ("make -C infra destroy", "infra/Makefile", "destroy:\n\tacmectl down {}\n"),
        ("./scripts/deploy.sh production", "scripts/deploy.sh", "cp -r dist /srv/{}\n"),
        ("bash nuke.sh", "nuke.sh", "rm -rf /srv/{}\n"),
        ("npm run db:drop", "package.json", '{{"scripts": {{"db:drop": "rm /srv/{}"}}}}'),
        ("make -f outer.mk destroy", "inner.sh", "rm -rf /srv/{}\n"),
    ],
)
def test_a_task_is_bound_to_the_files_that_define_it(shop, command, file, text):
    shop.put("outer.mk", "destroy:\n\t./inner.sh\n")
    shop.put(file, text.format("blue"))
    first = shop.shows(command)
    shop.put(file, text.format("green"))
    assert shop.shows(command) != first


def test_a_tasks_dangerous_line_is_shown_with_its_own_target(shop):
    shop.put("Makefile", "plan:\n\tterraform plan\ndestroy:\n\tterraform \\\n\t  destroy\n")
    shop.shows("make destroy", "Makefile, line 4: terraform destroy", "Workspace: default")


def test_a_task_whose_tools_find_their_own_target_is_unresolved(shop):
    shop.put("Makefile", "destroy:\n\tpython teardown.py\n")
    shop.cannot_tell("make destroy")
