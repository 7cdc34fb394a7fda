"""Setting up Apprise: where to send the link, and the address that the link opens."""

from sayso.channels.apprise.api import read_address
from sayso.channels.base.dialogue import Dialogue

_GUIDE = "Apprise's manual gives the URL for each service: https://github.com/caronc/apprise"


def prepare(dialogue: Dialogue) -> None:
    dialogue.setting("APPRISE_URLS", "--to", "Apprise URLs", read=read_address, secret=True, guide=_GUIDE)
    dialogue.public_url("You answer on a page. At which address does your phone reach this server?")
