"""Seeded projects in every state that git knows: a snapshot changes nothing, and undo gives it all back."""

import os
import random
import shutil

import pytest

from tests.support.snapshots import collect_garbage, commit, git, repository, staged, take, tree, write

NAMES = (
    *("app.py", "a b", "-rf", "--all", "new\nline", "tab\there", "*", "[ab]?.txt", ":(top)x", ":!y", "é🙂"),
    *('"quoted"', "back\\slash", "\x1b[2J", os.fsdecode(b"latin-\xe9\xff"), "contents.json", "x" * 255),
)
FOLDERS = ("", "", "src/", "src/deep/", "-d\n/", "query_cache/")
MODES = (0o644, 0o600, 0o755, 0o400, 0o664)


def content(rng):
    return rng.choice([b"", b"text\r\n", rng.randbytes(20), rng.randbytes(70_000)])


def put(rng, root, name):
    (root / name).unlink(missing_ok=True)
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    if rng.random() < 0.2:
        (root / name).symlink_to(rng.choice(["nowhere", "..", "new\nline", os.fsdecode(b"\xff")]))
    else:
        write(root, {name: content(rng)})
        (root / name).chmod(rng.choice(MODES))


def work_on(rng, root, names):
    """Leave edits, staged edits, intents to add, deletions and empty folders."""
    for name in names:
        for step in rng.choices(["edit", "edit", "add", "add", "intend", "delete", "unstage"], k=3):
            exists = os.path.lexists(root / name)
            if step == "edit":
                put(rng, root, name)
            elif step == "delete":
                (root / name).unlink(missing_ok=True)
            elif step == "unstage":
                git(root, "update-index", "--force-remove", "--", name)
            elif exists:
                git(root, "add", *(["--intent-to-add"] if step == "intend" else []), "--", name)
    (root / "empty/inner").mkdir(parents=True)
    (root / "empty").chmod(rng.choice([0o700, 0o750]))


def checkout(rng, project, kind, names):
    root = repository(project / "main", (), *(["--object-format=sha256"] if kind == "sha256" else []))
    for name in names:
        put(rng, root, name)
    commit(root)
    if kind == "worktree":
        git(root, "worktree", "add", project / "linked")
        return project / "linked"
    if kind == "submodule":
        git(repository(project / "outer"), "submodule", "add", root, "inner")
        return project / "outer/inner"
    return root


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["plain", "worktree", "submodule", "sha256"])
def test_undo_gives_back_what_a_snapshot_left_untouched(project, undo, kind, seed):
    rng = random.Random(f"{kind} {seed}")
    names = [rng.choice(FOLDERS) + name for name in rng.sample(NAMES, 12)]
    root = checkout(rng, project, kind, names[:7])
    work_on(rng, root, names)
    before, untouched = (tree(root), staged(root)), tree(project, exactly=True)

    folders = {name.partition("/")[0] for name in names}
    snapshot = take(root, "empty", *(folders if seed % 2 else names))
    assert tree(project, exactly=True) == untouched

    git(root, "reset", "--hard")
    git(root, "clean", "-fd")
    if seed % 2:
        shutil.rmtree(root / "src", ignore_errors=True)
    collect_garbage(root)
    destroyed = tree(root), staged(root)
    assert destroyed != before

    undo(snapshot.id, "--yes")
    after = tree(root)
    assert staged(root) == before[1]
    assert {name: after.get(name) for name in before[0] if name in names or seed % 2} == {
        name: was for name, was in before[0].items() if name in names or seed % 2
    }
    # It deletes nothing, so a file that the reset brought back stays.
    assert all(after[name] == destroyed[0][name] for name in after.keys() - before[0].keys())

    os.chdir(root)
    undo("--yes")
    assert staged(root) == destroyed[1]
    assert destroyed[0].items() <= tree(root).items()
