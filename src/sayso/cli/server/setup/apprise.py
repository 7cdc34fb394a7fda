"""Apprise: where to send the link, and the address that it opens."""

from sayso.channels.apprise.targets import read_address
from sayso.cli.server.setup import address
from sayso.cli.server.setup.dialogue import Dialogue

_GUIDE = "Apprise's manual gives the URL for each service: https://github.com/caronc/apprise"


def prepare(talk: Dialogue) -> None:
    talk.setting("APPRISE_URLS", "--to", "Apprise URLs", read=read_address, secret=True, guide=_GUIDE)
    address.ask_for(talk, "You answer on a page. At which address does your phone reach this server?")
