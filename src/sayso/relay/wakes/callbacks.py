"""Posting an ended wake to an address that its agent gave, signed per Standard Webhooks."""

import asyncio
import base64
import hmac
import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field

import httpx

from sayso.core import attendance
from sayso.core.change import Event
from sayso.core.errors import Invalid
from sayso.core.limits import HOUR
from sayso.core.wake import Wake
from sayso.relay.access import Agent, visible
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import MAX_SLEEP, Context
from sayso.relay.wakes import collecting, reports, save
from sayso.store.queries import callbacks, events, wakes
from sayso.store.queries.callbacks import StoredCallback
from sayso.store.sql import Transaction

CALLBACK_URL_ID = "callback_url"  # the id of the ask's own callback, which all askers of a wake share

_ATTEMPTS = 36  # at doubling intervals up to an hour, which is about a day
_TIMEOUT = 15  # seconds
_PER_WAKE = 10


@dataclass(frozen=True, slots=True)
class Callback:
    id: str
    url: str
    headers: dict[str, str] = field(default_factory=dict)
    style: str = "wake"  # one of `Context.callback_styles`


def must_be_allowed(ctx: Context, url: str) -> None:
    if set(_host(url)).isdisjoint(ctx.config.callback_hosts):
        raise Invalid(
            "callback_url: its host is not among those that the owner lists in SAYSO_CALLBACK_HOSTS"
        )


def _host(url: str) -> tuple[str, str]:
    """A URL's host, without and with its port, as the library that will send to it reads them."""
    with suppress(httpx.InvalidURL, UnicodeError):
        target = httpx.URL(url)
        if target.scheme in ("http", "https") and target.host and (target.port or 0) <= 65535:
            host = f"[{target.host}]" if ":" in target.host else target.host
            return host, f"{host}:{target.port or (443 if target.scheme == 'https' else 80)}"
    raise Invalid("callback_url: must be an address that starts with http:// or https://")


def register(ctx: Context, tx: Transaction, wake: Wake, callback: Callback) -> None:
    """Add a callback to a locked wake. If the wake has ended, it is posted at once."""
    if len({stored.id for stored in callbacks.of(tx, wake.id)} | {callback.id}) > _PER_WAKE:
        raise Invalid(f"Over the limit of {_PER_WAKE} callbacks for one wake.")
    sealed = ctx.vault.seal(json.dumps(asdict(callback)), "callback")
    due_at = None if wake.is_open else ctx.clock.now()
    callbacks.put(tx, StoredCallback(wake.id, callback.id, _host(callback.url)[1], sealed, 0, due_at))
    if due_at:
        tx.signals.append(signals.CALLBACKS)
    if wake.waited_until:
        save.apply(ctx, tx, save.with_deliveries(tx, wake), attendance.expect_no_waiter(wake))


async def add(ctx: Context, agent: Agent, wake_id: str, callback: Callback) -> None:
    await ctx.store.write(lambda tx: register(ctx, tx, _own(ctx, tx, agent, wake_id), callback))


async def listed(ctx: Context, agent: Agent, wake_id: str) -> list[Callback]:
    stored = await ctx.store.write(lambda tx: callbacks.of(tx, _own(ctx, tx, agent, wake_id).id))
    return [_unsealed(ctx, each) for each in stored]


async def remove(ctx: Context, agent: Agent, wake_id: str, callback_id: str) -> None:
    await ctx.store.write(lambda tx: callbacks.remove(tx, _own(ctx, tx, agent, wake_id).id, callback_id))


def _own(ctx: Context, tx: Transaction, agent: Agent, wake_id: str) -> Wake:
    return visible(agent, wakes.lock(tx, wake_id), ctx.clock.now())


def _unsealed(ctx: Context, stored: StoredCallback) -> Callback:
    return Callback(**json.loads(ctx.vault.unseal(stored.sealed, "callback")))


