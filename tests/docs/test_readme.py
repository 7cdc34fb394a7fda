"""The README's examples, run as they are written while a person answers."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sayso.client import config
from tests.support.outside import ROOT
from tests.support.steps import listed, picture
from tests.support.waiting import eventually

README = (ROOT / "README.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```(sh|python)\n(.*?)```", README, re.DOTALL)
PRINTS = {  # a word of the example: what it must print
    "Deploy?": ["Deploying"],
    "CAPTCHA": ["Run it", "W7XK", "Run this migration tonight?", "The tests pass"],
    "import Client": ["Frankfurt looks right"],
    "curl": ['"decision":"approve"'],
}


def answer_all(sayso):
    for wake in listed(sayso, status="open"):
        request = wake["request"]
        if request["secret"] or "image" in request:
            sayso.answer(wake, text="W7XK")
        else:
            sayso.answer(wake, request["options"][0]["id"], note="looks right")


def test_every_example_is_covered():
    rest = [code for _, code in BLOCKS if not any(word in code for word in PRINTS)]
    assert [code.split()[0] for code in rest] == ["scripts/serve"]


@pytest.mark.parametrize("word", PRINTS)
def test_an_example_does_what_it_says(sayso, tmp_path, word):
    ((language, code),) = [block for block in BLOCKS if word in block[1]]
    config.save(sayso.url, sayso.token)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "migration.diff").write_text("-old\n+new\n")
    (tmp_path / "plan.md").write_text("# Plan\n")
    (tmp_path / "captcha.png").write_bytes(picture())
    program = [sys.executable, "-c"] if language == "python" else ["bash", "-ec"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with subprocess.Popen(
        [*program, code.replace("http://127.0.0.1:8090", sayso.url)],
        env=os.environ | {"PATH": path, "SAYSO_DATA_DIR": str(sayso.folder / "data"), "COLUMNS": "200"},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
    ) as example:
        try:
            eventually(lambda: answer_all(sayso) or example.poll() is not None, timeout=120)
        finally:
            example.kill()
        printed = example.stdout.read()
    assert example.returncode == 0
    assert [text for text in PRINTS[word] if text not in printed] == []
