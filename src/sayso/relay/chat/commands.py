"""What a person can tell a bot, apart from answers: its commands, and a linking code."""

import re

from sayso.core import ids
from sayso.core.text import one_line
from sayso.relay.channel import Feedback, Sender
from sayso.relay.chat import agents
from sayso.relay.chat.standing import Standing
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import pairing, sign_in
from sayso.store.queries import people
from sayso.store.sql import Transaction

_COMMAND = re.compile(r"/(start|help|login|status|away|back|stop(?=\S*\s+\S))(?:@\w+)?(?:\s+(\S+))?", re.I)
_ANY_COMMAND = re.compile(r"/[A-Za-z][\w-]*(?:@\w+)?[.!?]*(?:\s|$)")  # but no path such as /var/log
_MOST_LINKS = 5


def is_command(text: str) -> bool:
    """A linking code counts as a command: taken for an answer, it would reach an agent."""
    return bool(_COMMAND.fullmatch(text.strip()) or ids.CODE.search(text))


def looks_like_a_command(text: str) -> bool:
    return bool(_ANY_COMMAND.match(text.lstrip()))


def run(standing: Standing, text: str) -> Feedback:
    ctx, tx, channel, sender = standing.ctx, standing.tx, standing.channel, standing.sender
    if code := ids.CODE.search(text):
        return pairing.redeem(ctx, tx, channel, sender, code[0])
    command = _COMMAND.fullmatch(text.strip())
    assert command
    name = command[1].lower()
    if name in ("status", "away", "back", "stop"):
        return agents.run(standing, name, command[2])
    if name == "login":
        return _login(ctx, tx, channel, sender)
    if name == "start" and command[2]:
        return pairing.redeem(ctx, tx, channel, sender, command[2])
    return Feedback(
        "This is Sayso. An agent’s questions arrive here: tap an option, or reply to one. "
        "/status shows your coding agents, and /away and /back say whether you are at their keyboard. "
        "/mute 1h and /unmute stop and start the ringing, and /dismiss NAME ends an agent’s questions. "
        f"Your user id is {sender.user_id}, and this chat’s id is {sender.address}.",
        accepted=False,  # so that a channel that pays for each message need not send this
    )


def _login(ctx: Context, tx: Transaction, channel: str, sender: Sender) -> Feedback:
    if not sender.private:
        return Feedback("Send /login in a private chat with me: the link signs in whoever opens it.", False)
    known = people.by_account(tx, channel, sender.user_id)[:_MOST_LINKS]
    if not known:
        return Feedback(
            "This account is not linked yet. Ask the owner for a linking code, "
            "or make your own on the web page, under Settings → Account.",
            accepted=False,
        )
    lines = ["Your sign-in link works once, within an hour."]
    if not ctx.config.phones_can_open:
        lines.append("Open it on the server’s own machine.")
    if len(known) > 1:
        lines.append("Each pairing has an inbox of its own. The newest is first.")
    for person in known:
        lines += [f"To sign in as {one_line(person.name, 60)}:", sign_in.sign_in_link(ctx, tx, person.id)]
    return Feedback("\n".join(lines))
