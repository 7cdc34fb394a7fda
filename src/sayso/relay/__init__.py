"""The relay carries out the rules of `core` against the store.

Doors and pages use only the names below, `access` and `channel`. Channels use only `channel`.
"""

from sayso.relay.runtime import signals
from sayso.relay.runtime.config import Config
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import callbacks, dismissing, export, history, inbox, reports, tracking
from sayso.relay.wakes.operations import Relay
from sayso.relay.wakes.save import WakeState
from sayso.relay.workspace import (
    activity,
    conversations,
    destinations,
    devices,
    grants,
    mute,
    pairing,
    people,
    policy,
    retention,
    sign_in,
    status,
    tokens,
)

__all__ = [
    "Asker", "Config", "Relay", "WakeState", "activity", "callbacks", "conversations", "destinations",
    "devices", "dismissing", "export", "grants", "history", "inbox", "mute", "pairing",
    "people", "policy", "reports", "retention", "sign_in", "signals", "status", "tokens", "tracking",
]  # fmt: skip
