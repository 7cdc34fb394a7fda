"""`sayso scrub`: the scrubber as a filter."""

import sys


def scrub() -> None:
    """Copy standard input to standard output, with each secret replaced by a marker."""
    from sayso import scrub as scrubber

    text = sys.stdin.buffer.read().decode(errors="surrogateescape")
    sys.stdout.buffer.write(scrubber.scrub(text).encode(errors="surrogateescape"))
