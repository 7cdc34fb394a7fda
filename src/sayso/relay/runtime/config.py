"""The relay's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from sayso.core.hosts import is_this_machine
from sayso.core.policy import Terms


@dataclass(frozen=True)
class Config:
    url: str  # the base of every link, and the receipts' issuer
    secret_key: str = field(repr=False)
    url_is_stated: bool = False  # the owner set it; otherwise it is the listening address
    defaults: Terms = field(default_factory=Terms)
    api_key: str | None = field(default=None, repr=False)
    owner_key: str | None = field(default=None, repr=False)
    allow_anonymous: bool = False
    pairing: str = "local"
    asks_per_minute: int = 600
    callback_hosts: tuple[str, ...] = ()
    callback_secret: bytes | None = field(default=None, repr=False)
    channel_titles: Mapping[str, str] = field(default_factory=dict)  # how each channel's name is written

    @property
    def phones_can_open(self) -> bool:
        return not is_this_machine(urlsplit(self.url).hostname or "")

    def room_url(self, wake_id: str) -> str:
        return f"{self.url}/wakes/{wake_id}"

    def link_url(self, link: str) -> str:
        return f"{self.url}/answer/{link}"

    def sign_in_url(self, code: str) -> str:
        return f"{self.url}/sign-in/{code}"
