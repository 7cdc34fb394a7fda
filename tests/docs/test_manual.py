"""The manual keeps in step with the code."""

import re

import pytest

from sayso.channels import specs
from sayso.core import environment
from sayso.core.errors import Refusal
from sayso.server.settings import HIL_NAMES, PREFIX, Settings
from tests.support.harness import ok
from tests.support.outside import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


DESCRIBED_ON = {
    "settings.md": (Settings, PREFIX),
    **{f"channels/{name}.md": (spec.settings, spec.settings.prefix) for name, spec in specs().items()},
}


@pytest.mark.parametrize("name", DESCRIBED_ON)
def test_a_page_has_each_variable_as_the_code_describes_it(name):
    model, prefix = DESCRIBED_ON[name]
    described = {
        variable: model.model_fields[field].description
        for variable, field in environment.variables(model, prefix).items()
    }
    assert dict(re.findall(r"^\| `([A-Z_]+)` \|.*\| (.*) \|$", page(name), re.MULTILINE)) == described


def test_the_settings_page_has_hil_agents_names():
    assert [name for name in HIL_NAMES.values() if f"`{name}`" not in page("settings.md")] == []


def test_each_default_on_the_settings_page_is_the_real_one():
    stated = dict(re.findall(r"^\| `(SAYSO_\w+)` \| `(.*?)` \|", page("settings.md"), re.MULTILINE))
    assert len(stated) > 5
    assert environment.read(Settings, PREFIX, stated).model_dump() == Settings().model_dump()


def test_the_api_page_has_every_route_and_error_code(sayso):
    def shape(text):
        return re.sub(r"\{\w+\}", "{}", text)

    text = shape(page("api.md"))
    routes = ok(sayso.nobody.get("/openapi.json"))["paths"]
    assert [route for route in routes if not re.search(re.escape(shape(route)) + "[`?]", text)] == []
    assert [kind.code for kind in Refusal.__subclasses__() if f"`{kind.code}`" not in text] == []


def test_every_link_between_pages_leads_somewhere():
    broken = [
        f"{source.name}: {target}"
        for source in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", source.read_text(encoding="utf-8"))
        if not (source.parent / target).exists()
    ]
    assert broken == []
