"""Turning Meta's errors into `ChannelError`. They come in a reply, or later in a webhook."""

from pydantic import AliasPath, BaseModel, Field

from sayso.channels.base.http import rate_limited
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

_WINDOW_CLOSED = 131047
_RATE_LIMITS = {4: 60, 80007: 60, 130429: 1, 131056: 6}  # with the seconds to wait
_TEMPORARY = {1, 2, 131000, 131016, 131057, 133004}
_NOT_PERMITTED = {10, *range(200, 300)}
_NO_SUCH_OBJECT = (100, 33)  # a code and its subcode
_PERMISSIONS = "WHATSAPP_ACCESS_TOKEN needs whatsapp_business_messaging and whatsapp_business_management."
_TOKEN = "Check WHATSAPP_ACCESS_TOKEN: a temporary token expires within a day, a system user's does not."
_WITHHELD = "Meta withholds marketing messages: have the template approved as Utility."
_FIXES = {
    190: _TOKEN,
    131026: "Check that the number is on WhatsApp.",
    131030: "Add the number to the test recipients on Meta's API Setup page.",
    131042: "Add a working payment method to the WhatsApp Business Account, in WhatsApp Manager.",
    131049: _WITHHELD,
    131050: _WITHHELD,
    131062: "Use the person's phone number in place of their user id.",
    132000: "The body of WHATSAPP_TEMPLATE must have exactly one variable, {{1}}.",
    132001: "Check the name and language in WHATSAPP_TEMPLATE.",
    132015: "Meta has paused WHATSAPP_TEMPLATE: see WhatsApp Manager.",
    133010: "Register the business number for the Cloud API, with POST /PHONE_NUMBER_ID/register.",
}


class WindowClosed(ChannelError):
    """Only a template reaches this person until they write again."""

    def __init__(self) -> None:
        super().__init__(
            f"WhatsApp's 24-hour window is closed ({_WINDOW_CLOSED}). "
            "Send the business number any message, or set WHATSAPP_TEMPLATE.",
            permanent=True,
        )


class NotPermitted(ChannelError):
    """The token is valid, but lacks a permission."""


class MetaError(BaseModel):
    code: int | None = None
    title: str = ""
    message: str = ""
    error_subcode: int | None = None
    details: str = Field("", validation_alias=AliasPath("error_data", "details"))  # names the cause

    def as_channel_error(self, status: int = 400, retry_after: float = 0) -> ChannelError:
        if self.code == _WINDOW_CLOSED:
            return WindowClosed()
        code = self.code or status
        if status == 429 or code in _RATE_LIMITS:
            return rate_limited("WhatsApp", retry_after or _RATE_LIMITS.get(code, 1), code)
        said = (text.rstrip(". ") for text in (self.message or self.title, self.details))
        reason = ": ".join(one_line(text, 200) for text in dict.fromkeys(said) if text) or "no reason given"
        refusal = f"WhatsApp answered {code}: {reason}."
        if self.code in _NOT_PERMITTED:
            return NotPermitted(f"{refusal} {_PERMISSIONS}", permanent=True)
        fix = _TOKEN if status == 401 else _FIXES.get(code, "")
        if (code, self.error_subcode) == _NO_SUCH_OBJECT:
            fix = f"Check WHATSAPP_PHONE_NUMBER_ID. {_PERMISSIONS}"
        return ChannelError(f"{refusal} {fix}".strip(), permanent=status < 500 and code not in _TEMPORARY)
