"""The server's settings: from the environment, else a named file, else the one that `sayso setup` saves."""

import base64
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import quote

import platformdirs
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sayso.client.env_files import files, read_file, saved_file, tidy
from sayso.core import environment
from sayso.core.environment import Listed, Url
from sayso.core.errors import CannotStart
from sayso.core.limits import DAY, MINUTE
from sayso.core.policy import ReminderInterval, Timeout
from sayso.core.validation import folded

PREFIX = "SAYSO_"
# hil-agent's names for two settings. Each counts only if the `SAYSO_` variable is not set.
HIL_NAMES = {"SAYSO_TIMEOUT": "HIL_HARD_TIMEOUT", "SAYSO_REMINDER_INTERVAL": "HIL_REMINDER_INTERVAL"}
PROXIES = "FORWARDED_ALLOW_IPS"  # uvicorn's name

# The variables of each file, and under None those of the environment. A later one overrides.
Sources = Mapping[Path | None, Mapping[str, str]]

_RELATIVE_PATHS = {  # each pattern's match ends where a relative path starts
    "SAYSO_DATA_DIR": re.compile(r"^(?![/\\~]|\w:)"),
    "SAYSO_DATABASE_URL": re.compile(
        r"(^sqlite[+\w]*:///|[?&](sslrootcert|sslcert|sslkey|sslcrl|passfile)=)"
        r"(?![/\\~&]|%2F|\w:|:memory:|system(&|$)|$)",
        re.IGNORECASE,
    ),
}


def _database(url: str) -> str:
    scheme, found, rest = url.partition("://")
    engine = scheme.partition("+")[0].lower()
    if found and engine in ("postgres", "postgresql"):
        return f"postgresql://{rest}"
    if engine == "sqlite" and rest.startswith("/") and rest[1:] not in ("", ":memory:"):
        return f"sqlite://{rest}"
    raise ValueError("must be postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///PATH")


def _one_word(key: str) -> str:
    if not re.fullmatch("[!-~]+", key):
        raise ValueError("must be one word, with no spaces or accents")
    return key


def _webhook_secret(text: str) -> bytes:
    try:
        return base64.b64decode(text.removeprefix("whsec_"), validate=True)
    except ValueError:
        raise ValueError("must be base64, such as `openssl rand -base64 32` prints") from None


def _hosts(hosts: tuple[str, ...]) -> tuple[str, ...]:
    """A pasted URL is reduced to its host."""
    return tuple(host.lower().rpartition("://")[2].partition("/")[0] for host in hosts)


Key = Annotated[str, AfterValidator(_one_word)]
DatabaseUrl = Annotated[str, AfterValidator(_database)]
WebhookSecret = Annotated[bytes, BeforeValidator(_webhook_secret), Field(min_length=16)]
SECRET = Field(repr=False)  # keeps a value out of the log, as `SecretStr` does, without wrapping it


