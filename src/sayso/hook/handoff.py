"""Makes a tool call ask only once when it passes through several of the hook's entries.

That happens with a user's and a project's entry, and with agents that also run another agent's entries. The
first entry would collect the answer, and the second would ring again. So each entry records its asker's name
and its wake here, and joins a recent wake that only other entries have used. An entry never uses an answer
twice, so the next run of the same command asks again.
"""

import secrets
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sayso.core.limits import DAY

_MAX_AGE = 30  # seconds between one entry's end and the next one's start
_LOCK_TIMEOUT = 5  # seconds to wait while another entry asks

_TABLE = """
    CREATE TABLE IF NOT EXISTS notes
    (ask, call, asker, wake_id, entry, at, PRIMARY KEY (asker, wake_id, entry))
"""
_JOINABLE = """
    SELECT asker, wake_id FROM notes WHERE ask = :ask GROUP BY asker, wake_id
    HAVING max(at) BETWEEN :now - :max_age AND :now AND NOT max(entry = :entry)
        AND (:call = '' OR max(call) IN (:call, ''))
    ORDER BY max(at) DESC
"""


class Handoff:
    """If the file cannot be used, there is no wake to join, and at worst the phone rings twice."""

    def __init__(self, path: Path, ask: str, call: str, entry: str) -> None:
        """`call` is the agent's id for the tool call, or empty."""
        self.asker = call or secrets.token_hex(16)
        self._row = {"ask": ask, "call": call, "entry": entry}
        self._db: sqlite3.Connection | None = None
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, timeout=_LOCK_TIMEOUT, isolation_level=None)

    def join(self) -> str | None:
        """The id of the wake that another entry has for this call, if any. `asker` is then that entry's.

        This locks the file until `record`. Otherwise, if two entries came at once to collect a late answer,
        one of them would get a new wake.
        """
        self._run("BEGIN IMMEDIATE")
        self._run(_TABLE)
        self._run("DELETE FROM notes WHERE at < :now - :day", day=DAY)
        if not (joinable := self._run(_JOINABLE, max_age=_MAX_AGE)):
            return None
        self.asker, wake_id = joinable[0]
        self.record(wake_id)
        return wake_id

    def record(self, wake_id: str) -> None:
        self._run("REPLACE INTO notes VALUES (:ask, :call, :asker, :wake_id, :entry, :now)", wake_id=wake_id)
        if self._db and self._db.in_transaction:
            self._run("COMMIT")

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _run(self, statement: str, **values: object) -> list[tuple[str, str]]:
        if self._db:
            try:
                known = {**self._row, "asker": self.asker, "now": time.time()}
                return self._db.execute(statement, known | values).fetchall()
            except sqlite3.Error:
                self.close()
        return []
