"""The fields that we read of what Meta posts to the webhook."""

from typing import Any

import structlog
from pydantic import AliasChoices, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from sayso.channels.whatsapp.errors import MetaError
from sayso.core.ids import is_wake_id
from sayso.core.validation import Input
from sayso.relay.channel import ChannelError

log = structlog.get_logger()


class _Profile(Input):
    name: str = ""


class Contact(Input):
    wa_id: str | None = None  # the phone number, which someone with a username may hide
    user_id: str | None = None
    profile: _Profile = _Profile()

    @property
    def ids(self) -> list[str]:
        return [each for each in (self.wa_id, self.user_id) if each]

    def completed(self, contacts: list["Contact"]) -> "Contact":
        """This contact, with the ids and the name from the entry of `contacts` that shares an id with it."""
        listed = next((each for each in contacts if set(each.ids) & set(self.ids)), self)
        wa_id, user_id = self.wa_id or listed.wa_id, self.user_id or listed.user_id
        return Contact(wa_id=wa_id, user_id=user_id, profile=listed.profile)


class _Ref(Input):
    id: str | None = None


class _TextContent(Input):
    body: str = ""


class _Interactive(Input):
    button_reply: _Ref | None = None
    list_reply: _Ref | None = None


class _TemplateButton(Input):
    payload: str = ""


class System(Input):
    """A person has a new number or a new scoped id."""

    wa_id: str | None = Field(None, validation_alias=AliasChoices("wa_id", "new_wa_id"))
    user_id: str | None = None
    previous_user_id: str | None = None


class Message(Input):
    id: str
    type: str = ""
    timestamp: float = 0
    phone: str | None = Field(None, alias="from")
    from_user_id: str | None = None
    group_id: str | None = None
    context: _Ref = _Ref()  # our message, if they quoted it or tapped on it
    text: _TextContent | None = None
    interactive: _Interactive = _Interactive()
    button: _TemplateButton | None = None
    system: System | None = None

    @property
    def tapped(self) -> str | None:
        reply = self.interactive.button_reply or self.interactive.list_reply
        if reply:
            return reply.id
        return self.button.payload if self.button else None

    @property
    def taps_template_button(self) -> bool:
        return self.button is not None and not is_wake_id(self.button.payload.partition(":")[0])

    def author(self, contacts: list[Contact]) -> Contact:
        """For a change of number or id, the person as they were known before."""
        if self.system:
            return Contact(wa_id=self.phone, user_id=self.system.previous_user_id or self.from_user_id)
        own = Contact(wa_id=self.phone, user_id=self.from_user_id)
        return contacts[0] if not own.ids and len(contacts) == 1 else own.completed(contacts)


class StatusUpdate(Input):
    id: str
    status: str = ""
    timestamp: float = 0
    recipient_id: str | None = None
    recipient_user_id: str | None = None
    mark: str = Field("", alias="biz_opaque_callback_data")  # what we sent along with the message
    errors: list[MetaError] = Field(default_factory=list)

    @property
    def error(self) -> ChannelError:
        return (self.errors or [MetaError()])[0].as_channel_error()


class _Metadata(Input):
    phone_number_id: str | None = None


class Batch(Input):
    metadata: _Metadata = _Metadata()
    contacts: list[Contact] = Field(default_factory=list)
    messages: list[Message] = Field(default_factory=list)
    statuses: list[StatusUpdate] = Field(default_factory=list)

    @field_validator("contacts", "messages", "statuses", mode="wrap")
    @classmethod
    def _skip_unreadable(cls, given: object, read: ValidatorFunctionWrapHandler) -> list[Any]:
        """Meta adds shapes without notice. Refusing the whole batch would lose the answers in it."""
        readable = []
        for item in given if isinstance(given, list) else []:
            try:
                readable += read([item])
            except ValidationError:
                log.warning("Skipping a WhatsApp event that cannot be read")
        return readable


class _Change(Input):
    value: Batch = Batch()


class _Entry(Input):
    changes: list[_Change] = Field(default_factory=list)


class WebhookBody(Input):
    entry: list[_Entry] = Field(default_factory=list)

    def batches(self, phone_number_id: str) -> list[Batch]:
        """The batches for our number. An app gets the events of all its numbers."""
        batches = [change.value for entry in self.entry for change in entry.changes]
        return [batch for batch in batches if batch.metadata.phone_number_id in (None, phone_number_id)]
