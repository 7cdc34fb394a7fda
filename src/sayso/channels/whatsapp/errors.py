"""Turning Meta's errors into `ChannelError`. They come in a reply, or later in a webhook."""

from pydantic import BaseModel

from sayso.channels.base.http import rate_limited
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

_WINDOW_CLOSED = 131047
_RATE_LIMITS = {4: 60, 80007: 60, 130429: 1, 131056: 6}  # with the seconds to wait
_TEMPORARY = {1, 2, 131000, 131016, 131057, 133004}
_TOKEN = "Check WHATSAPP_ACCESS_TOKEN: a temporary token expires within a day, a system user's does not."
_WITHHELD = "Meta withholds marketing messages: have the template approved as Utility."
_FIXES = {
    190: _TOKEN,
    131026: "Check that the number is on WhatsApp.",
    131030: "Add the number to the test recipients on Meta's API Setup page.",
    131049: _WITHHELD,
    131050: _WITHHELD,
    131062: "Use the person's phone number in place of their user id.",
    132000: "The body of WHATSAPP_TEMPLATE must have exactly one variable, {{1}}.",
    132001: "Check the name and language in WHATSAPP_TEMPLATE.",
    132015: "Meta has paused WHATSAPP_TEMPLATE: see WhatsApp Manager.",
}


class WindowClosed(ChannelError):
    """Only a template reaches this person until they write again."""

    def __init__(self) -> None:
        super().__init__(
            f"WhatsApp's 24-hour window is closed ({_WINDOW_CLOSED}). "
            "Send the business number any message, or set WHATSAPP_TEMPLATE.",
            permanent=True,
        )


class MetaError(BaseModel):
    code: int | None = None
    title: str = ""
    message: str = ""

    def as_channel_error(self, status: int = 400, retry_after: float = 0) -> ChannelError:
        if self.code == _WINDOW_CLOSED:
            return WindowClosed()
        code = self.code or status
        if status == 429 or code in _RATE_LIMITS:
            return rate_limited("WhatsApp", retry_after or _RATE_LIMITS.get(code, 1), code)
        reason = one_line(self.message or self.title or "no reason given", 200).rstrip(".")
        fix = _TOKEN if status == 401 else _FIXES.get(code, "")
        permanent = status < 500 and code not in _TEMPORARY
        return ChannelError(f"WhatsApp answered {code}: {reason}. {fix}".strip(), permanent=permanent)
