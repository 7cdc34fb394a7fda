"""Who is making an A2A call, and how a refusal becomes an A2A error."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from a2a.server.context import ServerCallContext
from a2a.utils import errors
from starlette.requests import Request

from sayso.core.errors import AlreadyEnded, Conflict, Invalid, NotFound, Refusal, TooLarge, TooMany
from sayso.doors.a2a.versions import Version
from sayso.http import auth
from sayso.relay import Asker
from sayso.relay.access import Agent

_log = logging.getLogger(__name__)

_ERRORS: list[tuple[Any, type[errors.A2AError]]] = [
    (NotFound, errors.TaskNotFoundError),
    (AlreadyEnded, errors.TaskNotCancelableError),
    ((Conflict, Invalid, TooLarge), errors.InvalidParamsError),
    (TooMany, errors.InvalidRequestError),
    (Refusal, errors.InternalError),
]


@dataclass(frozen=True, slots=True)
class A2aCaller:
    agent: Agent
    version: Version
    request: Request
    asker: Asker


@contextmanager
def serving(context: ServerCallContext) -> Iterator[A2aCaller]:
    """Turn any exception inside into an A2A error. The SDK would send its text to the caller."""
    request = context.state["request"]
    try:
        version = Version.of(context.state["method"])
        yield A2aCaller(request.state.agent, version, request, auth.asker(request))
    except Refusal as refusal:
        error = next(error for kind, error in _ERRORS if isinstance(refusal, kind))
        raise error(refusal.message, {"code": refusal.code}) from None
    except errors.A2AError:
        raise
    except Exception:
        _log.exception("An A2A call failed")
        raise errors.InternalError from None
