"""A channel is one folder and one line in the registry: no other source file depends on its name."""

import ast
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

import sayso
from sayso.channels import specs
from sayso.relay.channel import Channel

SOURCE = Path(sayso.__file__).parent
NAMES = "|".join(specs())
# A channel's name or title, one of its variables, or one of its modules.
PICKS_A_CHANNEL = re.compile(rf"(?i:({NAMES}))|({NAMES.upper()})_[A-Z_]*|sayso\.channels\.({NAMES})\b\S*")


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def channels_picked(source):
    """The channels that Python source imports, or names in a string that is not a sentence."""
    if not re.search(NAMES, source, re.IGNORECASE):
        return set()
    tree = ast.parse(source)
    strings = [node.value for node in ast.walk(tree) if isinstance(getattr(node, "value", None), str)]
    matches = filter(None, map(PICKS_A_CHANNEL.fullmatch, [*strings, *imports(tree)]))
    return {match[match.lastindex].lower() for match in matches}


@pytest.mark.parametrize(
    "source",
    [
        "name == 'slack'",
        "name in ('web', 'Slack')",
        "{'slack': 1}",
        "CHANNEL = 'slack'",
        "match name:\n case 'slack': pass",
        "variables['SLACK_BOT_TOKEN']",
        "from sayso.channels import slack",
        "import sayso.channels.slack.api",
    ],
)
def test_the_search_finds_each_way_of_picking_a_channel(source):
    assert channels_picked(source) == {"slack"}


def test_no_source_file_outside_a_channels_folder_picks_it_by_name():
    found = []
    for file in SOURCE.rglob("*.py"):
        path = file.relative_to(SOURCE)
        # The guard's rules list the names of programs, and `ntfy` is also a program.
        if path != Path("channels/__init__.py") and path.parts[0] != "guard":
            picked = channels_picked(file.read_text(encoding="utf-8"))
            found += [f"{path}: {name}" for name in picked if not path.is_relative_to(f"channels/{name}")]
    for file in SOURCE.rglob("*.html"):
        picked = re.findall(rf"""["']({NAMES})["']""", file.read_text(encoding="utf-8"))
        found += [f"{file.relative_to(SOURCE)}: {name}" for name in picked]
    assert sorted(found) == []


def test_channels_import_only_their_interface_from_the_relay():
    for file in (SOURCE / "channels").rglob("*.py"):
        imported = imports(ast.parse(file.read_text(encoding="utf-8")))
        assert [name for name in imported if re.match(r"sayso\.relay(?!\.channel\b)", name)] == [], file


def test_every_folder_is_in_the_registry():
    folders = {file.parent.name for file in SOURCE.glob("channels/*/__init__.py")}
    assert folders == {"base", *specs()}


@pytest.mark.parametrize("name", specs())
def test_a_spec_names_code_that_exists(name):
    spec = specs()[name]
    assert issubclass(resolve_name(spec.channel), Channel)
    assert all(callable(resolve_name(path)) for path in (spec.setup, spec.repair) if path)
    assert spec.settings.prefix == f"{name.upper()}_"  # the relay's messages assume this
