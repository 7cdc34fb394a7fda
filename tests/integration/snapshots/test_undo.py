"""`sayso undo`."""

import os
import shutil
from pathlib import Path

from sayso.snapshots import limits, store
from tests.support.commands import at_a_terminal
from tests.support.snapshots import (
    collect_garbage,
    commit,
    edited,
    git,
    repository,
    staged,
    take,
    tree,
    write,
)


def discarded(root):
    snapshot = take(edited(root), "app.py")
    git(root, "checkout", "app.py")
    return snapshot


def test_a_second_undo_takes_the_first_back_and_says_so(project, undo):
    discarded(project)
    write(project, {"app.py": "later\n", "other": "mine"})
    assert "overwrite   app.py" in undo("--yes")
    assert (project / "app.py").read_text() == "edited\n"
    assert "app.py (overwritten by an undo)" in undo("--list").splitlines()[0]
    assert "takes that undo back" in undo("--yes")
    assert [(project / name).read_text() for name in ("app.py", "other")] == ["later\n", "mine"]


def test_it_asks_first_and_needs_a_terminal_for_that(project, undo):
    discarded(project)
    assert "Add --yes" in undo(status=2)
    for answer, status, text in (("n", 1, "committed\n"), ("y", 0, "edited\n")):
        with at_a_terminal("undo") as running:
            running.type("[y/N]: ", answer)
            assert (running.end().status, (project / "app.py").read_text()) == (status, text)


def test_what_changes_while_it_asks_is_not_overwritten_unseen(project):
    write(project, {"notes": "old"})
    take(project, "notes")
    (project / "notes").unlink()
    with at_a_terminal("undo") as running:
        running.shows("create +notes")
        write(project, {"notes": "new"})
        running.type("[y/N]: ", "y")
        assert "have changed" in running.end().out
    assert (project / "notes").read_text() == "new"


def test_it_finds_this_projects_snapshots_from_any_subfolder_and_no_others(project, home, undo, monkeypatch):
    write(project, {"plain/deep/notes": "mine"})
    write(home, {"diary": "mine", "elsewhere/a": ""})
    ours, plain = discarded(project / "shop"), take(project / "plain", "deep/notes")
    take(home, "diary")
    repository(project / "plain/other")
    (project / "shop/src").mkdir()
    for folder, snapshot in (("shop/src", ours), ("plain/deep", plain)):
        monkeypatch.chdir(project / folder)
        assert [line.split()[0] for line in undo("--list").splitlines()] == [snapshot.id]
    for folder in (project / "plain/other", home / "elsewhere"):
        monkeypatch.chdir(folder)
        assert "This project has no snapshots" in undo("--yes", status=1)
    assert f"{project}/shop: app.py" in undo("--list", "--all")


def test_wrong_ids_and_usage_are_told_in_a_line(project, undo):
    assert undo("--list") == "This project has no snapshots.\n"
    discarded(project)
    for wrong in ("", "0123456789", "../..", "\x1b[2J"):
        said = undo(wrong, "--yes", status=1)
        assert (said.startswith("sayso: There is no snapshot"), "\x1b" in said) == (True, False)
    undo("--list", "--yes", status=2)


def test_names_are_shown_as_text(project, undo):
    name = os.fsdecode(b"a\x1b[2J\n\xff")
    write(project, {name: "mine"})
    take(project, name)
    (project / name).unlink()
    assert all("a⟨U+001B⟩[2J⟨U+000A⟩\\xff" in undo(option) for option in ("--list", "--yes"))


def test_it_writes_through_no_link_and_moves_aside_what_is_in_the_way(project, home, undo):
    write(project, dict.fromkeys(["file", "was_file", "linked/a", "was_folder/a", "hard"], "old"))
    before = tree(project)
    take(project, "file", "was_file", "linked/a", "was_folder", "hard")
    shutil.rmtree(project)
    write(outside := home / "outside", {"a": "theirs"})
    write(project, {"was_file/new": "new", "was_folder": "new", "was_folder.before-undo": "taken"})
    (project / "file").symlink_to(outside / "a")
    (project / "hard").hardlink_to(outside / "a")
    (project / "linked").symlink_to(outside)
    os.chdir(project)
    untouched = tree(outside)
    assert "move aside  was_folder to was_folder.before-undo-2" in undo("--yes")
    assert before.items() <= tree(project).items()
    assert tree(outside) == untouched
    kept = ("was_file.before-undo/new", "was_folder.before-undo-2", "was_folder.before-undo")
    assert [(project / name).read_text() for name in kept] == ["new", "new", "taken"]
    assert (project / "linked.before-undo").readlink() == outside


