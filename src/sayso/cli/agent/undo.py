"""`sayso undo`: brings back what a command destroyed. It needs no server."""

import os
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated

import typer

from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.core.text import plural, visible_code
from sayso.snapshots import limits, projects, store
from sayso.snapshots.contents import FOLDER, Contents
from sayso.snapshots.limits import NotKept
from sayso.snapshots.restore import CannotRestore, Plan
from sayso.snapshots.store import Snapshot

_NAMES_LISTED = 3
_NEW_PATHS_SHOWN = 30  # whatever is overwritten is shown in full


def undo(
    snapshot_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Default: the newest snapshot of this project.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="List this project's snapshots.")] = False,
    everywhere: Annotated[bool, typer.Option("--all", help="With --list: those of every project.")] = False,
) -> None:
    """Bring back files that a coding agent's command destroyed.

    It deletes nothing, and first takes a snapshot of what it overwrites. That is then the newest snapshot,
    so a second `sayso undo` takes the first one back. To go further back, give an ID from `--list`.
    """
    if (listing and (snapshot_id is not None or yes)) or (everywhere and not listing):
        fail("Use `sayso undo [ID] [--yes]` or `sayso undo --list [--all]`.", WRONG_USAGE)
    store.tidy()
    if listing:
        _list(store.listed() if everywhere else list(projects.snapshots_at(os.getcwd())), everywhere)
        return
    snapshot = _chosen(snapshot_id)
    try:
        _restore(snapshot, yes)
    except (CannotRestore, OSError) as error:
        why = f"{error.filename or 'The disk'}: {error.strerror}." if isinstance(error, OSError) else error
        fail(f"Snapshot {snapshot.id} was not restored in full. {why} To retry: sayso undo {snapshot.id}")


def _chosen(snapshot_id: str | None) -> Snapshot:
    if snapshot_id is None:
        return next(projects.snapshots_at(os.getcwd()), None) or fail(_none_here())
    found = next((each for each in store.listed() if each.id == snapshot_id), None)
    hint = f"They are kept for {limits.DAYS} days, and `sayso undo --list --all` shows them."
    return found or fail(f"There is no snapshot “{snapshot_id}”. {hint}")


def _none_here() -> str:
    hint = " `sayso undo --list --all` shows those of other projects." if store.listed() else ""
    return f"This project has no snapshots.{hint}"


def _list(snapshots: list[Snapshot], everywhere: bool) -> None:
    if not snapshots:
        say("There are no snapshots." if everywhere else _none_here())
    for snapshot in snapshots:
        try:
            contents = snapshot.contents()
        except (OSError, ValueError):
            what = "(damaged)"
        else:
            what = f"{contents.project}: " if everywhere else ""
            what += contents.summary(_NAMES_LISTED) + (
                " (overwritten by an undo)" if contents.by_undo else ""
            )
        say(f"{snapshot.id}  {_when(snapshot)}  {_as_text(what)}")


def _restore(snapshot: Snapshot, yes: bool) -> None:
    plan = Plan(snapshot)
    differs = not plan.is_empty
    say(f"Snapshot {snapshot.id} of {_as_text(plan.contents.project)}, taken {_when(snapshot)}", bold=True)
    if plan.contents.by_undo:
        say("It holds what an undo overwrote, so restoring it takes that undo back.")
    if differs:
        _show(plan)
        if not yes:
            _confirm()
            shown, plan = plan, Plan(snapshot)
            if (plan.steps, plan.restagings) != (shown.steps, shown.restagings):
                raise CannotRestore("The files have changed since they were listed above.")
        _carry_out(plan)
    for root, why in plan.out_of_reach.items():
        where = f"What was staged is in {snapshot.path_of('')}, as its contents.json says."
        raise CannotRestore(f"The files are back, but nothing can be staged in {root} ({why}). {where}")
    say("Restored." if differs else "Nothing differs from it, so nothing was changed.", colour="green")


def _confirm() -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        fail("Nothing was restored, as there is no terminal to ask at. Add --yes to go ahead.", WRONG_USAGE)
    if not typer.confirm("Restore?"):
        fail("Nothing was restored.")


def _carry_out(plan: Plan) -> None:
    plan.check_copies()
    try:
        overwritten = plan.keep_overwritten()
    except NotKept as why_not:
        raise CannotRestore(
            f"Nothing was changed: what it overwrites cannot be kept, as {why_not}."
        ) from None
    if overwritten:
        say(f"What this overwrites is kept. To take it back: sayso undo {overwritten.id}")
    plan.carry_out()


def _show(plan: Plan) -> None:
    contents, new = plan.contents, []
    for step in plan.steps:
        if step.aside:
            moved = f"{_as_text(contents.name_of(step.path))} to {_as_text(contents.name_of(step.aside))}"
            say(f"  move aside  {moved}")
        if step.overwrites:
            _show_paths("set mode" if step.item.kind == FOLDER else "overwrite", [step.path], contents)
        else:
            new.append(step.path + ("/" if step.item.kind == FOLDER else ""))
    _show_paths("create", new[:_NEW_PATHS_SHOWN], contents)
    if more := new[_NEW_PATHS_SHOWN:]:
        say(f"  create      {plural(len(more), 'other path')}")
    for root, restaging in plan.restagings.items():
        for path in sorted(restaging.wanted):
            is_staged = contents.staged[root][path] is not None
            _show_paths("stage" if is_staged else "unstage", [f"{root}/{path}"], contents)
    _show_paths("not kept", contents.left_out, contents)


def _show_paths(verb: str, paths: Iterable[str], contents: Contents) -> None:
    for path in paths:
        say(f"  {verb:11} {_as_text(contents.name_of(path))}")


def _as_text(name: str) -> str:
    """On one line, and with the bytes that are not UTF-8 spelt out."""
    text = os.fsencode(name).decode(errors="backslashreplace")
    return visible_code(text).replace("\n", "⟨U+000A⟩").replace("\t", "⟨U+0009⟩")


def _when(snapshot: Snapshot) -> str:
    return f"{datetime.fromtimestamp(snapshot.taken / 1e9, UTC).astimezone():%Y-%m-%d %H:%M:%S}"
