import pytest

from sayso.channels.whatsapp.settings import WhatsAppSettings
from sayso.core.errors import CannotStart

COMPLETE = {
    "ACCESS_TOKEN": "t",
    "PHONE_NUMBER_ID": "1",
    "TO": "15550100001",
    "VERIFY_TOKEN": "v",
    "APP_SECRET": "s",
}


def read(**changes):
    return WhatsAppSettings.read(
        {f"WHATSAPP_{name}": value for name, value in (COMPLETE | changes).items() if value}
    )


@pytest.mark.parametrize(
    "typed",
    [
        "442079460000",
        "+44 20 7946 0000",
        "0044 20-7946-0000",
        "+44 (0)20 7946 0000",
        "\u202a+44\xa020 7946\u20110000\u202c",
    ],
)
def test_a_number_is_read_as_people_write_it(typed):
    assert read(TO=typed).to == "442079460000"


def test_a_scoped_user_id_is_kept_as_it_is():
    assert read(TO="US.13491208655302741918").to == "US.13491208655302741918"


@pytest.mark.parametrize("name", COMPLETE)
def test_a_missing_setting_is_named(name):
    with pytest.raises(CannotStart, match=f"WHATSAPP_{name}: is required"):
        read(**{name: None})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TO", "020 7946 0000"),
        ("TO", "15550100001,15550100002"),
        ("PHONE_NUMBER_ID", "+1 555 010 9999"),
        ("ACCESS_TOKEN", "two\nlines"),
        ("TEMPLATE", "My template"),
    ],
)
def test_a_bad_value_is_named_and_not_repeated(name, value):
    with pytest.raises(CannotStart, match=f"WHATSAPP_{name}: must be") as refusal:
        read(**{name: value})
    assert value not in str(refusal.value)
