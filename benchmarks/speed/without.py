"""`python -m benchmarks.speed.without SHORTCUT serve` runs Sayso with one shortcut taken out."""

import sys
from unittest.mock import patch

SHORTCUTS = {
    "fast_path": ("sayso.doors.rest.fast_path.FastPath.__new__", lambda _, app, relay: app),
    "cache": ("sayso.store.queries.bodies._LONGEST_CACHED", 0),
    "collecting": ("sayso.relay.runtime.waiters.Waiters.collector", lambda *_: None),
}

if __name__ == "__main__":
    from sayso.cli import main

    with patch(*SHORTCUTS[sys.argv.pop(1)]):
        main()
