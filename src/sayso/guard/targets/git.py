"""Git: the repository, the branch, and where a push would go."""

import os
import re

from sayso.guard.command import GIT_FLAGS, Command, word_at
from sayso.guard.evidence.repository import run_git
from sayso.guard.evidence.worktree import Git
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

DETACHED = "a detached HEAD"
_GIT_CALL_COST = 500
_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_CONFIG_*", "HOME", "XDG_CONFIG_HOME")
_PUSH_FLAGS = "-o --push-option --repo --receive-pack --exec"
_NEW_BRANCH_FLAGS = ("-b", "-B", "-c", "-C", "--create", "--force-create", "--orphan")
_SWITCHES = "git switch|checkout"
_MOVES_HEAD = """
    git branch -m|-M|--move
    git rebase * *
    git stash branch
    git bisect|symbolic-ref
    gh|glab|hub pr|mr checkout
"""
_CHANGES_REMOTES = """
    git remote set-url|add|remove|rm|rename
    git config ... remote.*|url.*|push.*|branch.*|include*
    gh repo set-default|fork|create|rename
    heroku git:remote|create|apps:create
"""
_CHANGES_UPSTREAM = "git branch|push -u|--set-upstream*|--unset-upstream"
# These subcommands name what they act on, whatever branch is checked out.
_ON_ANY_BRANCH = ("branch", "worktree", "gc", "prune", "reflog", "update-ref", "lfs", "send-pack", "stash")
_ASKS_FOR_THE_BRANCH = ("branch --show-current", "rev-parse --abbrev-ref HEAD", "symbolic-ref --short HEAD")


class Checkout:
    """The repository that a step would find."""

    def __init__(self, step: CommandStep) -> None:
        self.step = step
        self._folder, self._options = step.cwd, []
        self.command = step.command  # from the subcommand on
        overrides: list[str] = []
        if step.command.program == "git":
            options, _ = step.command.split(GIT_FLAGS)
            self.command = Git(step.command).command
            self._folder = self.command.scope.cwd
            self._options = [f"{f}={v}" for f in ("--git-dir", "--work-tree") for v in options.values(f)]
            overrides = options.values("-c")
            if options.has("--config-env"):
                raise Unresolved("--config-env may change it")
        is_there = step.disk.is_folder(self._folder)
        self._variables = step.env.matching(*_VARIABLES)
        self.root = "".join(self.ask("rev-parse", "--absolute-git-dir")) if is_there else ""
        if not self.root:
            raise Unresolved(f"{step.name_of(self._folder)} is in no repository")
        entries = [entry.partition("\n") for entry in self.ask("config", "--list", "-z")]
        self._config: dict[str, list[str]] = {}
        for key, _, value in entries + [override.partition("=") for override in overrides]:
            self._config.setdefault(_config_key(key), []).append(value)

    def ask(self, *args: str) -> list[str]:
        self.step.machine.spend(_GIT_CALL_COST)
        return run_git((*self._options, *args), self._folder, self._variables) or []

    def setting(self, key: str) -> str:
        return word_at(self.settings(key), -1)

    def settings(self, key: str) -> list[str]:
        return self._config.get(_config_key(key), [])

    def remotes(self) -> list[str]:
        self.step.give_up_after(_CHANGES_REMOTES)
        return [found[1] for key in self._config if (found := re.fullmatch(r"remote\.(.+)\.url", key))]

    def urls(self, remote: str, *, push: bool = False) -> list[str]:
        push_urls = self.settings(f"remote.{remote}.pushurl") if push else []
        urls = push_urls or self.settings(f"remote.{remote}.url") or [remote]
        pushed = [self._rewritten(url, ".pushinsteadof") for url in urls if push and not push_urls]
        return [*filter(None, pushed)] or [self._rewritten(url, ".insteadof") or url for url in urls]

    def _rewritten(self, url: str, ending: str) -> str:
        """The URL after the longest matching `url.*.insteadOf` or `pushInsteadOf`. Empty if none matches."""
        rules = [
            (prefix, key[len("url.") : -len(ending)])
            for key, prefixes in self._config.items()
            for prefix in prefixes
            if key.startswith("url.") and key.endswith(ending) and url.startswith(prefix)
        ]
        prefix, base = max(rules, key=lambda rule: len(rule[0]), default=("", ""))
        return base + url[len(prefix) :] if rules else ""

    def branch(self) -> str:
        """The branch that is checked out when the step runs."""
        step = self.step
        aliases = "|".join(key[6:] for key in self._config if re.fullmatch(r"alias\.[\w-]+", key))
        step.give_up_after(_MOVES_HEAD + (f"git {aliases}" if aliases else ""))
        step.give_up_after_script(_SWITCHES)
        branch = "".join(self.ask("branch", "--show-current")) or DETACHED
        for earlier in step.earlier:
            if earlier.matches(_SWITCHES) and (other := Checkout(earlier)).root == self.root:
                after = self._switched_to(other.command)
                branch = branch if after is None else step.after_switch(earlier, branch, after)
        return branch

    def _switched_to(self, switch: Command) -> str | None:
        """The branch that a switch or checkout leads to: "" if unknown, None if it only restores files."""
        operands = switch.operands(" ".join(_NEW_BRANCH_FLAGS))
        if name := switch.value(*_NEW_BRANCH_FLAGS):
            self._track(name, "" if switch.has("--no-track") else word_at(operands, 0))
            return name
        if switch.after("--") or len(operands) != 1 or switch.has("-p", "--patch"):
            return DETACHED if switch.has("--detach") else None
        name = operands[0]
        refs = self.ask("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")
        if switch.has("-d", "--detach", "-t", "--track"):
            return ""
        if f"refs/heads/{name}" in refs or self.setting(f"branch.{name}.remote"):
            return name
        if starts := [ref for ref in refs if ref.split("/", 3)[1::2] == ["remotes", name]]:
            self._track(name, starts[0].removeprefix("refs/remotes/"))
            return name
        return None if switch.program == "checkout" and os.path.exists(f"{self._folder}/{name}") else ""

    def _track(self, branch: str, start: str) -> None:
        remote, _, name = start.partition("/")
        if self.setting(f"remote.{remote}.url"):
            self._config[f"branch.{branch}.remote"] = [remote]
            self._config[f"branch.{branch}.merge"] = [name]


