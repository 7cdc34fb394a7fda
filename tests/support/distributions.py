"""Building and installing Sayso as people do, away from the checkout."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.outside import ROOT, program

# An installer needs the real HOME, for its cache and its settings.
INSTALLING = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

FULL, CLIENT = (
    tomllib.loads((ROOT / folder / "pyproject.toml").read_text(encoding="utf-8"))
    for folder in (".", "clients/python")
)
LEFT_OUT = CLIENT["tool"]["hatch"]["build"]["hooks"]["custom"]["leave-out"]


def is_in_the_client(path):
    """For a path below `src`."""
    return not any(path.with_suffix("").is_relative_to(name.replace(".", "/")) for name in LEFT_OUT)


def call(*command, cwd):
    ran = subprocess.run(command, cwd=cwd, env=INSTALLING, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def uv(*args, cwd):
    return call(program("uv", os.path.dirname(sys.executable)), *args, cwd=cwd)


def pip(venv, *args):
    """The real pip, from outside the environment, so that it need not be installed there."""
    return call(sys.executable, "-m", "pip", "--python", venv, *args, cwd=venv.parent)


@pytest.fixture
def source(tmp_path):
    """A repository of the files as they are now, committed or not."""
    source = tmp_path / "source"
    for name in "src", "clients":
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "dist"))
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, source)
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "--message", "All"]:
        call(*git, *step, cwd=source)
    return source


@pytest.fixture
def venv(tmp_path, monkeypatch):
    """An empty environment."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    uv("venv", "--python", sys.executable, "venv", cwd=tmp_path)
    return tmp_path / "venv"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
