"""Logs on standard error: JSON, or plain lines on a terminal. Every line is scrubbed, whoever wrote it."""

import json
import logging
import sys
from collections.abc import Mapping
from typing import Any, get_args, get_origin

import structlog
from pydantic import BaseModel, Secret, SecretBytes, SecretStr
from structlog.typing import EventDict, Processor

from sayso import channels
from sayso.core import environment
from sayso.core.text import storable, visible_mixed
from sayso.scrub import scrub
from sayso.server import settings

# Other programs' variables have no type that says whether they are secret.
_FOREIGN_SECRET_SUFFIXES = ("_TOKEN", "_KEY", "_SECRET")
_SHORTEST_SECRET = 6  # hiding a shorter value would also hide ordinary words

_known: list[str] = []  # the secrets' values, longest first, so that one which contains another goes whole


def configure(level: str, variables: Mapping[str, str]) -> None:
    """Libraries log only warnings and errors, because at lower levels they log URLs and bodies."""
    _known.clear()
    hide_secrets(variables)
    stamps: list[Processor] = [structlog.stdlib.add_log_level, structlog.processors.TimeStamper(fmt="iso")]
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
    )
    render: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        render = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*stamps, structlog.stdlib.add_logger_name],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.format_exc_info,
                _without_secrets,
                render,
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("sayso").setLevel(level.upper())
    logging.captureWarnings(True)


def hide_secrets(variables: Mapping[str, str]) -> None:
    """Keep these variables' secrets out of the log too."""
    _known[:] = sorted({*_known, *_secret_values(variables)}, key=len, reverse=True)


def secret_variables(model: type[BaseModel], prefix: str) -> set[str]:
    """The variables whose field has one of pydantic's secret types, or the annotation `settings.SECRET`."""
    fields = {name: model.model_fields[field] for name, field in environment.variables(model, prefix).items()}
    return {name for name, field in fields.items() if not field.repr or _is_secret_type(field.annotation)}


def _is_secret_type(kind: object) -> bool:
    """Also looks inside `Annotated`, unions and containers."""
    outer = get_origin(kind) or kind
    return outer in (SecretStr, SecretBytes, Secret) or any(map(_is_secret_type, get_args(kind)))


def _secret_values(variables: Mapping[str, str]) -> list[str]:
    names = secret_variables(settings.Settings, settings.PREFIX)
    for spec in channels.specs().values():
        names |= secret_variables(spec.settings, spec.settings.prefix)
    names.update(name for name in variables if name.endswith(_FOREIGN_SECRET_SUFFIXES))
    return [variables[name] for name in names if len(variables.get(name, "")) >= _SHORTEST_SECRET]


def _without_secrets(_: object, __: str, line: EventDict) -> EventDict:
    def clean(value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        text = value if isinstance(value, str) else json.dumps(value, default=str)
        for secret in _known:
            text = text.replace(secret, "[REDACTED]")
        return visible_mixed(scrub(storable(text)))

    return {name: clean(value) for name, value in line.items()}
