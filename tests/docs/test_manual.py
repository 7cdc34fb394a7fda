"""The manual keeps in step with the code."""

import re
from pathlib import Path

from sayso.channels import CHANNELS
from sayso.core import environment
from sayso.core.errors import Refusal
from sayso.server.settings import PREFIX, Settings
from tests.support.harness import ok

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_settings_page_has_each_variable_as_the_code_describes_it():
    models = [(Settings, PREFIX), *((kind, kind.prefix) for kind in CHANNELS.values())]
    described = {
        variable: model.model_fields[field].description
        for model, prefix in models
        for variable, field in environment.variables(model, prefix).items()
    }
    assert dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", page("settings.md"), re.MULTILINE)) == described


def test_each_default_on_the_settings_page_is_the_real_one():
    stated = dict(re.findall(r"^\| `((?:SAYSO|HIL)_\w+)` \| `(.*?)` \|", page("settings.md"), re.MULTILINE))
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
