"""Where in the settings each channel's destination comes from, so that its owner can remove it there."""

from pathlib import Path

from sayso import channels
from sayso.channels.base.spec import Spec
from sayso.client import env_files
from sayso.server import settings
from sayso.server.settings import Sources


def how_to_remove(sources: Sources) -> dict[str, str]:
    """Sentences that name the variables and their files, by channel."""
    told = {name: _how_to_remove(spec, sources) for name, spec in channels.specs().items()}
    return {name: sentences for name, sentences in told.items() if sentences}


def _how_to_remove(spec: Spec, sources: Sources) -> str | None:
    names, ends_the_channel = spec.settings.naming_the_address(settings.merged(sources))
    found = {
        source: own for source in sources if (own := [each for each in names if each in sources[source]])
    }
    if not found:
        return None
    steps = " and ".join(f"{', '.join(own)} from {_named(source)}" for source, own in found.items())
    restart = "" if found.keys() == {env_files.saved_file()} else ", then restart the server"
    consequence = f" That turns {spec.title} off altogether." if ends_the_channel else ""
    return f"To remove it, delete {steps}{restart}.{consequence}"


def _named(source: Path | None) -> str:
    return str(source) if source else "the server's environment"
