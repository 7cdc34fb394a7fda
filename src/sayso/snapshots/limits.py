"""How much is kept, and for how long."""

import time

BYTES = 250_000_000  # in one snapshot
FILES = 5_000  # in one snapshot; a link, a folder and a staged version count as one each
SECONDS = 10  # to take one
STORE_BYTES = 5_000_000_000
STORE_SNAPSHOTS = 10_000
DAYS = 30

# A folder named like a cache may be someone's source, so it is left out only if it is larger than this.
CACHE_BYTES = 2_000_000
CACHE_FILES = 200


class NotKept(Exception):
    """No snapshot is taken. The message completes "No copy will be kept, as …".

    It holds no name and no measurement: a retry joins the open wake only if its card reads the same.
    """


class Budget:
    """What one snapshot may still use."""

    def __init__(self, size: float, files: float, seconds: float) -> None:
        self._size, self._files, self._deadline = size, files, time.monotonic() + seconds

    def spend(self, size: int = 0, files: int = 0) -> None:
        self._size -= size
        self._files -= files
        if self._size < 0:
            raise NotKept(f"it is too large (over {BYTES // 1_000_000} MB)")
        if self._files < 0:
            raise NotKept(f"it is too large (over {FILES:,} files)")
        self.seconds_left()

    def seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise NotKept(TOO_SLOW)
        return left


TOO_SLOW = "copying it takes too long"
UNREADABLE = "a part of it cannot be read"
DISK_FULL = "the disk is full"
UNWRITABLE = "the folder of snapshots cannot be written to"
