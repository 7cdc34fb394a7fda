"""Deleting and discarding ask according to what a real repository would lose."""

import pytest

from tests.support.guard import judge_command


@pytest.fixture
def reason(project):
    def reason(command, folder="."):
        finding = judge_command(command, str(project.root / folder))
        return finding and finding.reason

    return reason


def test_the_sentence_counts_the_files_and_the_uncommitted_ones(project, reason):
    assert reason("rm -rf src") == "Deletes 3 files in src, tracked by git."
    project.write("src/app.py")
    project.write("src/old.txt", days_ago=2)
    assert reason("rm -rf ../src", "docs") == (
        "Deletes 4 files in src: 1 with uncommitted changes and 1 that git has no copy of."
    )


@pytest.mark.parametrize(("days_ago", "asks"), [(0, False), (0.9, False), (1.1, True)])
def test_untracked_files_are_scratch_for_a_day(project, reason, days_ago, asks):
    project.write("trial/a.py", "trial/deep/b.py", days_ago=days_ago)
    for command in ("rm -rf trial", "rm trial/*.py", "find trial -delete", "cd trial && rm -r deep"):
        assert bool(reason(command)) == asks, command


def test_an_absent_target_or_a_named_file_passes(reason):
    assert not reason("rm -rf nothing/here *.nothing")
    assert not reason("rm -rf main.py")


def test_build_output_passes_unless_git_tracks_it(project, reason):
    project.write("build/make.sh", days_ago=9)
    assert not reason("rm -rf build")
    project.commit()
    assert reason("rm -rf build") == "Deletes 1 file in build, tracked by git."


def test_a_virtual_environment_passes_by_any_name(project, reason):
    project.write("env/secrets.sh", "py311/pyvenv.cfg", "py311/lib/a.py", days_ago=9)
    assert not reason("rm -rf py311")
    assert reason("rm -rf env")


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        ("rm -rf .", "Deletes the whole project: ~/shop."),
        ("rm -rf .git", "Deletes the repository's own records: .git."),
        ("rm -rf ../other", "Deletes outside the project: ~/other."),
        ('rm -rf "$OUT"/lib', "Deletes a target that cannot be worked out: $OUT/lib."),
        ("ssh web1 rm -rf /srv/www", "Deletes web1:/srv/www."),
    ],
)
def test_the_sentence_names_the_resolved_path(reason, command, sentence):
    assert reason(command) == sentence


def test_a_link_is_followed_only_when_the_path_goes_through_it(project, reason, home):
    (home / "photos").mkdir()
    (project.root / "dist").symlink_to(home / "photos")
    assert not reason("rm -rf dist")
    assert reason("rm -rf dist/") == "Deletes outside the project: ~/photos."
    assert reason("rm -rf dist/*")


def test_a_cd_that_would_fail_leaves_the_shell_where_it_was(reason):
    assert not reason("cd missing && rm -rf *")
    assert reason("cd missing; rm -rf *")


def test_a_folder_that_is_no_repository_goes_by_the_age_of_its_files(home):
    (home / "loose" / "new").mkdir(parents=True)
    (home / "loose" / "new" / "a.txt").write_text("a")
    assert not judge_command("rm -rf new", str(home / "loose"))
    assert judge_command("rm -rf loose", str(home))


@pytest.mark.parametrize(
    "command", ["git reset --hard", "git checkout .", "git restore src", "git checkout -f main"]
)
def test_discarding_asks_only_when_there_are_changes(project, reason, command):
    assert not reason(command)
    assert judge_command(command, str(project.root), local=False)
    project.write("src/app.py")
    assert reason(command) == "Discards uncommitted changes to src/app.py."
    assert not reason(f"git stash && {command}")


@pytest.mark.parametrize("edit", ["git stash pop", "git stash && git stash apply", "git reset --soft HEAD~"])
def test_changes_that_the_same_line_brings_back_count(project, reason, edit):
    assert reason(f"{edit} && git reset --hard")


def test_restoring_one_file_ignores_changes_to_others(project, reason):
    project.write("src/app.py")
    assert not reason("git checkout -- README.md")


def test_clean_names_what_git_would_remove(project, reason):
    project.write("dist/app.js")
    assert not reason("git clean -fd")
    project.write("draft.md")
    assert reason("git clean -fd") == "Deletes files that git has no copy of: draft.md."


def test_a_branch_may_go_once_another_holds_its_commits(project, reason):
    project.git("switch", "--create", "idea")
    project.commit()
    assert reason("git reset --hard main") == "Abandons 1 commit on idea that no other branch holds."
    project.git("switch", "main")
    assert reason("git branch -D idea") == "Abandons 1 commit on idea that no other branch holds."
    assert reason("git switch idea && git reset --hard main")
    project.git("merge", "idea")
    assert not reason("git branch -D idea")
    assert reason("git branch -D idea main")


def test_a_file_of_sql_is_read(project, reason):
    project.write("up.sql", text="CREATE TABLE a (b int);")
    project.write("next.sql", text="\ufeff-- tidy\r\nDROP TABLE users;\r\n")
    assert not reason("psql -f up.sql")
    for command in ("psql -f next.sql", "mysql shop < next.sql", "cat up.sql next.sql | sqlite3 a.db"):
        assert reason(command) == "Runs DROP TABLE users on a database."


def test_the_current_kubernetes_context_counts(reason, home, monkeypatch):
    monkeypatch.delenv("KUBECONFIG", raising=False)
    assert not reason("kubectl apply -f app.yaml")
    (home / ".kube").mkdir()
    (home / ".kube" / "config").write_text("current-context: eu-prod\n")
    assert reason("kubectl apply -f app.yaml") == "Changes a production cluster."
    assert not reason("kubectl --context kind apply -f app.yaml")


def test_judging_changes_nothing(project, reason):
    def state():
        return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}

    project.in_use()
    before = state()
    assert reason("git clean -fd; git reset --hard HEAD~2; echo $(touch made) > log; rm -r docs")
    assert state() == before
