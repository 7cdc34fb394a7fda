"""Whether `sayso mcp` has its SDK, which `sayso-client` leaves to an extra."""

import re
from importlib import metadata

_OLDEST = (2, 4)
_FIX = (
    "Install the extra `mcp` of Sayso's client, as in `pip install './clients/python[mcp]'` "
    "from Sayso's source folder"
)


def problem() -> str | None:
    """One line that says what to install. The SDK is not imported, which takes a second."""
    try:
        found = metadata.version("mcp")
    except metadata.PackageNotFoundError:
        return f"`sayso mcp` needs the MCP SDK, which is not installed. {_FIX}."
    if tuple(map(int, re.findall(r"\d+", found))) < _OLDEST:
        return (
            f"`sayso mcp` needs a newer MCP SDK than {found}. {_FIX}, "
            "in an environment of its own if another program needs this one."
        )
    return None
