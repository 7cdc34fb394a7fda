"""A channel with no platform behind it. It records what the relay sends, and lets a test tap and type."""

import time
import uuid
from dataclasses import dataclass
from functools import partial

from sayso.core.card import Card
from sayso.relay.channel import CARD, Channel, Sender
from tests.support.waiting import eventually

OWNER = "olive"


@dataclass
class Message:
    """A card in a chat, as its last edit left it."""

    id: str
    address: str
    card: Card
    link: str

    def button(self, label):
        buttons = [choice.button for choice in self.card.choices] + [self.card.grant]
        return next(button.data for button in buttons if button and label in button.label)


class RecordingChannel(Channel):
    """Every address is a private chat, and is also the id of the user in it."""

    has_accounts = True

    def __init__(self, name, address=OWNER):
        self.name, self.address = name, address
        self.messages = []
        self.reminders = []  # the address that each reminder rang
        self.reminded_of = []  # the questions that each reminder named
        self.bundles = []  # each bundle that rang, as its last edit left it
        self.feedback = []  # the relay's reply to each tap and message
        self.send_error = self.read_error = None  # a `ChannelError` to raise
        self.missing_parts = ()  # parts of a card's text that never get through
        self._unread = []
        self._incoming = self._run = None

    def connect(self, incoming, run):
        """`run` awaits a coroutine on the relay's loop. Both are None while the relay is stopped."""
        self._incoming, self._run = incoming, run

    def message(self, question):
        """The newest message with this question, once the relay has stored that it was sent."""

        def sent():
            ids = [each.messages.get(CARD) for each in self._run(self._incoming.open_deliveries())]
            return [each for each in self.messages if each.id in ids and each.card.question == question]

        return eventually(sent)[-1]

    def tap(self, message, label, *, user=None, sent_at=None):
        sender, data = self._sender(message, user), message.button(label)
        return self._receive(lambda: self._incoming.tap(sender, data, sent_at))

    def tap_link(self, message, label):
        """Tap as on a platform that does not say who tapped."""
        return self._receive(lambda: self._incoming.tap_link(message.link, message.button(label)))

    def press(self, bundle, label, *, user=None, by_link=False):
        """Press a button of a bundle. Another `user` than the owner does it in a shared chat."""
        data = next(button.data for button in bundle.buttons if label in button.label)
        if by_link:
            return self._receive(lambda: self._incoming.tap_link(bundle.link, data))
        return self._receive(lambda: self._incoming.tap(self._sender(self, user), data))

    def type(self, text, *, user=None, sent_at=None):
        fields = {"message_id": uuid.uuid4().hex, "replying_to": None, "sent_at": sent_at or time.time()}
        return self._receive(lambda: self._incoming.text(self._sender(self, user), text, **fields))

    @property
    def open_questions(self):
        return [message.card.question for message in self.messages if message.card.is_open]

    def reply(self, message, text, *, sent_at=None):
        fields = {"message_id": uuid.uuid4().hex, "replying_to": message.id}
        fields["sent_at"] = sent_at or time.time()
        return self._receive(lambda: self._incoming.text(self._sender(message, None), text, **fields))

    def _sender(self, message, user):
        user = user or message.address
        return Sender(user, user.capitalize(), message.address, private=user == message.address)

    def _receive(self, hand_in):
        """Return the relay's feedback. A stopped relay gets the event only when it asks to catch up."""
        if self._run is None:
            self._unread.append(hand_in)
            return None
        self.feedback.append(self._run(hand_in()))
        return self.feedback[-1]

    async def catch_up(self):
        if self.read_error:
            raise self.read_error
        while self._unread:
            self.feedback.append(await self._unread.pop(0)())

    async def post(self, outgoing):
        await outgoing.send_once(CARD, partial(self._send_card, outgoing))

    async def _send_card(self, outgoing):
        self._raise_send_error()
        self.messages.append(Message(str(len(self.messages)), outgoing.address, outgoing.card, outgoing.link))
        return self.messages[-1].id

    async def refresh(self, outgoing):
        self._raise_send_error()
        self.messages[int(outgoing.messages[CARD])].card = outgoing.card

    async def remind(self, batch, ring):
        self._raise_send_error()
        self.reminders.append(batch[0].address)
        self.reminded_of.append([outgoing.card.question for outgoing in batch])

    async def post_bundle(self, address, bundle, ring):
        self._raise_send_error()
        self.bundles.append(bundle)
        return str(len(self.bundles) - 1)

    async def edit_bundle(self, address, message_id, bundle):
        self._raise_send_error()
        self.bundles[int(message_id)] = bundle

    async def say(self, address, text):
        self._raise_send_error()

    def _raise_send_error(self):
        if self.send_error:
            raise self.send_error

    async def check(self):
        return self.name

    def read_address(self, text):
        return text

    def is_shared(self, address):
        return False

    def text_parts(self, card):
        return self.missing_parts
