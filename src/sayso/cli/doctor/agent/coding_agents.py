"""Each coding agent's hook, and the files in which git could see a token."""

from collections.abc import Iterator
from pathlib import Path

from sayso.agents.installing import survey
from sayso.agents.installing.installer import HookState
from sayso.agents.installing.status import HookStatus, gaps
from sayso.cli.doctor.finding import Finding, Level


def check() -> Iterator[Finding]:
    for hook in survey.survey(Path.cwd()):
        yield _hook(hook)
        for gap in gaps(hook) if hook.state in (HookState.ACTIVE, HookState.AWAITING_TRUST) else ():
            yield Finding(
                f"{gap.subject} {hook.agent.name}", "fail" if gap.is_a_fault else "warn", gap.detail, gap.fix
            )
    for leak in survey.find_leaks(Path.cwd()):
        yield Finding("git", "fail", f"{leak.path} holds a secret that git can see.", leak.fix)


def _hook(hook: HookStatus) -> Finding:
    check, title = f"hook {hook.agent.name}", hook.agent.title
    if hook.state is HookState.ACTIVE:
        more = (
            ", and brings you its prompts and turns"
            if hook.has_events
            else "; its prompts stay at the keyboard"
        )
        return Finding(check, "ok", f"active: {hook.path} guards {title}{more}.")
    status: Level = "warn" if hook.state is HookState.MISSING else "fail"
    return Finding(check, status, f"{hook.state}: {hook.path} does not guard {title}.", hook.fix)
