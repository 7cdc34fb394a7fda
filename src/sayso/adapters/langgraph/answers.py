"""Inside a graph: an interrupt that takes only the answer to its own question.

LangGraph restarts a node for each answer, and hands the answers out by position. The node may by then ask
other questions, or the same ones in another order. So each answer repeats the digest of its question.
"""

import threading
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from langgraph.config import get_config
from langgraph.errors import GraphInterrupt
from langgraph.types import interrupt

from sayso.adapters.calls import digest

DIGEST = "sayso_digest"  # in an interrupt's value and in its answer

_TAKEN = "taken"  # in an answer, once a run of the node has repeated its question
_UNTAKEN_LIMIT = 3

Answer = dict[str, Any]

_lock = threading.Lock()  # a node's tools run in threads
_drawn: WeakKeyDictionary[object, dict[object, list[Answer]]] = WeakKeyDictionary()


def answer_to(subject: object, request: Mapping[str, Any], *, shared: bool) -> Answer:
    """Interrupt with `request` until `subject` has an answer. A repeat gets its own, unless `shared`."""
    wanted, scratchpad = digest(subject), _scratchpad()
    with _lock:
        # The function lives as long as this run of the node, and each retry has a counter of its own.
        drawn = _drawn.setdefault(scratchpad.get_null_resume, {}).setdefault(scratchpad.interrupt_counter, [])
        while not (answer := next((each for each in drawn if each[DIGEST] == wanted), None)):
            if _is_ours(value := _draw({**request, DIGEST: wanted})):
                drawn.append(value)
        answer[_TAKEN] = True
        if not shared:
            drawn.remove(answer)
        return answer


def so_far() -> list[Answer]:
    """The answers that this node has been given."""
    return list(filter(_is_ours, _scratchpad().resume))


def _draw(request: Mapping[str, Any]) -> Any:
    try:
        return interrupt(request)
    except GraphInterrupt:
        if sum(_TAKEN not in each for each in so_far()) < _UNTAKEN_LIMIT:
            raise
    raise ValueError(
        "The question or the call changes each time that its node restarts, so no answer fits it. "
        "Work out what changes, such as a time or a price, in an earlier node."
    )


def _is_ours(value: object) -> bool:
    return isinstance(value, dict) and DIGEST in value


def _scratchpad() -> Any:
    """LangGraph has no public way to tell a node's runs apart, or to see its answers without interrupting."""
    return get_config()["configurable"]["__pregel_scratchpad"]
