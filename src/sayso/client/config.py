"""Where the server is and which token to send: from the environment, else from the user's own folder.

A project's `.env` is never read, so that no file in an agent's reach can point it at another server.
"""

import os
import re
import shutil
import tempfile
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from sayso.client import git
from sayso.client.errors import BadConfig
from sayso.files import read_text

DEFAULT_URL = "http://127.0.0.1:8090"

_URL_VARIABLES = ("SAYSO_URL", "HUMAN_RELAY_AGENT_URL")
TOKEN_VARIABLES = ("SAYSO_TOKEN", "HUMAN_RELAY_AGENT_API_KEY")
VARIABLES = (*_URL_VARIABLES, *TOKEN_VARIABLES, "XDG_CONFIG_HOME")  # these choose the server and the token
_LOOPBACK = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(/.*)?", re.IGNORECASE)
_ADDRESS = re.compile(
    r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:(?P<port>\d{1,5}))?(/[\w./~%+-]*)?", re.IGNORECASE
)
_PADDING = " \t\r\n\ufeff\xa0\u200b"
_QUOTED = re.compile(r"""(?s)"(.*)"|'(.*)'|[“”](.*)[“”]|[‘’](.*)[‘’]""")


@dataclass(frozen=True, slots=True)
class Connection:
    url: str  # without a trailing slash
    token: str | None = field(default=None, repr=False)

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @property
    def is_local(self) -> bool:
        return _LOOPBACK.fullmatch(self.url.partition("://")[2]) is not None


def folder() -> Path:
    base = Path(os.environ.get("XDG_CONFIG_HOME", ""))
    return (base if base.is_absolute() else Path.home() / ".config") / "sayso"


def load(url: str | None = None, token: str | None = None) -> Connection:
    """The address and the token, each from its argument, else the environment, else the saved file."""
    return Connection(find_url(url), _token(*_first(token, "token", TOKEN_VARIABLES)) or saved_token())


def find_url(url: str | None = None) -> str:
    return _url(*_first(url, "url", _URL_VARIABLES)) or saved_url() or DEFAULT_URL


def saved_url() -> str | None:
    path = folder() / "config.toml"
    try:
        settings = {key.lower(): value for key, value in tomllib.loads(_read(path)).items()}
    except tomllib.TOMLDecodeError as error:
        raise BadConfig(f'{path} is not TOML: {error}. It takes a line like url = "{DEFAULT_URL}".') from None
    return _url(str(settings.get("url") or settings.get("sayso_url") or ""), f"url in {path}")


def saved_token() -> str | None:
    return token_in(folder() / "token") or token_in(folder() / "token.local")


def token_in(path: Path) -> str | None:
    return _token(_read(path), str(path))


def save(url: str, token: str, *, replace: bool = False) -> bool:
    """Save the address and the token. If another token is saved, change nothing and return False."""
    import tomlkit  # keeps the comments and other settings, but is slow to import

    if not replace and saved_token() not in (None, token):
        return False
    path = folder() / "config.toml"
    try:
        settings = tomlkit.parse(_read(path))
    except tomlkit.exceptions.TOMLKitError:
        raise BadConfig(f"{path} is not TOML, so it was left alone. Mend it or remove it.") from None
    settings["url"] = url.rstrip("/")
    save_token(token)
    replace_file(path, tomlkit.dumps(settings).encode(), mode=0o600)
    return True


def save_token(token: str) -> None:
    """If git tracks the file `token`, empty it and save the token in `token.local` instead."""
    usual, local = folder() / "token", folder() / "token.local"
    if git.tracks(usual):
        write_private(local, token + "\n")
        if _read(usual).strip():
            replace_file(usual, b"")
    else:
        write_private(usual, token + "\n")
        local.unlink(missing_ok=True)


def write_private(path: Path, text: str) -> None:
    """Save a secret, readable only by the user and ignored by git. A file that git tracks is refused."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    git.keep_out(path)
    replace_file(path, text.encode(), mode=0o600)


def replace_file(path: Path, content: bytes, *, mode: int | None = None) -> None:
    """Replace a file atomically. Without `mode`, it keeps its permissions."""
    path = path.resolve()  # a link into a dotfiles folder stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".sayso-") as scratch:
        Path(scratch, ".gitignore").write_text("*")  # a crash may leave the draft behind
        draft = Path(scratch, path.name)
        draft.touch(mode or 0o666)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is None and path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def _read(path: Path) -> str:
    try:
        return read_text(path)
    except FileNotFoundError:
        return ""
    except UnicodeError:
        raise BadConfig(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise BadConfig(f"{path} cannot be read: {error.strerror}.") from None


def _first(given: str | None, argument: str, variables: tuple[str, ...]) -> tuple[str, str]:
    """The first value that is set, and its name."""
    sources = [(given or "", argument), *((os.environ.get(name, ""), name) for name in variables)]
    return next(((value, name) for value, name in sources if bare(value)), ("", ""))


def bare(value: str) -> str:
    """Strip the padding and quotes that come from pasting, or from `docker run --env-file`."""
    value = value.strip(_PADDING)
    quoted = _QUOTED.fullmatch(value)
    return quoted[quoted.lastindex or 0].strip(_PADDING) if quoted else value


def _url(value: str, source: str) -> str | None:
    if not (url := bare(value).rstrip("/")):
        return None
    if _LOOPBACK.fullmatch(url):
        url = f"http://{url}"
    if (address := _ADDRESS.fullmatch(url)) and int(address["port"] or 0) < 2**16:
        return url
    raise BadConfig(f"{source} must be the server's address alone, such as https://sayso.example.com.")


def _token(value: str, source: str) -> str | None:
    token = re.sub(r"(?i)^bearer\s+", "", bare(value))
    if not re.fullmatch(r"[!-~]*", token):
        raise BadConfig(f"{source} must be the token alone: one word, with no spaces or accents.")
    return token or None
