import pytest

from sayso import Client, channels
from sayso.cli.outcome import outcome
from sayso.client.testing import FakePerson


@pytest.mark.parametrize(("channel", "title"), channels.titles().items())
def test_a_platform_is_spelt_as_its_channel_spells_it(channel, title):
    with FakePerson() as person:
        person.approves()
        wake = Client().ask("Deploy?", confirm=True)
    wake.decided_by.channel = channel
    assert outcome(wake).endswith(f" on {title}")
