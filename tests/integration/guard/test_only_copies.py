"""Which losses pass after a snapshot, which ask, and what a snapshot has to hold."""

import os
import subprocess
import time

import pytest

from sayso.agents.calls import read_call
from tests.support.guard import verdict_on


@pytest.fixture
def busy(project):
    project.put(".gitignore", ".env\n*.sqlite3\n")
    project.put(".env.example", "KEY=\n")
    project.commit()
    project.in_use()
    project.put(".env", "KEY=mine\n")
    project.write("db.sqlite3", "output/intro.mp4", "output/notes.txt", "deploy.pem", days_ago=40)
    project.write("notes.md", "trial/a.py", "today.db", "server.log", "a.jpg", "b.jpg")
    project.write("notes.md")
    for name in ("~/.zshrc", "~/Documents/plan.txt", "~/.cache/tool/a", "~/.claude/plans/a.md", "~/run.log"):
        project.put(name, "mine\n")
    return project


def outcome(verdict, project):
    lost = sorted(os.path.relpath(path, project.root) for path in verdict.lost)
    return "ask" if verdict.finding else "snapshot" if verdict.findings else "pass", lost


def judged(command, project):
    return outcome(verdict_on(command, str(project.root)), project)


@pytest.mark.parametrize(
    ("command", "lost"),
    [
        ("git checkout -- src/app.py main.py", ["src/app.py"]),
        ("cd src && git restore --staged --worktree app.py", ["src/app.py"]),
        ("git mv src/app.py src/b.py && rm src/b.py", ["src/app.py"]),
        ("git mv -f main.py README.md", ["README.md"]),
        ("mv notes.md main.py && git checkout main.py", ["notes.md"]),
        ("sed -i 1d data/orders.csv", ["data/orders.csv"]),
        ("cp a.jpg b.jpg", ["b.jpg"]),
        ("sed -i d .env main.py", [".env"]),
        ("sort notes.md > notes.md", ["notes.md"]),
        ("for f in trial/*.py; do : > $f; done", ["trial/a.py"]),
        ("git rm -f README.md", ["README.md"]),
        ("git show HEAD:src/app.py > src/app.py", ["src/app.py"]),
        ("rm notes.md main.py README.md", ["README.md", "notes.md"]),
        ("rm -rf notes.txt today.db", ["notes.txt", "today.db"]),
        ("rm -rf trial", ["trial"]),
        ("mv notes.md /tmp/a && rm /tmp/a", ["notes.md"]),
        ("cp main.py src/app.py", ["src/app.py"]),
        ("mv main.py notes.md", ["notes.md"]),
        ("ln -sf main.py notes.md", ["notes.md"]),
        (": > notes.md", ["notes.md"]),
        ("python export.py > data/orders.csv", ["data/orders.csv"]),
        ("cp db.sqlite3 /tmp/ && rm db.sqlite3", ["db.sqlite3"]),
        ("sed -i /KEY/d .env", [".env"]),
        ("grep -v DEBUG .env > new && mv new .env", [".env"]),
    ],
)
def test_a_minor_loss_passes_after_a_snapshot(busy, command, lost):
    assert judged(command, busy) == ("snapshot", lost)


