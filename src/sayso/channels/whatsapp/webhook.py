"""The webhook that Meta calls."""

import hmac

from starlette.background import BackgroundTasks
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from sayso.channels.base.http import SignatureHealth
from sayso.channels.base.tasks import best_effort
from sayso.channels.whatsapp.events import WebhookBody
from sayso.channels.whatsapp.receive import Receiver
from sayso.channels.whatsapp.settings import WhatsAppSettings
from sayso.core import validation
from sayso.core.errors import Forbidden, Refusal
from sayso.http.body import read_body

_PATH = "/webhook/whatsapp"
_MOST_BYTES = 4 * 2**20  # Meta sends up to 3 MB
_BACKGROUND_TIMEOUT = 3  # seconds; short, because shutdown waits for background work


def routes(settings: WhatsAppSettings, receiver: Receiver, signatures: SignatureHealth) -> list[Route]:
    async def verify(request: Request) -> Response:
        query = request.query_params
        if not _same(query.get("hub.verify_token", ""), settings.verify_token.get_secret_value()):
            return PlainTextResponse("hub.verify_token is not WHATSAPP_VERIFY_TOKEN.", 403)
        return PlainTextResponse(query.get("hub.challenge", ""))

    async def notify(request: Request) -> Response:
        """Answer 200 only once all is committed: Meta sends anything else again."""
        afterwards = BackgroundTasks()
        try:
            body = await read_body(request, _MOST_BYTES)
            signature = hmac.new(settings.app_secret.get_secret_value().encode(), body, "sha256").hexdigest()
            is_signed = _same(request.headers.get("X-Hub-Signature-256", ""), f"sha256={signature}")
            await signatures.record(valid=is_signed)
            if not is_signed:
                raise Forbidden("X-Hub-Signature-256 is missing or wrong.")
            events = validation.parse(WebhookBody, validation.read_json(body))
            for batch in events.batches(settings.phone_number_id):
                for work in await receiver.receive(batch):
                    afterwards.add_task(best_effort, work, _BACKGROUND_TIMEOUT, retry=False)
        except Refusal as refusal:
            return PlainTextResponse(refusal.message, refusal.status)
        return PlainTextResponse("OK", background=afterwards)

    return [Route(_PATH, verify, methods=["GET"]), Route(_PATH, notify, methods=["POST"])]


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
