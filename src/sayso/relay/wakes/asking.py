"""From an ask to a wake: scrub it, find an earlier wake that it repeats, or else begin one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sayso.core import attendance, ids, lifecycle, receipt
from sayso.core.ask import Ask
from sayso.core.errors import Conflict, Invalid, Unauthorized
from sayso.core.kind import Kind
from sayso.core.picture import Picture
from sayso.core.pixels import from_data_url
from sayso.core.request import Request
from sayso.core.wake import Wake
from sayso.relay.access import Agent
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import admission, callbacks, collecting, first_client, save, tracking
from sayso.relay.wakes.callbacks import Callback
from sayso.relay.wakes.save import WakeState
from sayso.scrub import count_redactions, scrub
from sayso.store.queries import destinations, pictures, wakes, workspaces
from sayso.store.sql import Transaction


@dataclass(frozen=True, slots=True)
class Prepared:
    """A scrubbed ask. Nothing else of the ask reaches the store."""

    agent: Agent
    request: Request
    redactions: int
    ignored: tuple[str, ...]
    picture: Picture | None
    digest: str
    ask_hmac: str | None
    stated_digest: str | None
    key: str | None
    action: str | None
    thread: str | None
    timeout: float | None
    callback: Callback | None

    @property
    def joins(self) -> bool:
        kind = self.request.kind
        return self.agent.token_id is not None and not kind.is_secret and kind is not Kind.NOTICE


def prepare(ctx: Context, agent: Agent, ask: Ask, key: str | None, thread: str | None) -> Prepared:
    """All the work that needs no database. For a large ask it is slow, and safe to run on a thread."""
    if ask.secret and agent.token_id is None:
        raise Invalid("secret: needs a token, as a secret answer is given only to the token that asked")
    callback = Callback(callbacks.CALLBACK_URL_ID, ask.callback_url) if ask.callback_url else None
    if callback:
        callbacks.must_be_allowed(ctx, callback.url)
    picture = from_data_url(ask.image) if ask.image else None
    request = ask.to_request(scrub, picture.sha256 if picture else None)
    if agent.severity_floor:
        request = replace(request, severity=agent.at_least_its_floor(request.severity))
    digest = ctx.vault.digest(f"ask {agent.token_id}", ask.identity)
    return Prepared(
        agent=agent,
        request=request,
        redactions=count_redactions(request.all_text),
        ignored=ask.ignored(scrub),
        picture=picture,
        digest=digest,
        ask_hmac=receipt.ask_hmac(ask.body) if ask.fingerprint else None,
        stated_digest=first_client.stated_digest(ctx, ask, key, request),
        key=key and ctx.vault.digest(f"idempotency {agent.token_id}", key),
        action=ask.action and scrub(ask.action),
        thread=thread and scrub(thread),
        timeout=ask.timeout_seconds,
        callback=callback,
    )


def find_or_create(
    ctx: Context, tx: Transaction, ask: Prepared, asker: Asker, taken: Collection[str]
) -> WakeState:
    """The earlier wake that this ask repeats, or a new wake. Other askers wait for those in `taken`."""
    workspace_id, token_id = ask.agent.workspace_id, ask.agent.token_id
    workspaces.lock(tx, workspace_id, shared=True)
    # Equal asks take turns, to see each other's wake.
    if ask.key:
        tx.lock(f"key {ask.key}")
    if ask.joins:
        tx.lock(f"ask {ask.digest}")
    tx.ahead(workspaces.for_asking, workspace_id, token_id)
    tx.ahead(destinations.of, workspace_id)
    if earlier := _find_earlier(ctx, tx, ask, asker, taken):
        return earlier
    if (workspace := workspaces.for_asking(tx, workspace_id, token_id)) is None:
        raise Unauthorized("This token was revoked, or nobody followed its pairing link in time.")
    if ask.request.conversation:
        tracking.note_ask(ctx, tx, ask.agent, ask.request)
    return _record_key(tx, ask, _begin(ctx, tx, ask, asker, workspace))


def _find_earlier(
    ctx: Context, tx: Transaction, ask: Prepared, asker: Asker, taken: Collection[str]
) -> WakeState | None:
    if ask.key and (known := wakes.by_key(tx, ask.key)):
        wake_id, digest = known
        if digest != ask.digest:
            raise Conflict("Idempotency-Key: was used before, for a different ask.")
        if state := save.read(tx, wake_id):
            return state
    joined = _join(ctx, tx, ask, asker, taken)
    return _record_key(tx, ask, joined) if joined else None


def _record_key(tx: Transaction, ask: Prepared, state: WakeState) -> WakeState:
    if ask.key:
        wakes.add_key(tx, ask.key, state.wake.id, ask.digest)
    return state


def _join(
    ctx: Context, tx: Transaction, ask: Prepared, asker: Asker, taken: Collection[str]
) -> WakeState | None:
    """Join an equal ask's wake: the asker's own first, then one with an answer, then the oldest."""
    now = ctx.clock.now()
    free = [wake for wake in wakes.joinable(tx, ask.digest) if wake.id not in taken] if ask.joins else []
    for found in sorted(free, key=lambda wake: (wake.asker != asker.id, wake.is_open, wake.created_at)):
        if found.is_open and not found.request.is_a_gate:  # nothing is written, so nothing is locked
            return save.with_deliveries(tx, found)
        wake = wakes.lock(tx, found.id) if found.accepts_repeat(now) else None
        if wake is None or not wake.accepts_repeat(now):
            continue
        joined = lifecycle.join(wake, asker.id)
        change = joined.then(attendance.record_waiting(joined.wake, now, asker.leaves_at(now)))
        wake, deliveries = save.apply(ctx, tx, save.with_deliveries(tx, wake), change)
        wake = collecting.collect(ctx, tx, wake, asker.id)
        if not wake.went_to_another(asker.id):
            return WakeState(wake, deliveries)
    return None


def _begin(
    ctx: Context, tx: Transaction, ask: Prepared, asker: Asker, workspace: workspaces.ForAsking
) -> WakeState:
    now, agent, request = ctx.clock.now(), ask.agent, ask.request
    terms = workspace.policy.terms_for(request, (agent.token_id or "", agent.name), ctx.config.defaults)
    if request.kind is Kind.FORM and terms.quorum > 1:
        raise Invalid("form: the owner's policy needs several people to agree here, and one fills in a form")
    timeout = min(ask.timeout or terms.timeout_seconds, terms.timeout_seconds)
    attended = request.is_attended and not (ask.callback or request.notice)
    wake = Wake(
        id=ids.new_id("wk", now),
        workspace_id=agent.workspace_id,
        token_id=agent.token_id,
        agent=(request.agent_name or "").strip() or agent.name,
        digest=ask.digest if ask.joins else None,
        request=request,
        terms=terms,
        created_at=now,
        expires_at=now + timeout,
        shortened=timeout < terms.timeout_seconds,
        action=ask.action,
        thread=ask.thread,
        redactions=ask.redactions,
        ignored=ask.ignored,
        ask_hmac=ask.ask_hmac,
        stated_digest=ask.stated_digest,
        at_desk=request.stall is not None and not tracking.is_away(tx, agent.workspace_id),
        asker=asker.id if request.is_a_gate else None,
        waited_until=now if attended else None,
        asker_leaves_at=asker.leaves_at(now) if attended else None,
        agents_deadline=now + ask.timeout if ask.timeout else None,
    )
    begun = collecting.beginning(tx, wake, workspace.muted_until)
    if begun.wake.is_open:
        admission.must_have_room(ctx, tx, wake, workspace.last_wake)
    if ask.picture and begun.wake.is_open:
        admission.must_have_room_for_picture(tx, wake)
    state = save.apply(ctx, tx, None, begun)
    if ask.picture:
        pictures.add(tx, wake.id, ask.picture)
    if ask.callback:
        callbacks.register(ctx, tx, state.wake, ask.callback)
    return state