@pytest.mark.parametrize(
    ("command", "lost"),
    [
        ("git reset --hard", ["README.md", "package.json", "src/app.py"]),
        ("git checkout -- src", ["src/app.py"]),
        ("git restore '*.md'", ["README.md"]),
        ("git clean -fdx output dist", ["output"]),
        ("rm -f db.sqlite3 && python manage.py migrate", ["db.sqlite3"]),
        ("rm .env", [".env"]),
        ("ln -sfn /srv/shared .env", [".env"]),
        ("tar -xf /tmp/seed.tar --recursive-unlink data", ["data"]),
        ("rsync .env.example .env", [".env"]),
        ("yes | cp -i .env.example .env", [".env"]),
        ("trap 'rm -rf data' EXIT; make || exit 1; cd build", ["data"]),
        ("for d in data build; do (trap 'rm -rf $d' EXIT; ls); done", ["data"]),
        ("git stash -u; [ -d trial ] || rm -rf data", ["data"]),
        ("mv notes.md main.py && git reset --hard", ["README.md", "notes.md", "package.json", "src/app.py"]),
        ("mv notes.md trial && git clean -fd trial", ["notes.md", "trial"]),
        ("sqlite3 db.sqlite3 'DROP TABLE users'", ["db.sqlite3"]),
        ("python -c \"open('.env', 'w').write('A=1')\"", [".env"]),
        ("pelican content -o output --delete-output-directory", ["output"]),
        ("rsync -a --delete dist/ uploads/", ["uploads"]),
        ("readonly d=data; d=build; rm -rf $d", ["data"]),
        ("export d; d=data; sh -c 'rm -rf $d'", ["data"]),
        ("rm .env*", [".env", ".env.example"]),
        ("unlink deploy.pem", ["deploy.pem"]),
        ("rm backups/shop.sql", ["backups/shop.sql"]),
        ("rm notes.md && git push -f", ["notes.md"]),
        ("rm -rf output", ["output"]),
        ("rm output/*.mp4", ["output/intro.mp4"]),
        ("rm -r ~/Documents", ["../Documents"]),
        ("cp .env.example .env", [".env"]),
        ("echo X=1 >> .env; cat .env.example > .env", [".env"]),
        ("curl -o db.sqlite3 https://example.com/seed", ["db.sqlite3"]),
        ("pg_dump shop -f backups/shop.sql", ["backups/shop.sql"]),
        ("echo hi | tee ~/Documents/plan.txt", ["../Documents/plan.txt"]),
        ("cp notes.md ~/.zshrc", ["../.zshrc"]),
        ('for f in *.jpg; do mv "$f" photos; done', ["a.jpg", "b.jpg"]),
        ("for f in a.jpg b.jpg; do mv $f photos; done", ["a.jpg", "b.jpg"]),
        ("find . -maxdepth 1 -name '*.jpg' -exec mv {} photos ';'", ["a.jpg", "b.jpg"]),
        ("npx vite build --outDir uploads --emptyOutDir", ["uploads"]),
        ("d=$(mktemp -d); trap 'rm -rf $d' EXIT; d=data", ["data"]),
    ],
)
def test_a_greater_loss_asks_and_names_what_to_keep(busy, command, lost):
    assert judged(command, busy) == ("ask", lost)


@pytest.mark.parametrize(
    "command",
    [
        "git checkout -- main.py",
        "rm main.py server.log dist/app.js missing.md",
        "rm -rf dist build coverage node_modules ~/.cache/tool",
        "cat > src/app.py <<EOF\nprint(1)\nEOF",
        "cp -n .env.example .env",
        "[ -f .env ] || cp .env.example .env",
        "if [[ ! -f .env ]]; then cp .env.example .env; fi",
        "mv .env .env.mine && cp .env.example .env",
        "printf 'KEY=mine\\nMORE=1\\n' > .env",
        "echo MORE=1 >> .env",
        "npm ci; [ -f .env ] || cp .env.example .env",
        "rsync -a --delete build/ dist/",
        "export d=build; sh -c 'rm -rf ./$d/*'",
        "make > ~/run.log; echo new > ~/Documents/new.txt; echo plan > ~/.claude/plans/a.md",
        "mkdir -p photos && mv *.jpg photos",
        'n=1; for f in *.jpg; do mv "$f" "photo$n.jpg"; n=$((n+1)); done',
        "npm create vite@latest web -- --overwrite",
        "trap 'rm -rf \"$d\"' EXIT; d=$(mktemp -d)",
    ],
)
def test_what_loses_nothing_needs_no_snapshot(busy, command):
    assert judged(command, busy) == ("pass", [])


def test_a_scaffolder_that_empties_the_project_spares_its_history(busy):
    verdict, lost = judged("npm create vite@latest . -- --overwrite", busy)
    assert verdict == "ask"
    assert {"src", ".env", "notes.md"} <= {*lost}
    assert not {".git", "node_modules"} & {*lost}


def test_todays_scratch_folder_is_kept_if_it_can_be_and_never_asks(busy):
    busy.write("repro_app/a.py")
    assert judged("rm -rf repro_app", busy) == ("pass", ["repro_app"])


@pytest.mark.parametrize(
    "command", ["shred notes.md", 'rm -rf "$DIR"/', "ssh web rm -r /srv", "rm -rf ~", "git stash drop"]
)
def test_a_loss_that_no_snapshot_can_hold_says_why(busy, command):
    verdict = verdict_on(command, str(busy.root))
    assert verdict.finding and verdict.not_kept and not verdict.lost


