"""Commands here are only ever text. What they would be aimed at is set up in files and variables."""

import os

import pytest

from tests.integration.guard.corpus import Project
from tests.support.guard import judge_command, target_of


class Shop(Project):
    """A repository with a remote, and changes that a reset would lose."""

    def __init__(self, root):
        super().__init__(root)
        self.git("remote", "add", "origin", "git@github.com:acme/shop.git")
        self.git("branch", "feature")
        self.write("README.md")

    def put(self, name, text):
        path = self.root / os.path.expanduser(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def target(self, command, **how):
        assert judge_command(command, str(self.root), **how), "only a dangerous command has a target"
        return target_of(command, str(self.root), **how)

    def shows(self, command, *lines):
        """The target is resolved, with these among its lines. Returns its identity."""
        target = self.target(command)
        assert [line for line in lines if line not in target.lines] == [], target.lines
        assert target.resolved, target.lines
        return target.identity

    def cannot_tell(self, command, **how):
        target = self.target(command, **how)
        assert not target.resolved, target.lines
        assert any("unknown (" in line for line in target.lines)
        return target.lines


@pytest.fixture
def shop(home, monkeypatch):
    for name in list(os.environ):
        if name not in ("HOME", "PATH", "PYTEST_CURRENT_TEST"):
            monkeypatch.delenv(name)
    return Shop(home / "shop")
