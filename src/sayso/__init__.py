"""Sayso lets an AI agent ask a person, and hands it a signed decision."""

__version__ = "0.2.0"  # of both distributions, whose builds read it here

# The hook imports this package before every command that an agent runs, so it imports nothing, not even
# `typing`. Type checkers treat any variable named TYPE_CHECKING as true.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sayso.client.approval import require_approval as require_approval
    from sayso.client.clients import AsyncClient as AsyncClient
    from sayso.client.clients import Client as Client
    from sayso.client.errors import BadAsk as BadAsk
    from sayso.client.errors import BadConfig as BadConfig
    from sayso.client.errors import NotApproved as NotApproved
    from sayso.client.errors import Refused as Refused
    from sayso.client.errors import SaysoError as SaysoError
    from sayso.client.errors import ServerTooOld as ServerTooOld
    from sayso.client.errors import Unreachable as Unreachable
    from sayso.client.errors import Unverified as Unverified
    from sayso.core.report import Report as Report

_ERRORS = (
    "SaysoError",
    "BadAsk",
    "BadConfig",
    "NotApproved",
    "Refused",
    "ServerTooOld",
    "Unreachable",
    "Unverified",
)
_MODULES = {
    "AsyncClient": "sayso.client.clients",
    "Client": "sayso.client.clients",
    "Report": "sayso.core.report",
    "require_approval": "sayso.client.approval",
    **dict.fromkeys(_ERRORS, "sayso.client.errors"),
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'sayso' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted(_MODULES)
