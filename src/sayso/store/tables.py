"""The current schema. A change here needs a migration. Times are seconds since 1970.

Stored names never change, so a few tables and columns have another name in Python.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData()


def _column(name: str, kind: Any = Text, **more: Any) -> Column[Any]:
    return Column(name, kind, **{"nullable": False, **more})


def _key(name: str = "id") -> Column[Any]:
    return _column(name, primary_key=True)


def _sequence() -> Column[Any]:
    return _column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _part_of(name: str, parent: str, **more: Any) -> Column[Any]:
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), **{"nullable": False, **more})


def _partial(name: str, *columns: str, where: str) -> Index:
    """An index of some rows. Most hold the few that are live, so their cost does not grow with history."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


workspaces = Table(
    "workspaces",
    metadata,
    _key(),
    _column("created_at", Double),
    Column("claim_by", Double),  # set until someone follows the pairing link
    _column("policy"),  # JSON, of the fields that the owner stated
    _column("retention"),  # JSON
    _column("muted_until", Double),
)

people = Table(
    "people",
    metadata,
    _key(),
    _part_of("workspace_id", "workspaces", index=True),
    _column("name"),
    _column("role"),
    _column("created_at", Double),
)

chat_accounts = Table(
    "identities",
    metadata,
    _key("channel"),
    _key("user_id"),
    _part_of("workspace_id", "workspaces", primary_key=True),
    _part_of("person_id", "people", index=True),
    _column("name"),
)

credentials = Table(  # a person's keys, sessions, one-time links and codes
    "passes",
    metadata,
    _key("fingerprint"),
    _column("kind"),
    _part_of("person_id", "people", index=True),
    Column("expires_at", Double),
    Column("used_by", Text),
    Column("device", Text),  # of a session
)

tokens = Table(
    "tokens",
    metadata,
    _key(),
    _part_of("workspace_id", "workspaces", index=True),
    _column("name"),
    Column("severity_floor", Text),
    _column("created_at", Double),
    _column("fingerprint", unique=True),
    Column("revoked_at", Double),
    Column("used_at", Double),
)

destinations = Table(
    "destinations",
    metadata,
    _key(),
    _part_of("workspace_id", "workspaces"),
    _column("name"),
    _column("channel"),
    _column("address"),
    _column("from_settings", Boolean),
    Column("problem", Text),
    Column("person_id", Text),
    Column("checked_at", Double),
    _column("reminded_at", Double),
    Column("listening_problem", Text),
    Column("listening_failed_at", Double),
    UniqueConstraint("workspace_id", "name"),
)

wakes = Table(
    "wakes",
    metadata,
    _sequence(),
    _column("id", unique=True),
    _part_of("workspace_id", "workspaces"),
    # These repeat parts of `body`, to be searched by.
    Column("token_id", Text),
    _column("status"),
    _column("severity"),
    _column("agent"),
    Column("thread", Text),
    _column("created_at", Double),
    Column("decided_at", Double),
    Column("due_at", Double),
    Column("joinable_digest", Text),
    Column("conversation_key", Text),
    Column("muted_until", Double),
    Column("answer_by", Double),
    Column("ending", Text),
    _column("agent_words"),
    _column("words"),
    _column("body"),  # JSON, of the whole wake
    Index("wakes_by_age", "workspace_id", "seq"),
    _partial("wakes_open", "workspace_id", "seq", where="decided_at IS NULL"),
    _partial("wakes_ended_by_token", "token_id", "decided_at", where="decided_at IS NOT NULL"),
    _partial("wakes_due", "due_at", where="due_at IS NOT NULL"),
    _partial("wakes_joinable", "joinable_digest", where="joinable_digest IS NOT NULL"),
    _partial("wakes_by_conversation", "conversation_key", "seq", where="conversation_key IS NOT NULL"),
    _partial(
        "wakes_open_by_conversation",
        "conversation_key",
        "decided_at",
        "seq",
        where="conversation_key IS NOT NULL AND decided_at IS NULL",
    ),
    _partial("wakes_muted", "workspace_id", "muted_until", where="muted_until IS NOT NULL"),
)

