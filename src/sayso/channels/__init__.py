"""The registry of channels. Each has a folder here, and one line in `_SPECS`."""

from pkgutil import resolve_name

from sayso.channels.base.spec import Spec

# In the order in which `sayso setup` offers them.
_SPECS = {
    "telegram": "sayso.channels.telegram.spec:SPEC",
    "ntfy": "sayso.channels.ntfy.spec:SPEC",
    "slack": "sayso.channels.slack.spec:SPEC",
    "discord": "sayso.channels.discord.spec:SPEC",
    "whatsapp": "sayso.channels.whatsapp.spec:SPEC",
    "apprise": "sayso.channels.apprise.spec:SPEC",
    "webpush": "sayso.channels.webpush.spec:SPEC",
}


def specs() -> dict[str, Spec]:
    """Every channel's spec, by the channel's name. This imports no platform's library."""
    return {name: resolve_name(path) for name, path in _SPECS.items()}


def to_set_up() -> dict[str, Spec]:
    """The specs of the channels that are there only once someone has set them up."""
    return {name: spec for name, spec in specs().items() if spec.setup}


def titles() -> dict[str, str]:
    return {name: spec.title for name, spec in specs().items()}
