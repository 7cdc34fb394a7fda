"""Slack's description."""

from sayso.channels.base.spec import Flag, Spec
from sayso.channels.slack.settings import SlackSettings

SPEC = Spec(
    title="Slack",
    address="a channel id",
    settings=SlackSettings,
    channel="sayso.channels.slack.channel:Slack",
    setup="sayso.channels.slack.setup:prepare",
    flags=(Flag("--app-token", "the app-level token."),),
    single_listener=True,
)
