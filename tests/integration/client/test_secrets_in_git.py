"""Saving a secret in a folder that is under git."""

import pytest

from sayso.client import config
from tests.support.dotfiles import commit_all, git, link_into_dotfiles, seen_by_git

URL = "https://sayso.example.com"


def saved(name, text):
    config.folder().mkdir(parents=True, exist_ok=True)
    (config.folder() / name).write_text(text)


@pytest.mark.parametrize("name", ["server.env", "token-8091", "my [1] *.db.key"])
def test_a_secret_in_a_work_tree_is_ignored_by_git_and_nothing_else_is(name):
    saved(".gitignore", "*.bak")
    saved("guard.toml", "# my rules")
    git(config.folder().parent, "init", "--quiet")
    for _ in range(2):
        config.write_private(config.folder() / name, "hunter2")
    seen = seen_by_git(config.folder().parent)
    assert ("hunter2" in seen, "my rules" in seen) == (False, True)
    assert len((config.folder() / ".gitignore").read_text().splitlines()) == 2


def test_a_token_goes_beside_a_file_that_git_tracks(tmp_path):
    saved("token", "old")
    dotfiles = link_into_dotfiles(tmp_path, config.folder() / "token")
    assert config.save(URL, "hunter2", replace=True)
    assert (config.load().token, seen_by_git(dotfiles)) == ("hunter2", "")


def test_any_other_secret_is_refused_where_git_tracks_the_file():
    saved("server.env", "SAYSO_PORT=9")
    commit_all(config.folder())
    with pytest.raises(PermissionError, match="git rm --cached"):
        config.write_private(config.folder() / "server.env", "hunter2")
    assert (config.folder() / "server.env").read_text() == "SAYSO_PORT=9"


def test_git_does_not_see_a_draft(monkeypatch):
    saved("guard.toml", "")
    commit_all(config.folder())
    seen = []
    monkeypatch.setattr("os.fsync", lambda _: seen.append(seen_by_git(config.folder())))
    config.save(URL, "hunter2")
    assert seen and "hunter2" not in "".join(seen)
