"""The server's public keys, readiness, health and metrics."""

from prometheus_client import generate_latest

from sayso.core.errors import Forbidden, Unavailable
from sayso.relay.access import PersonCaller
from sayso.relay.delivery import health
from sayso.relay.runtime.context import Context
from sayso.store import key_file
from sayso.store.queries import deliveries, signing_keys, wakes, workspaces
from sayso.store.store import Problem


async def public_keys(ctx: Context) -> list[dict[str, str]]:
    return await ctx.store.read(signing_keys.public)


def channel_problems(ctx: Context) -> dict[str, str | None]:
    """Each channel that is set up, and what is wrong with it. This needs no database."""
    return {name: health.of_channel(ctx, name) for name in ctx.set_up_channels}


async def must_be_ready(ctx: Context) -> None:
    if ctx.closing:
        raise Unavailable("The server is stopping.")
    await ctx.store.read(signing_keys.newest)


async def problems(ctx: Context) -> list[Problem]:
    """What stops writes, the next start or a changed setting, although the server is ready."""
    found = await ctx.store.problems()
    if ctx.store.key_file and (fault := key_file.fault(ctx.store.key_file, ctx.config.secret_key)):
        detail = f"The server's secret.key {fault}, so its database cannot be opened once it stops."
        fix = "Put the key back from a backup. With none, export the history while the server still runs."
        found.append(Problem("secret key", detail, fix))
    if ctx.settings_problem:
        found.append(ctx.settings_problem)
    return found


async def metrics(ctx: Context, person: PersonCaller) -> bytes:
    """The metrics as Prometheus text. They cover every workspace, so a paired workspace may not see them."""
    if person.workspace_id != workspaces.DEFAULT:
        raise Forbidden("Metrics are for the people who run this server.")
    ctx.metrics.open.set(await ctx.store.scan(wakes.count_all_open))
    backlog = await ctx.store.scan(lambda tx: deliveries.backlog(tx, ctx.clock.now()))
    for channel in ctx.channels:
        ctx.metrics.backlog.labels(channel).set(backlog.get(channel, 0))
    for channel, problem in channel_problems(ctx).items():
        ctx.metrics.channel_up.labels(channel).set(problem is None)
    return generate_latest(ctx.metrics.registry)