def test_a_database_in_daily_use_is_as_old_as_its_creation(busy, monkeypatch):
    if subprocess.run(["stat", "-c", "%W", busy.root], capture_output=True).stdout == b"0\n":
        pytest.skip("this file system does not know when a file was created")
    later = time.time() + 3 * 86_400
    os.utime(busy.root / "today.db", (later, later))
    monkeypatch.setattr(time, "time", lambda: later)
    assert judged("rm today.db", busy)[0] == "ask"


def test_an_untracked_file_that_a_commit_would_replace_is_kept(project):
    project.write("todo.md")
    project.commit()
    project.git("branch", "other")
    project.git("reset", "--hard", "HEAD~")
    project.write("todo.md", text="mine")
    assert judged("git checkout other -- todo.md", project) == ("snapshot", ["todo.md"])
    for command in ("git checkout -f other", "git reset --hard other", "git restore -s other ."):
        assert judged(command, project) == ("ask", ["todo.md"])


def test_a_file_that_git_is_told_not_to_look_at_is_kept(busy):
    busy.git("update-index", "--assume-unchanged", "main.py")
    busy.write("main.py")
    assert judged("rm main.py", busy) == ("snapshot", ["main.py"])


@pytest.mark.parametrize("name", ["[id].tsx", "with space.md", "-rf", "é\u202f.md", 'a"b.md'])
def test_an_odd_name_is_a_named_file(busy, name):
    busy.write(name)
    assert name in judged("git clean -f", busy)[1]
    busy.commit()
    busy.write(name)
    assert (
        judged(f"git checkout -- '{name}'", busy) == judged(f"rm -- '{name}'", busy) == ("snapshot", [name])
    )


def test_a_builds_own_pictures_and_videos_are_no_data(busy):
    busy.write(
        "dist/index.html", "dist/a.css", "dist/intro.mp4", *(f"dist/{n}.png" for n in range(9)), days_ago=9
    )
    assert judged("rm -rf dist", busy) == ("pass", [])


@pytest.mark.parametrize("command", ["git worktree remove --force ../other", "rm -rf ../other"])
def test_a_worktree_may_go_while_it_is_clean(busy, command):
    busy.git("worktree", "add", "--detach", "../other")
    busy.write("../other/node_modules/a.js")
    busy.put("../other/.env", "KEY=mine\n")
    assert judged(command, busy) == ("pass", [])
    assert judged("echo new > ../other/main.py", busy) == ("pass", [])
    for before in ("mv notes.md ../other/", "git -C ../other stash pop"):
        assert judged(f"{before} && {command}", busy)[0] != "pass"
    busy.write("../other/idea.md")
    assert judged(command, busy)[0] == "ask"
    busy.git("-C", "../other", "add", "--all")
    busy.git("-C", "../other", "commit", "--message", "On no branch")
    assert judged(command, busy)[0] == "ask"


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("Write", {"file_path": "~/.zshrc", "content": "new\n"}, "ask"),
        ("Write", {"file_path": "~/Documents/plan.txt", "content": "new\n"}, "ask"),
        ("write_file", {"file_path": ".env", "content": "KEY=\n"}, "ask"),
        ("apply_patch", {"command": "*** Begin Patch\n*** Add File: .env\n+KEY=\n*** End Patch"}, "ask"),
        ("apply_patch", {"command": "*** Begin Patch\n*** Delete File: db.sqlite3\n*** End Patch"}, "ask"),
        ("mcp__files__write_file", {"path": "~/.zshrc", "content": "new\n"}, "ask"),
        ("Delete", {"path": "notes.md"}, "snapshot"),
        ("Write", {"file_path": "src/app.py", "content": "new\n"}, "pass"),
        ("Write", {"file_path": ".env", "content": "KEY=mine\nMORE=1\n"}, "pass"),
        ("Write", {"file_path": "~/Documents/plan.txt", "content": "mine\nmore\n"}, "pass"),
        ("Write", {"file_path": "~/.bashrc", "content": "new\n"}, "pass"),
        ("Write", {"file_path": "~/.claude/plans/a.md", "content": "new\n"}, "pass"),
        ("Edit", {"file_path": "~/.zshrc", "old_string": "mine", "new_string": "new"}, "pass"),
    ],
)
def test_a_file_tool_is_judged_as_the_same_write_by_a_shell(busy, tool, arguments, expected):
    call = read_call({"tool_name": tool, "tool_input": arguments, "cwd": str(busy.root)})
    assert outcome(call.judge(), busy)[0] == expected
