"""GitHub's and GitLab's clients: the repository, and who is signed in."""

import re

from sayso.guard.command import word_at
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import text_at
from sayso.guard.targets.git import Checkout, repository_name
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

_PREFERRED_REMOTES = ("upstream", "github", "gitlab", "origin")
_WITHOUT_A_REPOSITORY = ("gist", "ssh-key", "gpg-key", "codespace", "project", "snippet", "token", "api")
_PLACEHOLDER = re.compile(r"\{(?:owner|repo|branch)\}|/:(?:owner|repo|id|fullpath|namespace|group|branch)")


def read(step: CommandStep) -> None:
    command, facts = step.command, step.facts
    is_github = command.program == "gh"
    variables = "GH_HOST" if is_github else "GITLAB_HOST GL_HOST GITLAB_URI"
    subject, words, text = command.word(0), command.words[2:], " ".join(command.words)
    with facts.part("Repository"):
        named = step.flag("-R --repo")
        if not named and subject == "repo" and command.word(1) not in ("rename", "deploy-key", "autolink"):
            named = word_at(command.sure_operands(2) or [word for word in words if "/" in word], 0)
        needs_repository = subject not in _WITHOUT_A_REPOSITORY or _PLACEHOLDER.search(text)
        if needs_repository and not named:
            named = step.env.get("GH_REPO" if is_github else "GITLAB_REPO")
        if named:
            facts.show("Repository", address(named))
        elif needs_repository and not command.has("-o", "--org", "-g", "--group"):
            _from_remotes(step)
    takes_the_branch = subject in ("pr", "mr") and not any(word.isdigit() or "/" in word for word in words)
    if takes_the_branch or command.words[:2] == ["repo", "sync"] or "{branch}" in text:
        with facts.part("Branch"):
            facts.show("Branch", Checkout(step).branch())
    with facts.part("Account"):
        step.give_up_after("gh|glab auth login|switch|logout\nglab config set")
        folder = step.env.get("GH_CONFIG_DIR" if is_github else "GLAB_CONFIG_DIR")
        default = "~/.config/gh" if is_github else "~/.config/glab-cli"
        config = step.settings(f"{folder or default}/{'hosts' if is_github else 'config'}.yml")
        chosen = step.option("--hostname", variables) or text_at(config, "host")
        host = address(chosen) or ("github.com" if is_github else "gitlab.com")
        token = step.env.get("GH_TOKEN", "GITHUB_TOKEN") if is_github else step.env.get("GITLAB_TOKEN")
        user = "" if token else text_at(config, host, "user") or text_at(config, "hosts", host, "user")
        account = f"{user} on {host}" if user else host
        facts.show("Account", account if user or chosen else "", token)
    step.bind_files(*(file for file in step.flags("--input") if file != "-"))


def _from_remotes(step: CommandStep) -> None:
    checkout = Checkout(step)
    remotes, key = checkout.remotes(), f"{step.command.program}-resolved"
    chosen = [remote for remote in remotes if checkout.setting(f"remote.{remote}.{key}")]
    if not (preferred := chosen + [name for name in _PREFERRED_REMOTES if name in remotes] + remotes):
        raise Unresolved("the repository has no remote")
    default, url = checkout.setting(f"remote.{preferred[0]}.{key}"), checkout.urls(preferred[0])[0]
    others = [checkout.urls(remote) for remote in remotes if not chosen]  # gh may skip to one of these
    step.facts.show("Repository", default if "/" in default else repository_name(url), url, others)
