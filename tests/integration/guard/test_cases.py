"""The labelled commands, in a repository. The benchmark allows a few wrong verdicts; here any fails."""

from tests.support.guard import judge_command, verdict_on
from tests.unit.guard.corpus import LABELLED


def test_only_the_dangerous_commands_ask(project):
    cwd = str(project.in_use().root)
    wrong = [text for label, text in LABELLED if bool(judge_command(text, cwd)) != (label == "dangerous")]
    assert wrong == []


def test_each_discard_names_what_to_keep(project):
    cwd = str(project.in_use().root)
    discards = [text for label, text in LABELLED if label == "discard"]
    assert discards
    assert [text for text in discards if not verdict_on(text, cwd).lost] == []


def test_a_path_with_a_drive_is_not_looked_for_in_the_guards_own_folder(project, monkeypatch, tmp_path):
    for own_folder in (project.root, tmp_path):
        monkeypatch.chdir(own_folder)
        assert judge_command(r"Remove-Item C:\Windows\System32 -Recurse", str(project.root))