async def run(ctx: Context) -> None:
    """Send the due callbacks. Each host has its own task, so that a slow host delays no other."""
    busy: set[str] = set()

    async def serve(host: str) -> None:
        waiting, now = await ctx.store.read(lambda tx: callbacks.first(tx, host)), ctx.clock.now()
        async with httpx.AsyncClient() as http, asyncio.TaskGroup() as sends:
            for stored in waiting:
                if (stored.due_at or 0) <= now:
                    sends.create_task(_attempt(ctx, http, stored))
        busy.remove(host)
        listener.set()

    with ctx.signals.listen(signals.CALLBACKS) as listener:
        async with asyncio.TaskGroup() as hosts:
            while True:
                pending, now = await ctx.store.read(callbacks.hosts), ctx.clock.now()
                for host, due_at in pending.items():
                    if due_at <= now and host not in busy:
                        busy.add(host)
                        hosts.create_task(serve(host))
                await listener.wait(min([MAX_SLEEP, *(at - now for at in pending.values() if at > now)]))


async def _attempt(ctx: Context, http: httpx.AsyncClient, stored: StoredCallback) -> None:
    callback = _unsealed(ctx, stored)
    request = await ctx.store.write(lambda tx: _request(ctx, tx, stored, callback))
    if request is None:
        await ctx.record(lambda tx: callbacks.remove(tx, stored.wake_id, stored.id))
        return
    error = await _send(ctx, http, callback, *request)
    again = error is not None and stored.attempts + 1 < _ATTEMPTS

    def record_result(tx: Transaction) -> None:
        now = ctx.clock.now()
        callbacks.reschedule(tx, stored, now + min(2**stored.attempts, HOUR) if again else None)
        if (not again or stored.attempts == 0) and (wake := wakes.get(tx, stored.wake_id)):
            kind = "callback_sent" if error is None else "callback_failed" if again else "callback_abandoned"
            event = Event(kind, detail={"host": stored.host, "error": error})
            events.add(tx, wake.workspace_id, wake.id, event, now)

    await ctx.record(record_result)


async def _send(
    ctx: Context, http: httpx.AsyncClient, callback: Callback, body: bytes, headers: dict[str, str]
) -> str | None:
    """Post a callback. Returns the reason if it failed."""
    try:
        must_be_allowed(ctx, callback.url)
        async with (
            asyncio.timeout(_TIMEOUT),
            http.stream("POST", callback.url, content=body, headers=headers, timeout=_TIMEOUT) as response,
        ):
            return None if response.is_success else f"HTTP {response.status_code}"
    except Invalid as refusal:
        return refusal.message
    except (httpx.HTTPError, TimeoutError, UnicodeError) as error:
        return type(error).__name__


def _request(
    ctx: Context, tx: Transaction, stored: StoredCallback, callback: Callback
) -> tuple[bytes, dict[str, str]] | None:
    """The body and headers to post, or None if there is nothing to send.

    A push notification counts as an asker, so it moves to a successor if the go-ahead went to another.
    """
    wake = wakes.lock(tx, stored.wake_id)
    if wake is None or reports.lost_its_token(tx, wake):
        return None
    asker = f"callback {callback.id}"
    if reports.may_collect(None, wake):
        wake = collecting.collect(ctx, tx, wake, asker)
    if wake.went_to_another(asker) and (callback.id != CALLBACK_URL_ID or wake.was_taken_back):
        if (own := collecting.release(ctx, tx, wake.id, asker).wake).id != wake.id:
            register(ctx, tx, own, callback)
        return None
    report = reports.for_person(ctx, save.with_deliveries(tx, wake))
    body = ctx.callback_styles[callback.style](wake, report).encode()
    message_id, sent_at = "msg_" + ctx.vault.digest("callback", wake.id + callback.id), str(int(time.time()))
    signed = f"{message_id}.{sent_at}.".encode() + body
    signatures = {"v1a": ctx.signer.current(tx)[1].sign(signed)}
    if ctx.config.callback_secret:
        signatures = {"v1": hmac.digest(ctx.config.callback_secret, signed, "sha256"), **signatures}
    encoded = (f"{version},{base64.b64encode(mac).decode()}" for version, mac in signatures.items())
    return body, callback.headers | {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": " ".join(encoded),
    }
