"""What the guard finds: reasons to ask, the files that would be lost, and the verdict on a whole call."""

from __future__ import annotations

from sayso.guard.command import Place

SEVERITIES = ("low", "medium", "high", "critical")
NOT_KNOWN = "what it destroys is only known when it runs"  # a reason for `Loss.not_kept`


class Loss:
    """What a command would destroy on this machine.

    `paths` are the files, links and folders that a snapshot should hold. If a snapshot would miss a part,
    `not_kept` says why. A `minor` loss needs no approval once it is in a snapshot. Without a `sentence`, the
    rule's own is shown.
    """

    is_scratch = False  # it needs no approval even if no snapshot can be taken

    def __init__(self, sentence: str, paths: list[str], *, minor: bool = False, not_kept: str = "") -> None:
        self.sentence = sentence
        self.paths = paths
        self.minor = minor
        self.not_kept = not_kept


class Finding:
    """A reason to ask: the rule's id, its severity, and a sentence for the card."""

    def __init__(self, rule: str, severity: str, reason: str, loss: Loss | None = None) -> None:
        self.rule = rule
        self.severity = severity
        self.reason = reason
        self.loss = loss
        self.line = (
            ""  # if it is about a file that is run: where, and what stands there. It may hold a secret.
        )

    def at(self, place: Place, file: str) -> Finding:
        """The same finding, for a command in `file`."""
        where = f"{file}, line {place.line}"
        found = Finding(self.rule, self.severity, f"{self.reason.removesuffix('.')} ({where}).", self.loss)
        found.line = f"{where}: {place.quoted()}"
        return found

    @property
    def is_minor(self) -> bool:
        return bool(self.loss and self.loss.minor)

    def __repr__(self) -> str:
        return f"Finding({self.rule!r}, {self.severity!r}, {self.reason!r})"


class Verdict:
    """All that was found about one call in `project`, the folder that its snapshot would belong to.

    The `waived` findings, such as those of a silenced rule, ask nothing, but
    what they lose is still worth a snapshot.
    """

    def __init__(self, project: str, findings: list[Finding], waived: list[Finding]) -> None:
        self.project = project
        distinct = {finding.reason: finding for finding in findings}.values()
        self.findings = sorted(distinct, key=lambda each: (each.is_minor, -SEVERITIES.index(each.severity)))
        losses = [finding.loss for finding in [*findings, *waived] if finding.loss]
        self.lost = list(dict.fromkeys(path for loss in losses for path in loss.paths))
        self.not_kept = next((loss.not_kept for loss in losses if loss.not_kept), "")

    @property
    def finding(self) -> Finding | None:
        """The reason to ask, even if a snapshot can be taken."""
        return None if all(finding.is_minor for finding in self.findings) else self.finding_without_snapshot

    @property
    def finding_without_snapshot(self) -> Finding | None:
        if not self.findings:
            return None
        # An approval covers the entire call, so the person sees the other reasons too.
        reasons = " ".join(finding.reason for finding in self.findings[:4])
        return Finding(self.findings[0].rule, self.findings[0].severity, reasons)


class RuleFileError(Exception):
    """A user's rule file cannot be used. The message names the file and the fault."""
