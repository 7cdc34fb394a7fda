import pytest

from sayso.channels.discord import logins
from sayso.channels.discord.api import refuse_real_discord
from sayso.channels.discord.settings import API_URL
from sayso.core.limits import DAY, HOUR
from sayso.relay.channel import ChannelError


def test_no_crash_loop_reaches_a_thousand_logins_in_a_day():
    now, times = 0, []
    while now < DAY:
        now += logins.pause([moment for moment in times if moment > now - HOUR], now)
        times.append(now)
    assert times[:5] == [0] * 5
    assert len(times) < 900


@pytest.mark.parametrize("host", ["gateway.discord.gg", "gateway-us-east1-b.discord.gg.", "Discord.com"])
def test_discords_own_hosts_are_refused_only_when_another_api_is_set(host):
    refuse_real_discord(API_URL, host)
    refuse_real_discord("http://localhost:1/api", "localhost")
    with pytest.raises(ChannelError, match="DISCORD_API_URL"):
        refuse_real_discord("http://localhost:1/api", host)
