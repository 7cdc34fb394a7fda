"""GitHub's and GitLab's clients: the repository, and who is signed in."""

import re

from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import text_at
from sayso.guard.targets.git import Checkout, repository_name
from sayso.guard.targets.step import Step
from sayso.guard.targets.wording import address

_PREFERRED_REMOTES = ("upstream", "github", "gitlab", "origin")
_WITHOUT_A_REPOSITORY = ("gist", "ssh-key", "gpg-key", "codespace", "project", "snippet", "token", "api")
_PLACEHOLDER = re.compile(r"\{(?:owner|repo|branch)\}|/:(?:owner|repo|id|fullpath|namespace|group|branch)")


def _read(step: Step) -> None:
    command, facts = step.command, step.facts
    is_github = command.program == "gh"
    variables = "GH_HOST" if is_github else "GITLAB_HOST GL_HOST GITLAB_URI"
    subject, words = "".join(command.words[:1]), command.words[2:]
    with facts.part("Repository"):
        named = step.flag("-R --repo")
        if subject == "repo" and command.words[1:2] not in (["rename"], ["deploy-key"], ["autolink"]):
            operands = [word for n, word in enumerate(words, 2) if n not in command.after_a_flag]
            named = named or next(iter(operands or [word for word in words if "/" in word]), "")
        needs_one = subject not in _WITHOUT_A_REPOSITORY or _PLACEHOLDER.search(" ".join(command.words))
        if named := named or (needs_one and step.env.get("GH_REPO" if is_github else "GITLAB_REPO")) or "":
            facts.show("Repository", address(named))
        elif needs_one and not command.has("-o", "--org", "-g", "--group"):
            _from_remotes(step)
    takes_the_branch = subject in ("pr", "mr") and not any(word.isdigit() or "/" in word for word in words)
    if takes_the_branch or command.words[:2] == ["repo", "sync"] or "{branch}" in " ".join(command.words):
        with facts.part("Branch"):
            facts.show("Branch", Checkout(step).branch())
    with facts.part("Account"):
        step.unless_after("gh|glab auth login|switch|logout\nglab config set")
        folder = step.env.get("GH_CONFIG_DIR" if is_github else "GLAB_CONFIG_DIR")
        default = "~/.config/gh" if is_github else "~/.config/glab-cli"
        config = step.settings(f"{folder or default}/{'hosts' if is_github else 'config'}.yml")
        chosen = step.given("--hostname", variables) or text_at(config, "host")
        host = address(chosen) or ("github.com" if is_github else "gitlab.com")
        token = step.env.get(*("GH_TOKEN", "GITHUB_TOKEN") if is_github else ("GITLAB_TOKEN",))
        user = "" if token else text_at(config, host, "user") or text_at(config, "hosts", host, "user")
        facts.show("Account", f"{user} on {host}" if user else host if chosen else "", token)
    for file in step.flags("--input"):
        if file != "-":
            step.bind_file(step.path(file))


def _from_remotes(step: Step) -> None:
    checkout = Checkout(step)
    remotes, key = checkout.remotes(), f"{step.command.program}-resolved"
    chosen = [remote for remote in remotes if checkout.setting(f"remote.{remote}.{key}")]
    if not (ranked := chosen + [name for name in _PREFERRED_REMOTES if name in remotes] + remotes):
        raise Unknown("the repository has no remote")
    default, url = checkout.setting(f"remote.{ranked[0]}.{key}"), checkout.urls(ranked[0])[0]
    others = [checkout.urls(remote) for remote in remotes if not chosen]  # it skips those of other forges
    step.facts.show("Repository", default if "/" in default else repository_name(url), url, others)


READERS = {"gh glab": _read}
