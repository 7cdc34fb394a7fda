"""Sayso inside agent frameworks. Each module needs its framework, and none of them is a dependency."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(distribution: str) -> Iterator[None]:
    """Around a framework's imports, whose own errors name a module and not what to install."""
    try:
        yield
    except ImportError as error:
        advice = f"This adapter needs a current {distribution}: pip install --upgrade {distribution}"
        raise type(error)(f"{advice} ({error})", name=error.name) from error
