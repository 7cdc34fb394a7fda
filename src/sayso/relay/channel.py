"""What a channel must do, and what it is given. A channel translates; every rule stays in the relay."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from starlette.routing import Route

from sayso.core.bundle import Bundle
from sayso.core.card import Card, Prompt
from sayso.core.entries import Entry
from sayso.core.picture import Picture
from sayso.core.sheet import Sheet
from sayso.core.text import one_line, storable

CARD = "card"  # the part that carries the buttons. Once it is sent, the delivery counts as sent.
SHEET = "sheet "  # starts the name of the part in which one person goes through the fields


class ChannelError(Exception):
    """A platform failed or refused. Agents and logs see the message: cause and fix, never a credential.

    `permanent` means that someone has to act first. The relay reports that at once, and retries slowly.
    `unsent` means that the request never left, so the platform cannot have acted on it.
    """

    def __init__(
        self, message: str, *, permanent: bool = False, retry_after: float | None = None, unsent: bool = False
    ) -> None:
        super().__init__(message)
        self.permanent = permanent
        self.retry_after = retry_after
        self.may_have_arrived = not (unsent or permanent or retry_after is not None)

    @property
    def reason(self) -> str:
        """The message, fit to be stored and shown."""
        return one_line(storable(str(self)), 600)


class AddressGone(ChannelError):
    """The address will never work again, so the relay removes its destination."""

    def __init__(self, message: str) -> None:
        super().__init__(message, permanent=True)


class Outgoing(Protocol):
    """A delivery as a channel sees it: one wake at one address, in its present state."""

    id: str
    workspace_id: str
    address: str
    card: Card
    link: str  # a capability that answers this wake without signing in. Never put it in a shared chat.
    link_url: str | None  # the page that `link` opens, if a phone can reach it

    @property
    def messages(self) -> Mapping[str, str]:
        """The platform's message id for each part sent so far."""

    @property
    def text_shown(self) -> bool:
        """Whether all that a person must read before they approve is sent. If not, offer no Approve."""

    async def picture(self) -> Picture | None: ...

    async def send_once(self, part: str, send: Callable[[], Awaitable[str]]) -> str:
        """Call `send` unless an earlier attempt got this part through, and keep the message id it returns.

        A reply to that message is a reply to the wake.
        """

    async def keep_duplicate(self, message_id: str) -> None:
        """Keep a second card of this delivery, whose send was never recorded, up to date like the first."""

    def report_missing(self, what: str) -> None:
        """Tell the agent what this delivery had to leave out, and the fix."""


@dataclass(frozen=True, slots=True)
class Ring:
    """Tells another try at a reminder or a bundle from a new one, so that a channel can send it only once."""

    key: str  # the same for each try: 24 hexadecimal digits
    look_from: float | None = None  # if an earlier try may have gone out, a date before it


@dataclass(frozen=True, slots=True)
class Sender:
    """Who tapped or typed, and in which chat, as the platform vouches for it."""

    user_id: str
    name: str
    address: str
    private: bool  # a chat between this person and the bot alone


@dataclass(frozen=True, slots=True)
class Feedback:
    """What to tell a sender. Whatever it reports is already committed."""

    text: str  # plain; at most 200 characters after a tap
    accepted: bool = True
    card: Card | None = None  # the wake in its present state. Never given for a stranger.
    prompt: Prompt | None = None  # open a form, or else send `text` and await a message
    sheet: Sheet | None = None  # show the sender the field that they are at, or else all that they entered
    erase: bool = False  # the sender's message may hold a secret: delete it, or say that the chat keeps it


class Incoming(Protocol):
    """How a channel tells the relay what people do. Any call may raise `Unavailable`: try it again later.

    `sent_at` is the platform's date for what was done, or None where it gives none.
    """

    async def tap(self, sender: Sender, data: str, sent_at: float | None = None) -> Feedback:
        """A button was pressed. `data` is untrusted, and duplicates and late taps are fine."""

    async def tap_link(self, link: str, data: str, sent_at: float | None = None) -> Feedback:
        """A button was pressed by whoever holds a delivery's `link`."""

    async def form(self, sender: Sender, data: str, text: str) -> Feedback:
        """A form was sent. `data` is that of the button which opened it."""

    async def fill(self, sender: Sender, data: str, entries: Mapping[int, Entry]) -> Feedback:
        """A form with a sheet's fields was sent, or with some of them. `entries` are by the field's index."""

    async def text(
        self, sender: Sender, text: str, *, message_id: str, replying_to: str | None, sent_at: float
    ) -> Feedback | None:
        """Any message from a person: an answer, a note, a linking code or a command such as `/start`.

        None means that the message was not for us, or was seen before: say nothing.
        """

    async def track(self, address: str, wake_id: str, message_id: str, prompt: Prompt | None = None) -> None:
        """Count replies to this message as replies to the wake, or as notes if it asked for a note."""

    async def track_sheet(self, sender: Sender, wake_id: str, message_id: str) -> str | None:
        """Keep this message as the sender's `SHEET` part, and return the message that it replaces."""

    async def answerers(self, workspace_id: str) -> Sequence[str]:
        """The ids of the users who may answer for this workspace in a shared chat.

        The settings' come first. A linked id is as someone typed it, and may be none of the platform's.
        """

    async def open_deliveries(self) -> Sequence[Outgoing]:
        """This channel's sent deliveries of open wakes, newest first, for reading what was missed."""

    async def address_of(self, message_id: str, chat: str | None = None) -> str | None:
        """Where one of our messages was sent. Give its `chat` where ids are unique only within a chat."""

    async def arrived(self, message_id: str) -> None:
        """The platform reports that one of our messages is in its chat. See `Channel.reports_arrival`."""

    async def bounced(self, address: str, message_id: str, error: ChannelError) -> None:
        """A message that the platform accepted never arrived. Its part is forgotten and posted again."""

    async def post_again(self, address: str) -> None:
        """Call `post` now for each open wake at this address: it has become possible to send more."""

    async def moved(self, address: str, new_address: str) -> None:
        """The platform gave a chat a new id."""

    async def recall(self, key: str) -> str | None:
        """A value of this channel's own, kept across restarts and shared between replicas."""

    async def remember(self, key: str, value: str) -> None: ...

    def secret(self) -> bytes:
        """32 secret bytes of this channel's own: the same on every replica, and for the store's life."""

    async def addresses(self, other_than: Collection[str]) -> set[str]:
        """The addresses of this channel's destinations, as soon as they are other than these."""

    async def health(self, problem: str | None, address: str | None = None) -> None:
        """Report why listening fails, at one address or at all, or None if it works. Repeating is cheap."""


