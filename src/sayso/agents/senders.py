"""Loads every agent's `hook.py`, and works out which agent sent a payload."""

from sayso.agents import NAMES
from sayso.agents.base import AgentHook, Dialect, Fields, Payload
from sayso.agents.payload import Unreadable, decode

# `importlib` is too slow to import before every tool call.
HOOKS: dict[str, AgentHook] = {
    name: __import__(f"sayso.agents.{name}.hook", fromlist=["Hook"]).Hook() for name in NAMES
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sayso.agents.events import AgentEvents


def events_of(name: str) -> "type[AgentEvents]":
    events: type[AgentEvents] = __import__(f"sayso.agents.{name}.events", fromlist=["Events"]).Events
    return events


def is_from_another(payload: Payload, installed_for: str) -> bool:
    """Whether an agent that also runs this one's entries sent the payload."""
    others = (hook for hook in HOOKS.values() if installed_for in hook.also_runs)
    return any(hook.resembles(payload) or not payload.keys().isdisjoint(hook.own_fields) for hook in others)


def dialect_of(payload: Payload, installed_for: str | None = None) -> Dialect:
    """How to reply to a payload. `installed_for` is the agent that the hook's entry names with `--agent`."""
    event = payload.get("hook_event_name")
    return _sender(payload, event, installed_for).dialect_for(payload, event)


def likely_dialect(raw: bytes, installed_for: str | None = None) -> Dialect:
    """How to deny any input. If it is not valid JSON, its quoted words are taken for its fields."""
    try:
        return dialect_of(decode(raw), installed_for)
    except Unreadable:
        words = set(raw.decode(errors="replace").replace("\0", "").split('"'))
        event = next((event for hook in HOOKS.values() for event in hook.own_events if event in words), None)
        return _sender(words, event, installed_for).dialect_for(words, event)


def _sender(fields: Fields, event: object, installed_for: str | None) -> AgentHook:
    """The payload counts for more than `installed_for`, because some agents run other agents' entries."""
    hooks = list(HOOKS.values())
    for hook in hooks:
        if any(field in fields for field in hook.own_fields):
            return hook
    for hook in hooks:
        if event in hook.own_events:
            return hook
    default = hooks[0]
    installed = HOOKS.get(installed_for or "")
    # An event with none of an identifiable agent's own fields is not that agent's, whatever the entry says.
    if installed and (event is None or not installed.always_identifiable):
        default, hooks = installed, [hook for hook in hooks if installed_for in hook.also_runs]
    return next((hook for hook in reversed(hooks) if hook.resembles(fields)), default)
