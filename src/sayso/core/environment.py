"""Reading settings from environment variables."""

import re
from collections.abc import Mapping
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError

from sayso.core.errors import CannotStart
from sayso.core.validation import Model, explain


def _web_address(text: str) -> str:
    try:
        url = urlsplit(text)
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"[\s?#]", text):
        raise ValueError("must be an address that starts with http:// or https://")
    return text.rstrip("/")


def _listed(value: object) -> object:
    return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value


Url = Annotated[str, AfterValidator(_web_address)]  # with no final slash
Listed = Annotated[tuple[str, ...], BeforeValidator(_listed)]


def variables(model: type[BaseModel], prefix: str) -> dict[str, str]:
    """Map each variable's name to its field's. A field with an alias is read from that variable."""
    return {field.alias or prefix + name.upper(): name for name, field in model.model_fields.items()}


def read(model: type[Model], prefix: str, environment: Mapping[str, str]) -> Model:
    """Check the variables against `model`, or raise `CannotStart` naming the one at fault."""
    names = variables(model, prefix)
    given = {field: environment[name] for name, field in names.items() if name in environment}
    try:
        return model.model_validate(given, by_name=True, by_alias=False)
    except ValidationError as error:
        field, colon, problem = explain(error).partition(":")
        name = next((name for name in names if field.split(".")[0] in (name, names[name])), field)
        raise CannotStart(name + colon + problem) from None
