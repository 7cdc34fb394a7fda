"""Checks and scrubs a question before it leaves this machine."""

import functools
import hmac
import json
import os
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypedDict

from sayso.client.errors import BadAsk
from sayso.core import picture, receipt
from sayso.core.ask import Ask, Notice
from sayso.core.errors import Refusal
from sayso.core.request import Request
from sayso.core.validation import parse
from sayso.scrub import scrub


class Details(TypedDict, total=False):
    """What any question can carry, named as in `POST /api/wake`."""

    agent_name: str | None
    context_summary: str | None
    diff_snippet: str | None
    document: str | None  # Markdown
    domain: str | None
    severity: str | None
    timeout_seconds: float | str | None
    image: bytes | str | os.PathLike[str] | None  # the picture, its path, or a data: URL
    command: Mapping[str, str | bool | None] | None
    tool: Mapping[str, Any] | None
    script: Mapping[str, str] | None
    conversation: Mapping[str, str | None] | None
    stall: Mapping[str, Any] | None
    rule: str | None
    attended: bool
    action: str | None
    callback_url: str | None


class Fields(Details, total=False):
    options: Sequence[str | Mapping[str, Any]] | None
    text: bool
    secret: bool
    confirm: bool
    form: Mapping[str, Any] | None


class NoticeFields(TypedDict, total=False):
    """What a notice can carry, named as in `POST /api/notify`."""

    agent_name: str | None
    domain: str | None
    severity: str | None
    document: str | None
    image: bytes | str | os.PathLike[str] | None
    conversation: Mapping[str, str | None] | None


# A server that ignored one of these would ask the person something else than was meant.
_ESSENTIAL = ("form", "tool", "document", "text", "notice")


@dataclass(frozen=True, slots=True)
class Question:
    body: dict[str, Any]  # what is sent
    request: Request  # what the person must be shown
    action: str | None
    key: str | None  # the same for every repeat of this ask, if the caller named it
    ask_hmac: str | None  # what its receipt must carry

    @property
    def essential_fields(self) -> list[str]:
        return [name for name in _ESSENTIAL if getattr(self.request, name)]


def keyed_digest(token: str | None, *parts: object) -> str:
    """A digest that is the same for the same token and JSON values, and that gives away neither.

    The server stores only a hash of the token, so its database is no help in guessing a secret from it.
    """
    # Without the prefix, HMAC would shorten a long token to the same hash that the server stores.
    key = f"sayso action {token or secrets.token_hex()}".encode()
    return hmac.new(key, json.dumps(parts, sort_keys=True).encode(), "sha256").hexdigest()


def safe_action(action: str | None, token: str | None) -> str | None:
    """An action that holds a secret is sent as its digest."""
    return action if action is None or scrub(action) == action else keyed_digest(token, action)


def check_names(fields: Mapping[str, object], known: Collection[str] = Fields.__optional_keys__) -> None:
    """The server ignores a field that it does not know. In Python that would hide a typing mistake."""
    if unknown := sorted(fields.keys() - set(known)):
        raise TypeError(f"Unknown field {unknown[0]!r}. Known: {', '.join(sorted(known))}")


def prepare(text: str, fields: Mapping[str, Any], token: str | None, key: str | None = None) -> Question:
    check_names(fields)
    try:
        url = _data_url(_picture(fields.get("image")))
        return prepare_ask(parse(Ask, {**fields, "question": text, "image": url}), token, key)
    except Refusal as refusal:
        raise BadAsk(refusal.message) from None


def prepare_ask(ask: Ask, token: str | None, key: str | None = None) -> Question:
    """Reads no file, and sends no unknown field. Raises a `Refusal` as the server would."""
    token = token or key  # without either, every digest is random, and no repeat would find its wake
    scrubbed = functools.cache(scrub)
    image = picture.data_in(ask.image) if ask.image else None
    shown = ask.to_request(scrubbed)
    body = ask.content | shown.as_json() | {"wait_seconds": 0}
    body["options"] = [asdict(option.scrubbed(scrubbed)) for option in ask.options]
    body["action"] = safe_action(ask.action, token)
    if image is not None:
        body["image"] = _data_url(image)
    # Asks that differ only in what is not sent would look the same to the server, and share one answer.
    named = [key] if key else []
    body["fingerprint"] = keyed_digest(token, "fingerprint", ask.identity, *named)
    if not ask.action and (shown != ask.to_request(str) or ask.unknown_fields):
        body["action"] = keyed_digest(token, ask.identity)
    sent = parse(Ask, body)
    request = sent.to_request(scrubbed, picture.digest(image) if image else None)
    key = key and keyed_digest(token, "key", ask.identity, key)
    return Question(body, request, sent.action, key, receipt.ask_hmac(body))


def prepare_notice(text: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The body of a notice."""
    check_names(fields, NoticeFields.__optional_keys__)
    try:
        url = _data_url(_picture(fields.get("image")))
        notice = parse(Notice, {**fields, "text": text, "image": url})
    except Refusal as refusal:
        raise BadAsk(refusal.message) from None
    texts = notice.model_dump(exclude={"image", "conversation"}, exclude_defaults=True)
    conversation = notice.conversation and asdict(notice.conversation.scrubbed(scrub))
    others = {name: value for name, value in (("image", url), ("conversation", conversation)) if value}
    return {name: scrub(value) for name, value in texts.items()} | others


def _data_url(image: bytes | None) -> str | None:
    return None if image is None else picture.data_url(image, picture.checked_type(image))


def _picture(image: bytes | str | os.PathLike[str] | None) -> bytes | None:
    if image is None or isinstance(image, bytes):
        return image
    if isinstance(image, str) and image.lstrip().startswith("data:"):
        return picture.data_in(image)
    try:
        return Path(image).read_bytes()
    except OSError as error:
        raise BadAsk(f"image: cannot be read: {error.strerror}") from None
