"""Lets the hook's entries be one asker when a single tool call passes through several of them.

That happens with a user's and a project's entry, and with Cursor and Copilot, which also run Claude Code's.
The first would collect the answer, and the second would ring again. So each entry notes here under which name
it asked and which wake it got, and takes up a fresh note that only others have used. An entry never uses an
answer twice, so the next run of the same command is asked about anew.
"""

import secrets
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sayso.core.limits import DAY

_FRESH = 30  # seconds between one entry's end and the next one's start
_TURN = 5  # seconds to wait while another entry asks

_TABLE = """
    CREATE TABLE IF NOT EXISTS notes
    (ask, call, asker, wake_id, entry, at, PRIMARY KEY (asker, wake_id, entry))
"""
_OFFERED = """
    SELECT asker, wake_id FROM notes WHERE ask = :ask GROUP BY asker, wake_id
    HAVING max(at) BETWEEN :now - :fresh AND :now AND NOT max(entry = :entry)
        AND (:call = '' OR max(call) IN (:call, ''))
    ORDER BY max(at) DESC
"""


class Handoff:
    """Where the file cannot be used, nothing is on offer, and the worst outcome is a second ring."""

    def __init__(self, path: Path, ask: str, call: str, entry: str) -> None:
        """`call` is the agent's id for the tool call, or empty."""
        self.asker = call or secrets.token_hex(16)
        self._note = {"ask": ask, "call": call, "entry": entry}
        self._db: sqlite3.Connection | None = None
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, _TURN, isolation_level=None)

    def take_up(self) -> str | None:
        """The wake that another entry has for this call. `asker` is then that entry's.

        The others wait until `note`. Of two that ask at once for a late answer, one would get a new wake.
        """
        self._run("BEGIN IMMEDIATE")
        self._run(_TABLE)
        self._run("DELETE FROM notes WHERE at < :now - :day", day=DAY)
        if not (offered := self._run(_OFFERED, fresh=_FRESH)):
            return None
        self.asker, wake_id = offered[0]
        self.note(wake_id)
        return wake_id

    def note(self, wake_id: str) -> None:
        self._run("REPLACE INTO notes VALUES (:ask, :call, :asker, :wake_id, :entry, :now)", wake_id=wake_id)
        if self._db and self._db.in_transaction:
            self._run("COMMIT")

    def _run(self, statement: str, **values: object) -> list[tuple[str, str]]:
        if self._db:
            try:
                known = {**self._note, "asker": self.asker, "now": time.time()}
                return self._db.execute(statement, known | values).fetchall()
            except sqlite3.Error:
                self._db.close()
                self._db = None
        return []
