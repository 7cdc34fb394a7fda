"""A wake's events, with the names of its token and its destinations."""

from dataclasses import replace

from sayso.core.change import Event
from sayso.core.wake import Wake
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import events, tokens
from sayso.store.sql import Transaction


def of(tx: Transaction, state: WakeState) -> list[tuple[float, Event]]:
    """Oldest first."""
    return [(at, _with_names(tx, state, event)) for at, event in events.of_wake(tx, state.wake.id)]


def _with_names(tx: Transaction, state: WakeState, event: Event) -> Event:
    if event.kind in ("asked", "notified"):
        return replace(event, detail={**event.detail, "token": token_name(tx, state.wake)})
    if event.kind.startswith("delivery_") and "destination" not in event.detail:  # stored by 0.1.0
        names = [
            each.destination_name for each in state.deliveries if each.channel == event.detail["channel"]
        ]
        return replace(event, detail={**event.detail, "destination": names[0] if len(names) == 1 else None})
    return event


def token_name(tx: Transaction, wake: Wake) -> str | None:
    """None for an anonymous ask. The only token that is ever deleted is that of the setting `API_KEY`."""
    return wake.token_id and (tokens.name_even_if_revoked(tx, wake.workspace_id, wake.token_id) or "API_KEY")
