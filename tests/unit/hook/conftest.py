import pytest

from sayso.client.testing import FakePerson


@pytest.fixture
def person(monkeypatch):
    monkeypatch.setenv("SAYSO_TOKEN", "t")
    with FakePerson() as person:
        yield person


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path
