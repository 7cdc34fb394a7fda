"""The hook's command line, read by hand because `argparse` takes longer to import than the hook to run."""

from sayso.agents.dialects import DEFAULT_WAIT, DIALECTS

HELP = f"""\
Usage: sayso-hook [--agent NAME] [--wait SECONDS] [--label TEXT]

Reads a coding agent's tool call on stdin, and asks a person before a dangerous one runs.
`sayso install AGENT` sets it up.

  --agent NAME    {", ".join(DIALECTS)}; used where the payload leaves it open
  --wait SECONDS  deny if there is no approval by then (default {DEFAULT_WAIT})
  --label TEXT    tells this entry from the agent's other ones, so that a call that passes both asks once
"""

GRACE = 3  # seconds past --wait by which the hook has replied, whatever hangs
LONGEST_WAIT = 14 * 24 * 3600  # in milliseconds it still fits the 31 bits of a JavaScript timer


class Usage(Exception):
    """The command line is wrong."""


class Options:
    def __init__(self, arguments: list[str]) -> None:
        given = given_in(arguments)
        if unknown := [flag for flag in given if flag not in ("--agent", "--wait", "--label")]:
            raise Usage(f"there is no option {unknown[0]}")
        self.agent = given.get("--agent")
        if self.agent is not None and self.agent not in DIALECTS:
            raise Usage(f"--agent must be one of {', '.join(DIALECTS)}")
        self.label = given.get("--label", "")
        wait = given.get("--wait", str(DEFAULT_WAIT))
        if not wait.replace(".", "", 1).isdecimal():
            raise Usage("--wait must be a number of seconds")
        self.wait = min(float(wait), LONGEST_WAIT)


def given_in(arguments: list[str]) -> dict[str, str]:
    """Each flag's value, unchecked."""
    words = iter(arguments)
    pairs = (word.partition("=") for word in words)
    return {flag: value if equals else next(words, "") for flag, equals, value in pairs}
