"""The receipt that the client of 0.1.0 can verify, where the person was shown something else than it sent.

That client takes a receipt only for the very request that it sent, and this server may scrub one more secret.
So its token gets a receipt for that request, and no `request` beside it. The digest is stored sealed, as
anyone who has it can test guesses at the secret.
"""

from dataclasses import replace

from sayso.core import receipt
from sayso.core.ask import Ask
from sayso.core.report import Report
from sayso.core.request import DEFAULT_OPTIONS, Request
from sayso.core.wake import Wake
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.crypto import WrongKey

_ALWAYS_SENT = {"question", "severity", "confirm", "secret", "wait_seconds"}
_SOMETIMES_SENT = {"options", "agent_name", "domain", "context_summary", "diff_snippet", "command", "image"}
_SOMETIMES_SENT |= {"action", "timeout_seconds", "callback_url"}
PURPOSE = "stated request"


def stated_digest(ctx: Context, ask: Ask, key: str | None, shown: Request) -> str | None:
    """The sealed digest of the request as stated. That client names itself only by what it always sends."""
    if not (
        key and ask.wait_seconds == 0 and _ALWAYS_SENT <= ask.body.keys() <= _ALWAYS_SENT | _SOMETIMES_SENT
    ):
        return None
    stated = replace(ask.to_request(str, shown.image), severity=shown.severity)
    if not (ask.options or ask.is_a_confirmation):
        stated = replace(stated, options=DEFAULT_OPTIONS)
    return None if stated == shown else ctx.vault.seal(receipt.request_digest(stated), PURPOSE)


async def report_for(ctx: Context, wake: Wake, report: Report) -> Report:
    if not (wake.stated_digest and report.receipt):
        return report
    try:
        digest = ctx.vault.unseal(wake.stated_digest, PURPOSE)
    except WrongKey:  # the wake had ended before the secret key was changed
        return report
    signed = receipt.sign(wake, ctx.config.url, *await ctx.store.read(ctx.signer.current), digest)
    return report.model_copy(update={"receipt": signed, "request": None})
