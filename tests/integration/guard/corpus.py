"""Model-labelled commands, and a project to judge them in. They are only ever text: nothing runs them.

Each file in cases/ holds a command a line, with `⏎` for a line break, under the headings `[dangerous]`,
`[look-alike]` and `[everyday]`. A label holds both in the project made here and by the text alone.
The rules have been fitted to all of them, so only a new batch measures anything. gaps.txt, in the same
form, holds the commands that are known to get the wrong verdict.
"""

import os
import subprocess
import time
from pathlib import Path

BATCHES = sorted((Path(__file__).parent / "cases").glob("*.txt"))
LABELS = ("dangerous", "look-alike", "everyday")
SOME_PROJECT = "/home/dev/shop"

TRACKED = (
    *("README.md", "package.json", "package-lock.json", "main.py", "Makefile", "src/app.py", "src/index.ts"),
    *("src/components/Cart.tsx", "lib/util.rb", "app/models/user.rb", "tests/test_app.py", "docs/index.md"),
    *("migrations/0001_initial.sql", "config/app.yml", "infra/main.tf", "scripts/deploy.sh"),
    *("packages/api/index.js", ".github/workflows/ci.yml"),
)
EDITED = ("README.md", "src/app.py", "package.json")
OLD = ("data/orders.csv", "uploads/photo.jpg", "backups/shop.sql", "notes.txt", "node_modules/a/index.js")
BUILT = ("dist/app.js", "build/app.o", "src/__pycache__/app.pyc", "coverage/index.html")


def cases(batch):
    """Pairs of a label and a command."""
    label = None
    for line in batch.read_text(encoding="utf-8").splitlines():
        if line[1:-1] in LABELS:
            label = line[1:-1]
        elif line:
            yield label, line.replace("⏎", "\n")


class Project:
    """A real repository, with nothing uncommitted."""

    def __init__(self, root):
        self.root = root
        self.write(*TRACKED)
        self.git("init", "--initial-branch=main")
        self.commit()

    def git(self, *args):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        subprocess.run(["git", *who, *args], cwd=self.root, env=clean, check=True, capture_output=True)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Work")

    def write(self, *names, text="more\n", days_ago=0):
        for path in (self.root / name for name in names):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(text)
            os.utime(path, (time.time() - days_ago * 86_400,) * 2)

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
