from tests.support.installing import cli, home, project

__all__ = ["cli", "home", "project"]