def _config_key(key: str) -> str:
    """Only the middle part of a key keeps its case."""
    section, _, rest = key.partition(".")
    middle, dot, name = rest.rpartition(".")
    return f"{section.lower()}.{middle}{dot}{name.lower()}"


def printed_by(step: CommandStep) -> str:
    """The branch, for `git push origin $(git branch --show-current)`."""
    if " ".join(step.command.args) not in _ASKS_FOR_THE_BRANCH:
        return ""
    try:
        branch = Checkout(step).branch()
    except Unresolved:
        return ""
    return "" if branch == DETACHED or step.facts.lines else branch


def repository_name(url: str) -> str:
    """`github.com/acme/shop`, from any form of its URL."""
    name = address(url).removesuffix(".git")
    return name if "://" in url else name.replace(":", "/", 1)


def read(step: CommandStep) -> None:
    checkout = Checkout(step)
    command = checkout.command
    if any("@{-" in arg for arg in command.args):
        raise Unresolved("it depends on which branch was checked out before")
    if command.program == "push":
        with step.facts.part("Remote"):
            _push(checkout)
        return
    folder = "".join(checkout.ask("rev-parse", "--show-toplevel")) or checkout.root
    step.facts.show("Repository", folder, checkout.root)
    if command.program == "stash":
        with step.facts.part("Stash"):
            _stashes(checkout)
    if command.program not in _ON_ANY_BRANCH or command.has("-M", "-C") or "HEAD" in command.words:
        with step.facts.part("Branch"):
            step.facts.show("Branch", checkout.branch())


