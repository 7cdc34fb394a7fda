"""A fake platform on which people answer in forms, and which reaches Sayso over a socket."""

import asyncio
from abc import abstractmethod

from tests.support.fakes.platform import FakePlatform
from tests.support.waiting import eventually


class MalformedRequest(Exception):
    """A request that the real platform would refuse as malformed."""


def require(condition, rule):
    if not condition:
        raise MalformedRequest(rule)


class FakeWithForms(FakePlatform):
    reads_replies = True  # whether the bot can read what is typed in the chat

    def __init__(self):
        super().__init__()
        self.calls = []  # (method or route, arguments), for checking against a specification
        self.forms = {}  # each user's open form
        self.whispers = []  # the messages that only one person saw
        self.sockets = []  # Sayso's open connections, oldest first
        self.loop = None

    @abstractmethod
    def click(self, message, data, user):
        """Send a tap, and wait for its acknowledgement."""

    @abstractmethod
    def submit(self, text, user):
        """Send the user's open form."""

    @abstractmethod
    def inputs(self, user):
        """The inputs of the user's open form, by label: what each holds, as `fill` would take it."""

    @abstractmethod
    def fill(self, entered, user):
        """Send the user's open form with these texts, or lists of options' labels. Other inputs stay."""

    @abstractmethod
    def write(self, text, *, replying_to=None, user=None, missed=False):
        """Type in the chat itself. A `missed` message reaches only the history."""

    @abstractmethod
    def to_bot(self, text, user):
        """Type in the chat, starting with a mention of the bot."""

    def press(self, message, data, user):
        self.forms.pop(user, None)
        told = len(self.feedback)
        self.click(message, data, user)
        if data.endswith((":note", ":reply", ":fill")) or ":at." in data:
            eventually(lambda: user in self.forms or len(self.feedback) > told)

    def type(self, text, *, replying_to=None, user=None):
        user = user or self.owner
        buttons = replying_to.buttons if replying_to else {}
        needs_form = not self.reads_replies or any("Enter it" in label for label in buttons)
        if user not in self.forms and buttons and needs_form:
            self.press(replying_to, next(data for data in buttons.values() if data.endswith(":reply")), user)
            if user not in self.forms:
                return
        if user in self.forms:
            self.submit(text, user)
        else:
            self.write(text, replying_to=replying_to, user=user)

    def whispered(self, words):
        """The newest message for one person that holds `words`, once there is one."""
        return eventually(lambda: [each for each in self.whispers if words in each.text])[-1]

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def push(self, frame):
        socket = eventually(lambda: self.sockets[-1:])[0]
        self.run(socket.send_json(frame))

    def hang_up(self, code=1011):
        socket = eventually(lambda: self.sockets[-1:])[0]
        self.sockets.remove(socket)
        self.run(socket.close(code))

    def message(self, message_id):
        return next((each for each in self.messages if each.id == message_id), None)
