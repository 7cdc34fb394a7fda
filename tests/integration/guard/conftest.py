import shutil

import pytest

from tests.support.project import Project, forget_variables


@pytest.fixture(scope="session")
def _repository(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("repository")).init().root


@pytest.fixture
def project(home, _repository):
    """A repository with nothing uncommitted."""
    return Project(shutil.copytree(_repository, home / "shop"))


@pytest.fixture
def shop(project, monkeypatch):
    """A repository with a remote, a second branch, and changes that a reset would lose."""
    forget_variables(monkeypatch)
    project.git("remote", "add", "origin", "git@github.com:acme/shop.git")
    project.git("branch", "feature")
    project.write("README.md")
    return project
