"""The open wakes, in the order in which a person should take them."""

from collections.abc import Iterable

from sayso.core.request import Severity
from sayso.relay.access import PersonCaller
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import wakes
from sayso.store.sql import Transaction

PAGE = 50
_SHARE = 20  # of one source, ahead of the others' wakes; so that a flood leaves room on the first page


async def page(ctx: Context, person: PersonCaller, number: int = 1) -> list[WakeState]:
    """The gravest first, and within a severity the nearest deadline."""

    def read(tx: Transaction) -> list[WakeState]:
        return _read(
            tx, person, wakes.most_urgent(tx, person.workspace_id, _SHARE, PAGE, (number - 1) * PAGE)
        )

    found = await ctx.store.scan(read)
    return sorted((state for state in found if state.wake.is_open), key=_urgency)


async def named(ctx: Context, person: PersonCaller, wake_ids: list[str]) -> list[WakeState]:
    """Those of these wakes that the person may see, open or ended, in the order given."""
    return await ctx.store.scan(lambda tx: _read(tx, person, wake_ids))


def _read(tx: Transaction, person: PersonCaller, wake_ids: Iterable[str]) -> list[WakeState]:
    found = (save.read(tx, wake_id) for wake_id in wake_ids)
    return [state for state in found if state and state.wake.workspace_id == person.workspace_id]


def _urgency(state: WakeState) -> tuple[int, float]:
    return -list(Severity).index(state.wake.request.severity), state.wake.answer_by
