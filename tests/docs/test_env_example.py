"""`.env.example` keeps in step with the settings."""

import re

import pytest

from sayso.channels import specs
from sayso.client import env_files
from sayso.server import settings
from tests.support.outside import ROOT

EXAMPLE = ROOT / ".env.example"


def names(model, prefix):
    return {field.alias or prefix + name.upper() for name, field in model.model_fields.items()}


@pytest.fixture
def uncommented(tmp_path):
    file = tmp_path / ".env"
    file.write_text(re.sub(r"(?m)^#(?=\w+=)", "", EXAMPLE.read_text()))
    return env_files.read_file(file)


def test_the_example_names_every_server_setting_and_nothing_unknown(uncommented):
    optional = {name for spec in specs().values() for name in names(spec.settings, spec.settings.prefix)}
    expected = names(settings.Settings, settings.PREFIX)
    assert set(uncommented) - optional == expected | {"FORWARDED_ALLOW_IPS", "POSTGRES_PASSWORD"}


def test_the_example_sets_nothing_and_shows_the_defaults(uncommented):
    assert env_files.read_file(EXAMPLE) == {}
    filled = {name: value for name, value in uncommented.items() if value}
    assert settings.load(filled).model_dump() == settings.load({}).model_dump()
