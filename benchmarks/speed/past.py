"""Giving a store a long history, from copies of the last wake that it holds."""

import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from sayso.core import ids
from sayso.core.limits import MINUTE
from sayso.store.tables import wakes


def add(database: Path, count: int) -> int:
    """One a minute until now, each with the events of a real round trip, and in each conversation in turn.

    Returns the store's size in bytes.
    """
    columns = [column.name for column in wakes.c if column.name != "seq"]
    changed = {"id": ":id", "created_at": ":at", "decided_at": ":at", "body": "replace(body, id, :id)"}
    changed["conversation_key"] = ":key"
    copied = ", ".join(changed.get(name, name) for name in columns)
    with closing(sqlite3.connect(database)) as store, store:
        (model,) = store.execute("SELECT id FROM wakes ORDER BY seq DESC").fetchone()
        times = (time.time() - age * MINUTE for age in range(count, 0, -1))
        keys = cycle(key for (key,) in store.execute("SELECT key FROM conversations").fetchall())
        rows = [{"id": ids.new_id("wk", at), "at": at, "key": next(keys), "model": model} for at in times]
        store.executemany(
            f"INSERT INTO wakes ({', '.join(columns)}) SELECT {copied} FROM wakes WHERE id = :model", rows
        )
        store.executemany(
            "INSERT INTO events (workspace_id, wake_id, at, body) "
            "SELECT workspace_id, :id, :at, body FROM events WHERE wake_id = :model",
            rows,
        )
    return database.stat().st_size
