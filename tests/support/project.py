"""A project to judge commands in. The commands are only ever text: nothing runs them."""

import os
import subprocess
import time

from tests.support.guard import judge_command, target_of

TRACKED = """
    README.md package.json package-lock.json main.py Makefile src/app.py src/index.ts src/components/Cart.tsx
    lib/util.rb app/models/user.rb tests/test_app.py docs/index.md migrations/0001_initial.sql config/app.yml
    infra/main.tf scripts/deploy.sh packages/api/index.js .github/workflows/ci.yml
"""
EDITED = ("README.md", "src/app.py", "package.json")
OLD = ("data/orders.csv", "uploads/photo.jpg", "backups/shop.sql", "notes.txt", "node_modules/a/index.js")
BUILT = ("dist/app.js", "build/app.o", "src/__pycache__/app.pyc", "coverage/index.html")


def forget_variables(monkeypatch):
    """Targets depend on variables such as AWS_PROFILE, so the developer's own must play no part."""
    for name in list(os.environ):
        if name not in ("HOME", "PATH", "PYTEST_CURRENT_TEST"):
            monkeypatch.delenv(name)


class Project:
    """A folder, which `init` makes a real repository."""

    def __init__(self, root):
        self.root = root
        root.mkdir(exist_ok=True)

    def init(self):
        """Commit some sources, and leave nothing uncommitted."""
        self.write(*TRACKED.split())
        self.put("scripts/deploy.sh", 'rsync -a dist/ "deploy@$HOST:/srv/shop"\n')
        self.git("init", "--initial-branch=main", "--template=")
        self.commit()
        return self

    def git(self, *args):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        options = [*who, "-c", "maintenance.auto=false"]
        clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        subprocess.run(["git", *options, *args], cwd=self.root, env=clean, check=True, capture_output=True)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Work")

    def write(self, *names, text="more\n", days_ago=0):
        """Append to files."""
        for path in (self.root / name for name in names):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(text)
            os.utime(path, (time.time() - days_ago * 86_400,) * 2)

    def put(self, name, text):
        """Replace a file, which may be under `~`."""
        path = self.root / os.path.expanduser(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def in_use(self):
        """Give it history, an unmerged branch, uncommitted changes, old untracked files and build output."""
        for _ in range(5):
            self.commit()
        self.git("switch", "--create", "feature/login")
        self.commit()
        self.git("switch", "main")
        self.write(*EDITED)
        self.write(*OLD, *BUILT, days_ago=30)
        return self

    def target(self, command, **how):
        assert judge_command(command, str(self.root), **how), "only a dangerous command has a target"
        return target_of(command, str(self.root), **how)

    def shows(self, command, *lines):
        """Assert that the target is resolved and has these lines. Returns its identity."""
        target = self.target(command)
        assert [line for line in lines if line not in target.lines] == [], target.lines
        assert target.resolved, target.lines
        return target.identity

    def cannot_tell(self, command, **how):
        target = self.target(command, **how)
        assert not target.resolved, target.lines
        assert any("unknown (" in line for line in target.lines)
        return target.lines


def check_fits_a_card(target):
    assert len("\n".join(target.lines)) <= 4_000
    assert all(line.isprintable() for line in target.lines)
    assert all(part.isascii() for part in target.identity)
    assert target.resolved or any("unknown (" in line or "more lines" in line for line in target.lines)
