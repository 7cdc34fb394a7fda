"""The `sayso` command. Each subcommand has a module here, which is imported only when it runs."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from sayso import __version__
from sayso.cli import process
from sayso.cli.distributions import INSTALL_THE_SERVER, has_server
from sayso.cli.env_file import EnvFile, add_env_file
from sayso.cli.terminal import SERVER_TROUBLE, WRONG_USAGE, fail
from sayso.client.errors import Refused, SaysoError, Unreachable
from sayso.core.errors import CannotStart, Invalid, Refusal

# By heading in the help: a command's name, its `module.function` (or Typer app) and its summary.
_SECTIONS = {
    "Ask": {
        "ask": ("agent.ask.ask", "Ask a person, and wait for the answer."),
        "notify": ("agent.notify.notify", "Tell a person something that needs no answer."),
        "mcp": ("agent.mcp.app", "Offer the tools over stdio, or gate another MCP server."),
        "verify": ("agent.verify.verify", "Check a receipt."),
        "scrub": ("agent.scrub.scrub", "Remove the secrets from standard input."),
        "pair": ("agent.pair.pair", "Get a token from a server by scanning a code with Telegram."),
    },
    "Run a server": {
        "serve": ("server.serve.serve", "Run the server."),
        "setup": ("server.setup.setup", "Connect a channel, so that a phone rings."),
        "service": ("server.service.commands.app", "Run the server at login, and again after a crash."),
        "login": ("server.login.login", "Print a new sign-in link for the web page."),
        "log": ("server.log.log", "Show what was asked, and who decided what."),
    },
    "Leave a coding agent to work": {
        "install": ("agent.install.install", "Add Sayso's hook and tools to a coding agent."),
        "uninstall": ("agent.install.uninstall", "Remove them again."),
        "status": ("status.status", "Show who is working, who waits, and their last words."),
        "away": ("status.away", "Say that you have left the keyboard."),
        "back": ("status.back", "Say that you are back."),
        "guard": ("agent.guard.app", "See what the guard makes of a command."),
        "undo": ("agent.undo.undo", "Bring back files that an agent's command destroyed."),
    },
    "Look after the store": {
        "backup": ("server.backup.backup", "Copy a live SQLite store."),
        "copy-db": ("server.copy_db.copy_db", "Move from SQLite to PostgreSQL."),
        "rotate-key": ("server.rotate_key.rotate_key", "Start signing receipts with a new key."),
    },
    "Get help": {"doctor": ("doctor.doctor", "Find what is wrong, and how to fix it.")},
}
_TARGETS = {name: target for section in _SECTIONS.values() for name, (target, _) in section.items()}
_NEED_THE_SERVER = [name for name, target in _TARGETS.items() if target.startswith("server.")]


class _LazyGroup(TyperGroup):
    """Lists a placeholder for each command, and imports the real one only when it is run."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in _NEED_THE_SERVER and not has_server():
            if not ctx.resilient_parsing:  # else the shell is only completing a word
                fail(f"`sayso {args[0]}` is not part of sayso-client. {INSTALL_THE_SERVER}")
        elif target := _TARGETS.get(args[0]):
            module, name = target.rsplit(".", 1)
            found = getattr(import_module(f"sayso.cli.{module}"), name)
            holder = typer.Typer(rich_markup_mode="markdown")
            if isinstance(found, typer.Typer):
                holder.add_typer(found, name=args[0], no_args_is_help=not found.registered_callback)
            else:
                holder.command(args[0])(found)
            self.commands.update(typer.main.get_group(holder).commands)
            add_env_file(self.commands[args[0]], ctx)
            _hide_flag_metavars(self.commands[args[0]], ctx)
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_flag_metavars(self, ctx)
        if not has_server():
            self.epilog = (
                f"This is sayso-client. It lacks {', '.join(_NEED_THE_SERVER)}. {INSTALL_THE_SERVER}"
            )
            for name in _NEED_THE_SERVER:
                self.commands[name].hidden = True
        super().format_help(ctx, formatter)


def _hide_flag_metavars(command: Any, ctx: Any) -> None:
    """Typer's help would put `<bool>` after each flag, as if it took a value."""
    for param in command.get_params(ctx):
        if getattr(param, "is_flag", False):
            param.metavar = ""
    for below in getattr(command, "commands", {}).values():
        _hide_flag_metavars(below, ctx)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"sayso {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    env_file: EnvFile = None,
) -> None:
    """Sayso lets an AI agent ask a person, and hands it a signed decision.

    Start a server, or set `SAYSO_URL` and `SAYSO_TOKEN`. Then: `sayso ask "Deploy?" --confirm`
    """


app = typer.Typer(
    cls=_LazyGroup,
    callback=_root,
    no_args_is_help=True,
    rich_markup_mode="markdown",
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _heading, _section in _SECTIONS.items():
    for _name, (_, _summary) in _section.items():
        app.command(_name, help=_summary, rich_help_panel=_heading)(lambda: None)


def main(args: list[str] | None = None) -> None:
    """Run a command. Any error is printed as one line; `SAYSO_DEBUG=1` shows the traceback."""
    if args is None:
        process.trim()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe's default encoding may not hold a person's answer
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    try:
        sys.exit(app(args, prog_name="sayso", standalone_mode=False))
    except typer.Abort:
        fail("Stopped.")
    except Exception as error:
        if os.environ.get("SAYSO_DEBUG"):
            raise
        fail(*_explain(error))


def _explain(error: Exception) -> tuple[str, int]:
    if hasattr(error, "format_message"):  # wrong usage; Typer does not export the class
        message, context = error.format_message().rstrip("."), getattr(error, "ctx", None)
        hint = f" See `{context.command_path} --help`." if context else ""
        stop = "" if message.endswith(("?", ")")) else "."
        return f"{message}{stop}{hint}" if message else "", getattr(error, "exit_code", 1)
    if isinstance(error, Refused) and error.status == Invalid.status:
        return str(error), WRONG_USAGE
    if isinstance(error, Unreachable | Refused):
        return str(error), SERVER_TROUBLE
    if isinstance(error, SaysoError | CannotStart | Refusal):
        return str(error), 1
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}.", 1
    if isinstance(error, ModuleNotFoundError):
        return f"The Python module {error.name} is missing. Install Sayso again.", 1
    # The error's message could hold anything, a token included.
    return f"Unexpected {type(error).__name__}. Run again with SAYSO_DEBUG=1 for the details.", 1
