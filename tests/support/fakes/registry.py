"""Finding each channel's fakes: the concrete `FakePlatform` classes in the module that has its name."""

import inspect
from importlib import import_module
from itertools import zip_longest

from sayso import channels
from tests.support.fakes.platform import FakePlatform


def fakes_of(name):
    """The fakes of one channel, in the order in which its module defines them."""
    classes = filter(inspect.isclass, vars(import_module(f"tests.support.fakes.{name}")).values())
    found = [kind for kind in classes if issubclass(kind, FakePlatform) and not inspect.isabstract(kind)]
    assert found, f"tests/support/fakes/{name}.py must define a FakePlatform"
    return found


def all_fakes():
    return [kind for name in channels.to_set_up() for kind in fakes_of(name)]


def groups():
    """All the fakes, in groups that can share a server because they are of different channels."""
    return [list(filter(None, group)) for group in zip_longest(*map(fakes_of, channels.to_set_up()))]