def _stashes(checkout: Checkout) -> None:
    """Each drop renumbers the stashes, so the same words then name another."""
    checkout.step.give_up_after("git stash !list|show|apply")
    stashes, words = checkout.ask("stash", "list", "--format=%H %gs"), checkout.command.words
    if words[:1] == ["drop"]:
        if not (number := re.fullmatch(r"(?:stash@\{)?(\d{1,9})\}?", word_at(words, 1) or "0")):
            raise Unresolved("it is not named by its number")
        stashes = stashes[int(number[1]) :][:1]
    checkout.step.facts.bind(stashes)
    checkout.step.facts.details += [f"Stash: {stash.partition(' ')[2]}" for stash in stashes]


def _push(checkout: Checkout) -> None:
    step, push = checkout.step, checkout.command
    remote, *refspecs = push.operands(_PUSH_FLAGS) or [push.value("--repo")]
    remotes = checkout.remotes()
    if not remote:
        step.give_up_after(_CHANGES_UPSTREAM)
        branch = checkout.branch()
        keys = (f"branch.{branch}.pushRemote", "remote.pushDefault", f"branch.{branch}.remote")
        default = remotes[0] if len(remotes) == 1 else "origin"
        remote = next(filter(None, map(checkout.setting, keys)), default)
    with step.facts.part("Remote"):
        if remote not in remotes and not re.search("[:/]", remote):
            raise Unresolved(f"the repository has no remote called {remote}")
        for url in checkout.urls(remote, push=True):
            name = repository_name(url)
            step.facts.show("Remote", f"{remote} ({name})" if remote in remotes else name, url)
    with step.facts.part("Branch"):
        _pushed_refs(checkout, remote, refspecs)


def _pushed_refs(checkout: Checkout, remote: str, refspecs: list[str]) -> None:
    facts, push = checkout.step.facts, checkout.command
    mirrors = checkout.setting(f"remote.{remote}.mirror").lower() in ("true", "yes", "on", "1")
    if push.has("--mirror") or mirrors:
        facts.show("Branch", "every branch and tag")
    elif push.has("--all", "--branches"):
        facts.show("Branch", "every branch")
    elif refspecs or not push.has("--tags"):
        mode = checkout.setting("push.default")
        implied = checkout.settings(f"remote.{remote}.push") or [":" if mode == "matching" else ""]
        for refspec in re.sub(r"(?<!\S)tag ", "refs/tags/", " ".join(refspecs)).split() or implied:
            facts.show(*_pushed_ref(checkout, remote, refspec))
    if push.has("--tags"):
        facts.show("Tag", "every tag")


def _pushed_ref(checkout: Checkout, remote: str, refspec: str) -> tuple[str, str]:
    """A label and a name. An empty refspec stands for the current branch."""
    source, colon, name = refspec.lstrip("+").partition(":")
    if colon and not source and not name:
        return "Branch", "every branch that the remote also has"
    follows_upstream = source not in ("HEAD", "@") and not checkout.command.has("-d", "--delete")
    if not refspec or re.match(r"(?:HEAD|@)(?![\w/-])", source):
        source = checkout.branch() + re.sub("^(?:HEAD|@)", "", source)
    if not colon:
        if source == DETACHED:
            raise Unresolved("no branch is checked out")
        name = _push_destination(checkout, remote, source) if follows_upstream else source
    is_tag = name.startswith("refs/tags/") or checkout.ask("for-each-ref", "--format=x", f"refs/tags/{name}")
    source, name = (re.sub("^refs/(?:heads|tags)/", "", ref) for ref in (source, name))
    return "Tag" if is_tag else "Branch", name if source in ("", name) else f"{name} (from {source})"


def _push_destination(checkout: Checkout, remote: str, branch: str) -> str:
    """Where the settings send a branch that is pushed with no destination."""
    branch = branch.removeprefix("refs/heads/")
    for refspec in checkout.settings(f"remote.{remote}.push"):
        source, _, name = refspec.lstrip("+").partition(":")
        pattern = re.escape(source.removeprefix("refs/heads/")).replace(r"\*", "(.*)", 1)
        if name and (found := re.fullmatch(pattern, branch)):
            return name.replace("*", "".join(found.groups()))
    if checkout.setting("push.default") not in ("upstream", "tracking"):
        return branch
    checkout.step.give_up_after(_CHANGES_UPSTREAM)
    return checkout.setting(f"branch.{branch}.merge") or branch
