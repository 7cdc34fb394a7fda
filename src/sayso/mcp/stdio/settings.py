"""Which server `sayso mcp` calls, and with which token."""

from dataclasses import dataclass
from pathlib import Path

from sayso.client import config
from sayso.client.errors import BadConfig


@dataclass(frozen=True, slots=True)
class Settings:
    url: str | None
    token_file: Path | None

    def connection(self) -> config.Connection:
        """Read for each call, so that a new token or address needs no restart of the host."""
        if self.token_file is None:
            return config.load(self.url)
        # The saved token is no fallback: it may be another server's. A host has no shell to expand `~`.
        if not (token := config.token_in(self.token_file.expanduser())):
            raise BadConfig(f"{self.token_file} is missing or empty. Put an agent token in it.")
        return config.Connection(config.find_url(self.url), token)

    @property
    def how_to_set_token(self) -> str:
        if self.token_file:
            return f"Put an agent token of this server in {self.token_file}."
        return "Get a token with `sayso pair`, or set SAYSO_TOKEN in the host's entry for `sayso mcp`."

    @property
    def how_to_reach(self) -> str:
        setting = "--url" if self.url else "SAYSO_URL"
        return f"Start it with `sayso serve`, or give its address as {setting} in the entry for `sayso mcp`."
