"""Calling the Cloud API."""

from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, Field

from sayso.channels.base.http import Json, network_errors, retry_after
from sayso.channels.whatsapp.errors import MetaError
from sayso.channels.whatsapp.events import Contact
from sayso.channels.whatsapp.settings import WhatsAppSettings

_TIMEOUT = 20  # seconds of silence

Reply = TypeVar("Reply", bound=BaseModel)


class _Created(BaseModel):
    id: str


class Sent(BaseModel):
    messages: list[_Created] = Field(min_length=1)
    contacts: list[Contact] = []


class _Number(BaseModel):
    display_phone_number: str = "the WhatsApp number"


class _ErrorReply(BaseModel):
    error: MetaError


class Api:
    def __init__(self, settings: WhatsAppSettings) -> None:
        self._url = f"{settings.api_url}/{settings.phone_number_id}"
        self._token = settings.access_token.get_secret_value()
        self._http = httpx.AsyncClient(headers={"Authorization": f"Bearer {self._token}"}, timeout=_TIMEOUT)

    async def send(self, address: str, content: Json) -> Sent:
        to = {"to" if address.isdigit() else "recipient": address, "recipient_type": "individual"}
        message = {"messaging_product": "whatsapp", **to, **content}
        return await self._call(Sent, "POST", "/messages", json=message)

    async def upload(self, filename: str, data: bytes, media_type: str) -> str:
        form = {"messaging_product": "whatsapp", "type": media_type}
        files = {"file": (filename, data, media_type)}
        return (await self._call(_Created, "POST", "/media", data=form, files=files)).id

    async def number(self) -> str:
        return (await self._call(_Number, "GET", "")).display_phone_number

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _call(self, reply: type[Reply], method: str, path: str, **body: Any) -> Reply:
        with network_errors("WhatsApp", httpx.HTTPError):
            response = await self._http.request(method, self._url + path, **body)
        try:
            if response.is_success:
                return reply.model_validate_json(response.content)
            error = _ErrorReply.model_validate_json(response.content).error
            error.message = error.message.replace(self._token, "…")  # Meta repeats a malformed token
        except ValueError:
            error = MetaError(message="the reply is not the Cloud API's; check WHATSAPP_API_URL")
        raise error.as_channel_error(response.status_code, retry_after(response.headers, default=0))