class Channel(ABC):
    """The connection to one platform. Its constructor does no I/O.

    One replica at a time calls `listen`, and sends cards, reminders and bundles, in order for each address.
    The rest may be called on any replica. Raise `ChannelError`, and leave retries and waiting to the relay.
    """

    has_accounts: ClassVar[bool] = False  # it says who tapped or typed, so people can link their accounts
    needs_a_mention: ClassVar[bool] = False  # the platform takes a command that does not start with one
    has_forms: ClassVar[bool] = False  # notes, replies and fields are typed into a form, not into the chat
    secret_addresses: ClassVar[bool] = False  # an address is a credential: store it sealed, show only a hint
    reports_arrival: ClassVar[bool] = False  # a message counts as shown only after `Incoming.arrived`
    can_edit: ClassVar[bool] = True  # if not, `refresh` and `edit_bundle` may succeed without a request
    edits_are_rationed: ClassVar[bool] = False  # each edit uses up one of a day's messages
    can_recover: ClassVar[bool] = False  # it implements `recover`, so each send is noted before it starts

    address: str | None = None  # the destination that the settings name
    allowed_users: Collection[str] = ()  # who may answer in a shared chat; `*` is anyone

    @abstractmethod
    async def post(self, outgoing: Outgoing) -> None:
        """Send each part through `outgoing.send_once`. A confirmation's text goes before its buttons."""

    @abstractmethod
    async def refresh(self, outgoing: Outgoing) -> None:
        """Bring a posted card up to date. Once the wake has ended, it shows the outcome and no buttons."""

    async def recover(self, outgoing: Outgoing, look_from: float) -> Sequence[tuple[str, str]] | None:
        """A send after this date may have gone out unrecorded. Return each part that did, with its id.

        Return only what is certainly this delivery's. None means that the platform cannot tell. The channel
        is then asked again, last when the wake has ended, so that it can take away what may be there.
        """
        return None

    @abstractmethod
    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> str | None:
        """Ring once for these open wakes, all at one address. Return the new message's id, if it has one."""

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        """Ring with a new message, and return its id. Its buttons are handed in like a card's."""
        await self.say(address, "\n".join(filter(None, [bundle.title, bundle.text, bundle.url])))
        return ""

    async def edit_bundle(self, address: str, message_id: str, bundle: Bundle) -> None:  # noqa: B027
        """Bring that message up to date without a sound, where the platform can."""

    @abstractmethod
    async def say(self, address: str, text: str) -> None:
        """Send plain text, such as a test message."""

    @abstractmethod
    async def check(self) -> str:
        """Try the credentials without sending, for `sayso doctor`. Return whose they are, as in `@my_bot`."""

    async def check_answers(self, address: str) -> None:  # noqa: B027
        """After a test message: raise if an answer from this address would not arrive."""

    @abstractmethod
    def read_address(self, text: str) -> str:
        """Normalise an address that a person typed, or raise a `ValueError` that says what is expected."""

    def address_hint(self, address: str) -> str:
        """With `secret_addresses`: what the owner may see of one to recognise it. Never enough to use it."""
        return "…"

    @abstractmethod
    def is_shared(self, address: str) -> bool:
        """Whether people there must be listed or linked before they can answer."""

    def can_be_silent(self, address: str) -> bool:
        """Whether a card that `is_silent` arrives there without a sound."""
        return False

    def text_parts(self, card: Card) -> Collection[str]:
        """The parts that hold whatever text the card itself has no room for."""
        return ()

    def chat_of(self, address: str) -> str:
        """The address of the whole chat, where an address can be a part of one, such as a topic."""
        return address

    def private_address(self, user_id: str) -> str:
        """The address of a person's own chat with the bot."""
        return user_id

    async def listen(self) -> None:
        """Receive until cancelled, reporting to `Incoming.health`. After an error it is called again."""
        await asyncio.Event().wait()

    async def catch_up(self) -> None:  # noqa: B027
        """Return once the relay has all that people have sent so far, even if `listen` is stuck."""

    def routes(self) -> list[Route]:
        """The channel's webhooks."""
        return []

    async def deep_link(self, code: str) -> str | None:
        """A link that sends the bot `/start CODE`, where the platform has such a thing."""
        return None

    async def close(self) -> None:  # noqa: B027
        """Release connections."""


class DeviceChannel(Channel):
    """A channel that is always there. Nobody types its addresses: each is a signed-in browser's own."""

    secret_addresses = True

    @abstractmethod
    def public_key(self) -> str:
        """What a browser needs in order to make its address."""
