import secrets

import pytest

from sayso.channels.apprise.settings import AppriseSettings
from sayso.core.errors import CannotStart


@pytest.mark.parametrize("between", [",", " ", ", ", ";", "\r\n"])
def test_urls_are_separated_as_people_do_it_and_keep_their_own_commas(between):
    urls = ["mailto://me:word@example.com?to=a@example.com,b@example.com", "json://example.com/hook"]
    settings = AppriseSettings.read({"APPRISE_URLS": between.join(urls) + between})
    assert settings.urls.get_secret_value().splitlines() == urls


@pytest.mark.parametrize("bad", ["nosuch://{}", "pover://{}", "tgram://{}/1", "https://example.com/{}"])
def test_a_bad_url_is_named_by_its_position_and_never_repeated(bad, capsys):
    secret = secrets.token_hex(7)
    with pytest.raises(CannotStart, match=r"^APPRISE_URLS: target 2 ") as refusal:
        AppriseSettings.read({"APPRISE_URLS": f"json://example.com {bad.format(secret)}"})
    assert secret not in str(refusal.value) + capsys.readouterr().err