def test_a_link_in_the_place_of_the_project_is_left_alone(project, undo):
    snapshot = discarded(project / "shop")
    (project / "shop").rename(project / "moved")
    (project / "shop").symlink_to("moved")
    before = tree(project)
    assert "writes through no link" in undo(snapshot.id, "--yes", status=1)
    assert tree(project) == before


def test_a_whole_project_comes_back_with_its_repository(project, undo):
    git(root := edited(project / "shop"), "add", "app.py")
    before, snapshot = (tree(root), staged(root)), take(root, ".")
    shutil.rmtree(root)
    undo(snapshot.id, "--yes")
    assert (tree(root), staged(root)) == before


def test_the_sides_of_a_conflict_come_back(project, undo):
    repository(project, {"app.py": "base\n"})
    git(project, "switch", "--create", "other")
    commit(project, {"app.py": "theirs\n"})
    git(project, "switch", "main")
    commit(project, {"app.py": "ours\n"})
    git(project, "merge", "other", check=False)
    before = tree(project), staged(project)
    take(project, "app.py")
    git(project, "reset", "--hard")
    git(project, "branch", "-D", "other")
    collect_garbage(project)
    undo("--yes")
    assert (tree(project), staged(project)) == before
    assert git(project, "show", ":3:app.py") == "theirs\n"


def test_what_is_staged_before_the_first_commit_comes_back(project, undo):
    git(project, "init")
    write(project, {"new": "mine"})
    git(project, "add", "new")
    before = staged(project)
    take(project, "new")
    git(project, "rm", "--force", "new")
    undo("--yes")
    assert staged(project) == before


def test_it_stages_no_revert_of_later_commits_and_leaves_other_staged_work(project, undo):
    discarded(project)
    commit(project, {"app.py": "committed later\n"})
    write(project, {"other": "mine"})
    git(project, "add", "other")
    undo("--yes")
    assert git(project, "status", "--porcelain") == " M app.py\nA  other\n"


def test_a_deleted_submodule_comes_back_also_from_inside_it(project, undo, monkeypatch):
    outer = repository(project / "outer")
    git(outer, "submodule", "add", repository(project / "library", {"a": "old"}), "inner")
    write(inner := outer / "inner", {"a": "staged"})
    git(inner, "add", "a")
    before = tree(outer), staged(outer), staged(inner)
    take(outer, "inner")
    git(inner, "reset", "--hard")
    collect_garbage(inner)
    git(outer, "submodule", "deinit", "--force", "inner")
    monkeypatch.chdir(inner)
    undo("--yes")
    assert (tree(outer), staged(outer), staged(inner)) == before
    assert "inner/a" in undo("--list")


def test_of_a_removed_worktree_the_files_come_back_and_it_says_what_does_not(project, undo):
    git(repository(project, {"a": "old"}), "worktree", "add", "linked")
    write(project, {"linked/a": "staged"})
    git(project / "linked", "add", "a")
    write(project, {"linked/a": "edited"})
    snapshot = take(project, "linked/a")
    git(project, "worktree", "remove", "--force", "linked")
    assert snapshot.name in undo("--yes", status=1)
    assert (project / "linked/a").read_text() == "edited"
    assert git(project, "diff", "--cached") == ""


def test_a_locked_index_is_told_and_a_retry_finishes(project, undo):
    git(edited(project), "add", "app.py")
    before, snapshot = staged(project), take(project, "app.py")
    git(project, "reset", "--hard")
    write(project, {".git/index.lock": ""})
    assert f"To retry: sayso undo {snapshot.id}" in undo("--yes", status=1)
    (project / ".git/index.lock").unlink()
    undo(snapshot.id, "--yes")
    assert staged(project) == before


def test_a_full_store_does_not_stop_it(project, undo, monkeypatch):
    discarded(project)
    monkeypatch.setattr(limits, "STORE_BYTES", 0)
    undo("--yes")
    assert ((project / "app.py").read_text(), len(store.listed())) == ("edited\n", 2)


def test_a_damaged_snapshot_overwrites_nothing(project, undo):
    snapshot = discarded(project)
    for name in (snapshot.contents().items[str(project / "app.py")].content, "contents.json"):
        Path(snapshot.path_of(name)).write_text("{}")
        assert "is damaged" in undo("--yes", status=1)
        assert (project / "app.py").read_text() == "committed\n"
    assert "(damaged)" in undo("--list")
