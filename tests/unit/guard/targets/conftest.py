import pytest

from tests.support.project import Project, forget_variables


@pytest.fixture
def shop(home, monkeypatch):
    """A project that is no repository."""
    forget_variables(monkeypatch)
    shop = Project(home / "shop")
    shop.write("src/app.py")
    return shop
