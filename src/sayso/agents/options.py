"""The hook's command line, parsed by hand because importing `argparse` takes longer than the hook runs."""

from sayso.agents import NAMES

DEFAULT_WAIT = 25  # seconds; below the shortest timeout that any agent gives a hook by default

HELP = f"""\
Usage: sayso-hook [--agent NAME] [--wait SECONDS] [--label TEXT] [--events on|only]

Reads a coding agent's event on stdin. It asks a person before a dangerous call runs, and puts the agent's
prompts, questions and last words to them. `sayso install AGENT` sets it up.

  --agent NAME    {", ".join(NAMES)}; used where the payload leaves it open
  --wait SECONDS  deny if there is no approval by then (default {DEFAULT_WAIT})
  --label TEXT    tells this entry from the agent's other ones, so that a call that passes both asks once
  --events on     the guard's entry also follows the conversation
  --events only   this entry does not guard, so a failure leaves the agent as it is
"""

GRACE = 3  # seconds past --wait by which the hook has replied, whatever hangs
LONGEST_HOOK_WAIT = 14 * 24 * 3600  # in milliseconds it still fits the 31 bits of a JavaScript timer

# An entry's shell command looks here too, so no variable may move it.
CONVERSATIONS = "~/.local/state/sayso"  # has a folder for each
SNAPSHOTS = "snapshots"  # the one folder there that is no conversation's
PROMPT_FILES = "prompt-"  # starts the name of the file that an open prompt has there
STOP_FILE = "stop"


class UsageError(Exception):
    """The command line is wrong."""


class Options:
    def __init__(self, arguments: list[str]) -> None:
        given = flag_values(arguments)
        if unknown := [flag for flag in given if flag not in ("--agent", "--wait", "--label", "--events")]:
            raise UsageError(f"there is no option {unknown[0]}")
        self.agent = given.get("--agent")
        if self.agent is not None and self.agent not in NAMES:
            raise UsageError(f"--agent must be one of {', '.join(NAMES)}")
        self.label = given.get("--label", "")
        self.events = given.get("--events")
        if self.events not in (None, "on", "only"):
            raise UsageError("--events must be on or only")
        wait = given.get("--wait", str(DEFAULT_WAIT))
        if not wait.replace(".", "", 1).isdecimal():
            raise UsageError("--wait must be a number of seconds")
        self.wait = min(float(wait), LONGEST_HOOK_WAIT)


def flag_values(arguments: list[str]) -> dict[str, str]:
    """Each flag's value, unchecked."""
    words = iter(arguments)
    pairs = (word.partition("=") for word in words)
    return {flag: value if equals else next(words, "") for flag, equals, value in pairs}
