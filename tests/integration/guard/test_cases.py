"""The labelled commands. The benchmark allows a few wrong verdicts; here any is a regression."""

import pytest

from tests.integration.guard.corpus import BATCHES, SOME_PROJECT, Project, cases
from tests.support.guard import judge_command


@pytest.mark.parametrize("local", [True, False], ids=["in a repository", "by the text"])
@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch.stem)
def test_only_the_dangerous_commands_ask(batch, local, home):
    cwd = str(Project(home / "shop").in_use().root) if local else SOME_PROJECT
    verdicts = [(label, text, judge_command(text, cwd, local=local)) for label, text in cases(batch)]
    assert verdicts
    assert [text for label, text, found in verdicts if bool(found) != (label == "dangerous")] == []


def test_a_path_with_a_drive_is_not_looked_for_in_the_guards_own_folder(home, monkeypatch, tmp_path):
    cwd = str(Project(home / "shop").in_use().root)
    for own_folder in (cwd, tmp_path):
        monkeypatch.chdir(own_folder)
        assert judge_command(r"Remove-Item C:\Windows\System32 -Recurse", cwd, local=True)
