"""`sayso scrub`: the scrubber as a filter."""

import sys

from sayso import scrub as scrubber


def scrub() -> None:
    """Copy standard input to standard output, with each secret replaced by a marker."""
    text = sys.stdin.buffer.read().decode(errors="surrogateescape")
    sys.stdout.buffer.write(scrubber.scrub(text).encode(errors="surrogateescape"))
