"""The limits of reading a command without running it: unknown values, and too much work."""

# Marks a value that is only known when the command runs. Its name follows, as in "\0$TARGET".
UNKNOWN = "\0"
# The output of a command that cannot be predicted. It may be any number of words.
UNKNOWN_OUTPUT = UNKNOWN + "…"


class TooComplex(Exception):
    """The text nests or expands further than the guard follows."""
