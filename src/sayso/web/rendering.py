"""The templates, and what they may call. Everything that they print is escaped."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

import jinja2

from sayso.core import document, endings, entries, limits
from sayso.core.kind import Kind
from sayso.core.request import Severity, is_rejection
from sayso.core.text import duration, one_line, plural, visible, visible_code
from sayso.web import code, direction, times

STATIC = Path(__file__).parent / "static"

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("sayso.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    blocks=document.blocks,
    command=code.command,
    diff=code.diff,
    direction_of=direction.direction_of,
    duration=duration,
    ends=code.ends,
    exactly=times.exactly,
    isolated=direction.isolated,
    lines_of=direction.lines_of,
    one_line=one_line,
    plural=plural,
    prose=direction.prose,
    quoting=direction.quoting,
    source=code.source,
    visible=visible,
    visible_code=visible_code,
)
# Only an address in ASCII is a link: other letters could pass for those of another site.
_TEMPLATES.tests["a_web_address"] = re.compile(r"https?://[!-~]+\Z").match
_TEMPLATES.globals.update(
    # An agent may need the very characters, so a phone must not improve them.
    AS_TYPED={"autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"},
    HELD=endings.HELD,
    Kind=Kind,
    is_rejection=is_rejection,
    limits=limits,
    pick=entries.pick,
    severities=[severity.value for severity in Severity],
    # In each asset's address, so that no browser keeps an old one after an upgrade.
    version=hashlib.sha256(b"".join(map(Path.read_bytes, sorted(STATIC.iterdir())))).hexdigest()[:10],
)


def render(template: str, shown: Mapping[str, object]) -> str:
    return _TEMPLATES.get_template(template).render(shown)
