"""Telling the server about a conversation, and learning what the person wants of it."""

from typing import Any

from sayso.client import config, wire
from sayso.hook.conversation import Conversation, Instructions


def report(conversation: Conversation, fields: dict[str, Any]) -> Instructions:
    """One short try. Raises `SaysoError` if the server is down, refuses, or knows no conversations."""
    turn = conversation.state.turn
    reply = post("/api/conversations", fields | {"turn": str(turn)})
    instructions = Instructions(reply["away"], reply["stop"], reply["by_vote"])
    conversation.follow(instructions, turn)
    return instructions


def post(path: str, body: dict[str, Any] | None = None, key: str | None = None) -> dict[str, Any]:
    return wire.once(config.load(), wire.Call("POST", path, body, {"Idempotency-Key": key} if key else {}))
