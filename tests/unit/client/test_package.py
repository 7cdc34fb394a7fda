import re

import pytest

import sayso
from tests.support.outside import ROOT


def test_every_listed_name_can_be_imported_and_no_other():
    assert all(getattr(sayso, name).__name__ == name for name in dir(sayso))
    with pytest.raises(AttributeError):
        _ = sayso.Nothing


def test_the_examples_in_the_manual_run(person, capsys):
    person.approves().picks("batch", "slowly").rejects("too much")
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL):
        exec(example, {})
    assert re.fullmatch("deploying\nbatch slowly\nIt was rejected.*too much\n", capsys.readouterr().out)
