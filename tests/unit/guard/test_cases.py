"""The labelled commands, by their text alone. The benchmark allows a few wrong verdicts; here any fails."""

import pytest

from tests.support.guard import judge_command
from tests.unit.guard.corpus import CASE_FILES, SOME_PROJECT, cases


@pytest.mark.parametrize("file", CASE_FILES, ids=lambda file: file.stem)
def test_only_the_dangerous_commands_ask(file):
    verdicts = [(label, text, judge_command(text, SOME_PROJECT, local=False)) for label, text in cases(file)]
    assert verdicts
    assert [
        text for label, text, found in verdicts if bool(found) != (label in ("dangerous", "discard"))
    ] == []