class Settings(BaseModel):
    """Each description is a row of the manual."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    host: str = Field("127.0.0.1", description="The address to listen on.")
    port: int = Field(8090, ge=0, le=65535, description="The port to listen on.")
    public_url: Url | None = Field(
        None, description="The base of every link, and the receipts' issuer. Default: the listening address."
    )
    data_dir: Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())] = Field(
        default_factory=lambda: platformdirs.user_data_path("sayso", appauthor=False),
        description="Holds the database and the secret key. Default: the platform's data folder.",
    )
    database_url: Annotated[DatabaseUrl | None, SECRET] = Field(
        None, description="`postgresql://…`. Default: SQLite in the data folder."
    )
    secret_key: Annotated[str | None, SECRET] = Field(
        None,
        min_length=32,
        description="32 characters or more. Protects signing keys and secret answers. "
        "Default: made in the data folder. Required with PostgreSQL.",
    )
    api_key: Annotated[Key | None, SECRET] = Field(
        None, alias="API_KEY", description="An agent token. Default: one is made on first start."
    )
    owner_key: Annotated[Key | None, SECRET] = Field(
        None, description="The owner's key, for scripts and containers."
    )
    allow_anonymous: bool = Field(False, description="Take asks that have no token.")
    pairing: Annotated[Literal["local", "open", "off"], BeforeValidator(folded)] = Field(
        "local",
        description="Who may pair: `open`, `off`, or `local` for programs on this machine "
        "while no public URL is set.",
    )
    asks_per_minute: int = Field(
        600, ge=0, description="For each conversation or agent. `0` lifts the limit."
    )
    callback_hosts: Annotated[Listed, AfterValidator(_hosts)] = Field(
        (), description="Where callbacks and A2A pushes may go: `host` or `host:port`, comma-separated."
    )
    callback_secret: Annotated[WebhookSecret | None, SECRET] = Field(
        None, description="Base64. Callbacks then also carry a signature made with this secret."
    )
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(folded)] = Field(
        "info", description="`debug`, `info`, `warning` or `error`."
    )
    timeout: Timeout = Field(DAY, description="The policy's default timeout.")
    reminder_interval: ReminderInterval = Field(
        10 * MINUTE, description="The policy's default time between reminders."
    )

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.sqlite_path is None and self.secret_key is None:
            raise ValueError("SAYSO_SECRET_KEY: is required with PostgreSQL, the same on every replica")
        if self.api_key and self.api_key in (self.owner_key, self.secret_key):
            raise ValueError("API_KEY: must differ from SAYSO_OWNER_KEY and SAYSO_SECRET_KEY")
        if self.public_url and re.match(r"https?://(0\.0\.0\.0|\[::\])(:|/|$)", self.public_url):
            raise ValueError("SAYSO_PUBLIC_URL: must be an address that a browser can open")
        return self

    @property
    def sqlite_path(self) -> Path | None:
        """The SQLite file, or None with PostgreSQL."""
        if self.database_url is None:
            return self.data_dir / "sayso.db"
        path = self.database_url.removeprefix("sqlite:///")
        return None if path == self.database_url else Path(path).expanduser().absolute()

    def local_url(self, port: int | None = None) -> str:
        """Where this machine reaches the server."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host.strip("[]"), self.host.strip("[]"))
        return f"http://{f'[{host}]' if ':' in host else host}:{port or self.port}"


def load(given: Mapping[str, str] | None = None) -> Settings:
    given = variables() if given is None else given
    renamed = {name: hil for name, hil in HIL_NAMES.items() if hil in given and name not in given}
    from_hil = {name: given[hil] for name, hil in renamed.items()}
    try:
        return environment.read(Settings, PREFIX, {**given, **from_hil})
    except CannotStart as error:  # name the variable as the user wrote it
        name, colon, problem = str(error).partition(":")
        raise CannotStart(renamed.get(name, name) + colon + problem) from None


def needing_a_restart(running: Mapping[str, str], wanted: Mapping[str, str]) -> list[str]:
    """The variables that differ, and that a server reads only when it starts."""
    old, new = load(running), load(wanted)
    fields = environment.variables(Settings, PREFIX)
    names = [name for name, field in fields.items() if getattr(old, field) != getattr(new, field)]
    if running.get(PROXIES) != wanted.get(PROXIES):
        names.append(PROXIES)
    return [name for name in names if name != "SAYSO_PUBLIC_URL"]  # some channels are no use without it


def variables() -> dict[str, str]:
    """Every variable that is set, without padding or quotes. An empty value counts as unset."""
    return merged(sources())


def sources(read_before: Mapping[Path, dict[str, str]] | None = None) -> Sources:
    known = read_before or {}
    in_files = {file: known[file] if file in known else of_file(file) for file in files()}
    return dict([*in_files.items(), (None, tidy(os.environ))])


def merged(given: Sources) -> dict[str, str]:
    return {name: value for source in given.values() for name, value in source.items()}


def of_file(file: Path) -> dict[str, str]:
    """A relative path starts at the file's folder, so that it means the same wherever a command is run."""
    given = tidy(read_file(file))
    full = with_full_paths(given, file.parent)
    relative = [name for name in given if given[name] != full[name]]
    if relative and file == saved_file():  # it would put the store in the configuration folder
        raise CannotStart(f"{relative[0]}: must give a full path in {file}, not a relative one")
    return full


def with_full_paths(given: dict[str, str], folder: Path) -> dict[str, str]:
    def from_the_folder(match: re.Match[str]) -> str:
        start = f"{folder}{os.sep}"
        return match[0] + (quote(start) if match[0].endswith("=") else start)

    names = _RELATIVE_PATHS.keys() & given.keys()
    return given | {name: _RELATIVE_PATHS[name].sub(from_the_folder, given[name]) for name in names}
