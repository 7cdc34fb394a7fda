"""A folder for each platform, and one line here."""

from sayso.channels.apprise.settings import AppriseSettings
from sayso.channels.base.settings import ChannelSettings
from sayso.channels.discord.settings import DiscordSettings
from sayso.channels.ntfy.settings import NtfySettings
from sayso.channels.slack.settings import SlackSettings
from sayso.channels.telegram.settings import TelegramSettings
from sayso.channels.whatsapp.settings import WhatsAppSettings

CHANNELS: dict[str, type[ChannelSettings]] = {
    "telegram": TelegramSettings,
    "slack": SlackSettings,
    "discord": DiscordSettings,
    "ntfy": NtfySettings,
    "apprise": AppriseSettings,
    "whatsapp": WhatsAppSettings,
}
