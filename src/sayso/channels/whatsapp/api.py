"""Calling the Cloud API."""

from typing import Any, Literal, TypeVar

import httpx
from pydantic import AliasPath, BaseModel, Field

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


class _Entity(BaseModel):
    entity_type: str
    id: str


class Number(BaseModel):
    display_phone_number: str = "the WhatsApp number"
    entities: list[_Entity] = Field([], validation_alias=AliasPath("health_status", "entities"))

    def id_of(self, kind: Literal["WABA", "APP"]) -> str | None:
        """The id of the number's business account, or of the token's app."""
        return next((entity.id for entity in self.entities if entity.entity_type == kind), None)


class _App(BaseModel):
    id: str = Field(validation_alias=AliasPath("whatsapp_business_api_data", "id"))


class _Apps(BaseModel):
    data: list[_App]


class _Success(BaseModel):
    success: Literal[True]


class _ErrorReply(BaseModel):
    error: MetaError


class Api:
    def __init__(self, settings: WhatsAppSettings) -> None:
        self._url, self._number = settings.api_url, settings.phone_number_id
        self._token = settings.access_token.get_secret_value()
        self._http = httpx.AsyncClient(headers={"Authorization": f"Bearer {self._token}"}, timeout=_TIMEOUT)

    async def send(self, address: str, content: Json) -> Sent:
        # Without the plus, Meta may put the business's own country code in front.
        to = {"to": f"+{address}"} if address.isdigit() else {"recipient": address}
        message = {"messaging_product": "whatsapp", "recipient_type": "individual", **to, **content}
        return await self._call(Sent, "POST", f"{self._number}/messages", json=message)

    async def upload(self, filename: str, data: bytes, media_type: str) -> str:
        form = {"messaging_product": "whatsapp", "type": media_type}
        files = {"file": (filename, data, media_type)}
        return (await self._call(_Created, "POST", f"{self._number}/media", data=form, files=files)).id

    async def number(self) -> Number:
        fields = {"fields": "display_phone_number,health_status"}
        return await self._call(Number, "GET", self._number, params=fields)

    async def subscribed_apps(self, account: str) -> list[str]:
        return [app.id for app in (await self._call(_Apps, "GET", f"{account}/subscribed_apps")).data]

    async def subscribe(self, account: str) -> None:
        await self._call(_Success, "POST", f"{account}/subscribed_apps")

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _call(self, reply: type[Reply], method: str, path: str, **body: Any) -> Reply:
        with network_errors("WhatsApp", httpx.HTTPError):
            response = await self._http.request(method, f"{self._url}/{path}", **body)
        try:
            if response.is_success:
                return reply.model_validate_json(response.content)
            error = _ErrorReply.model_validate_json(response.content).error
            error.message = error.message.replace(self._token, "…")  # Meta repeats a malformed token
            error.details = error.details.replace(self._token, "…")
        except ValueError:
            error = MetaError(message="the reply is not the Cloud API's; check WHATSAPP_API_URL")
        raise error.as_channel_error(response.status_code, retry_after(response.headers, default=0))