conversations = Table(
    "conversations",
    metadata,
    _key("key"),
    _part_of("workspace_id", "workspaces"),
    _column("id"),  # as its agent gave it
    _column("updated_at", Double),
    _column("body"),  # JSON
    Index("conversations_by_age", "workspace_id", "updated_at"),
    Index("conversations_by_id", "workspace_id", "id", "updated_at"),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    _key("fingerprint"),
    _part_of("wake_id", "wakes", index=True),
    _column("digest"),
)

pictures = Table(
    "pictures",
    metadata,
    _part_of("wake_id", "wakes", primary_key=True),
    _column("media_type"),
    _column("width", Integer),
    _column("height", Integer),
    _column("data", LargeBinary),
)

deliveries = Table(  # also the outbox: a row with a `due_at` has something to send
    "deliveries",
    metadata,
    _key(),
    _part_of("wake_id", "wakes", index=True),
    _column("destination_id"),
    _column("channel"),
    _column("address"),
    _column("step", Integer),
    _column("state"),
    Column("error", Text),
    _column("revision", Integer),
    _column("whole", Boolean, key="fully_sent"),
    _column("remind", Boolean),
    Column("errand", Integer, key="task"),
    Column("due_at", Double),
    _column("attempts", Integer),
    Column("sent_at", Double),
    Column("ended_at", Double),
    _column("link", unique=True),  # its fingerprint
    Column("token_id", Text),
    _column("source"),
    _column("rank", Integer),
    _column("held", Boolean),
    Column("lapsed_at", Double),
    Column("destination_name", Text),
    Column("unsure_since", Double),
    Index("deliveries_by_chat", "channel", "address", "ended_at", "held"),
    _partial(
        "deliveries_held",
        "destination_id",
        "source",
        "rank",
        "id",
        "token_id",
        where="held AND ended_at IS NULL",
    ),
    _partial("deliveries_lapsed", "destination_id", "lapsed_at", where="lapsed_at IS NOT NULL"),
    _partial("deliveries_of_notices", "destination_id", "held", "id", where="ended_at = 0"),
    _partial(
        "deliveries_due",
        "channel",
        "address",
        "rank",
        "task",
        "due_at",
        "attempts",
        where="due_at IS NOT NULL",
    ),
    _partial("deliveries_open", "channel", "sent_at", where="ended_at IS NULL"),
)

piles = Table(  # a row outlives its destination, until the deliveries that waited there are given up
    "piles",
    metadata,
    _key("destination_id"),
    _part_of("workspace_id", "workspaces"),
    _column("channel"),
    _column("body"),  # JSON
)

messages = Table(
    "messages",
    metadata,
    _part_of("delivery_id", "deliveries", primary_key=True),
    _key("part"),
    _column("message_id", index=True),
)

drafts = Table(  # what a person has typed in a chat and not yet sent, and our prompt for it
    "drafts",
    metadata,
    _part_of("wake_id", "wakes", primary_key=True),
    _key("author"),
    Column("note", Text),
    Column("awaiting", Text),
    _column("prompted_at", Double),
    Column("sheet", Text),  # JSON, of a half-filled form
    Index("drafts_by_author", "author", "prompted_at"),
)

callbacks = Table(
    "callbacks",
    metadata,
    _part_of("wake_id", "wakes", primary_key=True),
    _key(),
    _column("host"),
    _column("sealed"),  # its URL and headers, which may hold credentials
    _column("attempts", Integer),
    Column("due_at", Double),
    _partial("callbacks_due", "host", "due_at", where="due_at IS NOT NULL"),
)

events = Table(
    "events",
    metadata,
    _sequence(),
    _column("workspace_id"),
    _part_of("wake_id", "wakes", nullable=True, index=True),
    _column("at", Double),
    _column("body"),  # JSON
)

grants = Table(
    "grants",
    metadata,
    _key(),
    _part_of("workspace_id", "workspaces"),
    _column("digest", index=True),
    _column("expires_at", Double),
    _column("body"),  # JSON
)

signing_keys = Table(
    "signing_keys",
    metadata,
    _sequence(),
    _column("kid", unique=True),
    _column("public"),  # a JWK
    _column("sealed"),
)

key_values = Table(  # such as a poller's offset, a channel's health, messages already seen
    "marks",
    metadata,
    _key("key"),
    _column("value"),
    Column("expires_at", Double, index=True),
)
