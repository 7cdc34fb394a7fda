"""Whether a call passes after a snapshot or needs approval, and what its card says about a copy."""

from collections.abc import Callable

from sayso.guard.finding import Finding, Verdict
from sayso.snapshots import limits, store
from sayso.snapshots.contents import Contents
from sayso.snapshots.limits import Budget, NotKept
from sayso.snapshots.store import Snapshot
from sayso.snapshots.survey import Survey, located


class Decision:
    """`keeps`: a snapshot is taken before the call runs. `remark` tells the person so, or why not."""

    def __init__(self, verdict: Verdict, *, asks: bool, why_not: str = "") -> None:
        self.verdict, self.asks = verdict, asks
        self.keeps = bool(verdict.lost) and not why_not
        if self.keeps and verdict.not_kept:
            self.remark = f"Only a part of it can be brought back with `sayso undo`, as {verdict.not_kept}."
        elif self.keeps:
            self.remark = "A copy of the local files will be kept, which `sayso undo` brings back."
        else:
            why_not = why_not or verdict.not_kept
            self.remark = why_not and f"No copy will be kept, as {why_not}."

    @property
    def finding(self) -> Finding | None:
        return self.finding_in(self.verdict)

    def finding_in(self, verdict: Verdict) -> Finding | None:
        """The reason to ask, with the remark. A later verdict on the same call can so be compared."""
        found = verdict.finding_without_snapshot if self.asks else verdict.finding
        return found and Finding(found.rule, found.severity, f"{found.reason} {self.remark}".rstrip())


def decide(verdict: Verdict, keep: Callable[[Verdict], object] | None = None) -> Decision:
    """`keep` takes the snapshot of a call that needs no approval. Without it, nothing is written."""
    is_partial = any(each.loss and (each.loss.not_kept or not each.loss.paths) for each in verdict.findings)
    asks = bool(verdict.finding) or is_partial
    try:
        if verdict.lost and keep and not asks:
            keep(verdict)
        elif verdict.lost:
            _check(verdict, trusts_failures=asks)
    except NotKept as why_not:
        return Decision(verdict, asks=bool(verdict.findings), why_not=str(why_not))
    return Decision(verdict, asks=asks)


def take(verdict: Verdict, seconds: float) -> Snapshot:
    """Raises `NotKept`."""
    try:
        return store.take(_survey(verdict, seconds))
    except NotKept as why_not:
        store.note_failure(verdict.lost, str(why_not))
        raise


def _check(verdict: Verdict, *, trusts_failures: bool) -> None:
    """A card must not promise again what has just failed, or no approval could ever release the call."""
    try:
        if trusts_failures and (why_not := store.last_failure(verdict.lost)):
            raise NotKept(why_not)
        store.check(_survey(verdict, limits.SECONDS))
    except OSError:
        raise NotKept(limits.UNWRITABLE) from None


def _survey(verdict: Verdict, seconds: float) -> Survey:
    if any(store.holds_or_is_in_store(located(path)) for path in verdict.lost):
        raise NotKept("it would destroy the snapshots too")
    budget = Budget(limits.BYTES, limits.FILES, min(seconds, limits.SECONDS))
    survey = Survey(Contents(verdict.project), budget)
    survey.add_lost(verdict.lost)
    if not survey.contents.paths:
        raise NotKept("there is no file to copy")
    return survey
