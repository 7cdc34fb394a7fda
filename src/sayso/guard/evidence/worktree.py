"""Works out what a git command would discard. Where git cannot be asked, work is taken to be lost."""

import os

from sayso.guard.command import GIT_FLAGS, Command, git_scope, shown, word_at
from sayso.guard.evidence.lost_files import LostFiles, is_same_file, is_worth_keeping
from sayso.guard.evidence.repository import Repository, repository_at
from sayso.guard.finding import NOT_KNOWN, Loss
from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import Machine
from sayso.guard.names import is_output

_VALUE_FLAGS = "-b -B -c -C -s -e --source --orphan --exclude --conflict"


class Git:
    """A git command from its subcommand on, in the folder where it would run."""

    def __init__(self, command: Command) -> None:
        options, rest = command.split(GIT_FLAGS)
        scope = git_scope(command)
        self.command = Command(rest or [""], scope)
        self.operands = self.command.operands(_VALUE_FLAGS)
        self.repository: Repository | None = None
        redirected = options.has("--git-dir", "--work-tree") or scope.assigned("GIT_DIR")
        if not redirected and UNKNOWN not in "".join(rest):
            self.repository = repository_at(scope.cwd, scope.machine)

    def ask(self, *args: str) -> list[str] | None:
        return self.repository.ask(*args, cwd=self.command.scope.cwd) if self.repository else None

    def is_throwaway(self) -> bool:
        """Whether the same command line has made the repository, in a temporary folder."""
        cwd, machine = self.command.scope.cwd, self.command.scope.machine
        return not self.repository and cwd in machine.folders and machine.is_temporary(cwd)

    def is_commit(self, name: str) -> bool:
        return bool(self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"))

    def changes_lost(self, paths: list[str], commit: str = "") -> Loss | bool:
        """For resetting files to the index or a `commit`. The loss is minor if `paths` names each file."""
        scope, machine = self.command.scope, self.command.scope.machine
        is_stashed = machine.stashed == scope.cwd
        changed = self.repository.changed(*paths, cwd=scope.cwd) if self.repository else None
        if not self.repository or changed is None:
            return not is_stashed and Loss("", [], not_kept=NOT_KNOWN)
        within = [*map(scope.resolve, paths)]
        named = {path for path in within if machine.can_see(path) and not os.path.isdir(path)}
        lost = [*([] if is_stashed else changed), *self._untracked_in(commit, paths)]
        for folder in within or [self.repository.root]:  # a file may have been moved over a tracked one
            for new, old in machine.moved_into(folder).items():
                if is_worth_keeping(old, machine) and new in (self.repository.tracked() or ()):
                    lost.append(old)
                    named.update([old] if new in named else [])
        if machine.changes_restored and not is_stashed:  # a snapshot is too early to hold those
            return Loss(self._sentence(lost) if lost else "", lost, not_kept=NOT_KNOWN)
        return bool(lost) and Loss(self._sentence(lost), lost, minor=named.issuperset(lost))

    def _untracked_in(self, commit: str, paths: list[str]) -> list[str]:
        """The untracked files that a commit has its own versions of."""
        if commit in ("", "HEAD") or commit[0] == "-" or not self.repository:
            return []
        names = self.ask(
            "diff-index", "--cached", "--name-only", "--diff-filter=D", "-z", commit, "--", *paths
        )
        return [path for name in names or () if os.path.isfile(path := f"{self.repository.root}/{name}")]

    def _sentence(self, changed: list[str]) -> str:
        return f"Discards uncommitted changes to {shown([*map(self.command.scope.machine.show, changed)])}."


def discarded_changes(git: Git) -> Loss | bool:
    """For a command that resets every file."""
    return git.changes_lost([], word_at(git.operands, 0))


def discarded_in_paths(git: Git) -> Loss | bool:
    """For a command that resets the files that it names."""
    return git.changes_lost(git.operands, git.command.value("-s", "--source"))


def discarded_by_checkout(git: Git) -> Loss | bool:
    args, operands = git.command.args, git.operands
    if "--" in args and args[-1] != "--":
        paths = git.command.after("--")
        return git.changes_lost(paths, operands[0] if paths != operands else "")
    if not operands or operands == ["-"] or git.command.has("-b", "-B", "--orphan", "-t", "--track"):
        return False
    if git.repository:
        paths = operands[1:] if git.is_commit(operands[0]) else operands
    else:
        paths = operands[1:] or [operand for operand in operands if _looks_like_a_path(operand)]
    return bool(paths) and git.changes_lost(paths, operands[0] if paths != operands else "")


def _looks_like_a_path(word: str) -> bool:
    _, dot, extension = word.rpartition("/")[2].rpartition(".")
    if word.startswith((".", ":/")) or word.endswith(("/", "file")) or "*" in word:
        return True
    return bool(dot) and extension.isalpha() and extension != "x"


def abandoned_by_reset(git: Git) -> str | bool:
    if not git.operands or git.operands[0] in ("HEAD", "@"):
        return False
    if not git.is_commit(git.operands[0]):
        return True
    branch = git.command.scope.machine.branch or "".join(git.ask("branch", "--show-current") or [])
    return _abandoned_commits(branch or "HEAD", git, git.operands[0], f"--exclude={branch}", "--branches")


def abandoned_with_branch(git: Git) -> str | bool:
    if git.command.has("-r", "--remotes"):
        return False
    others = [f"--exclude={name}" for name in git.operands]
    names = [name for name in git.operands if not _is_new_and_empty(name, git)]
    verdicts = (_abandoned_commits(f"refs/heads/{name}", git, *others, "--branches") for name in names)
    return next(filter(None, verdicts), False)


def _is_new_and_empty(branch: str, git: Git) -> bool:
    """Whether the command line has made the branch, and has committed nothing since."""
    earlier = [each.args for each in git.command.scope.commands if each.program == "git"]
    is_new = any(
        args in (["branch", branch], ["checkout", "-b", branch], ["switch", "-c", branch]) for args in earlier
    )
    has_commits = any({"commit", "merge", "cherry-pick", "am", "rebase"} & {*args} for args in earlier)
    return is_new and not has_commits and not git.is_commit(f"refs/heads/{branch}")


def abandoned_by_moving(git: Git) -> str | bool:
    """For `branch -f`, `checkout -B`, `switch -C` and their like, which lose nothing if the branch is new."""
    name, *start = [*git.command.values("-B", "-C", "--force-create")[:1], *git.operands] or [""]
    name = name.removeprefix("refs/heads/")
    if start and git.command.program == "branch" and git.command.has("-M", "-C"):
        if not git.repository:
            return name != "master" and start[0] in ("main", "master")
        name, start = start[0], [name]
    if not git.repository:
        return bool(start) and (git.command.program == "branch" or "~" in start[0] or "^" in start[0])
    if not git.is_commit(f"refs/heads/{name}"):
        return False
    new_tip = start[0] if start else "HEAD"
    return _abandoned_commits(f"refs/heads/{name}", git, new_tip, f"--exclude={name}", "--branches")


def _abandoned_commits(tip: str, git: Git, *other_refs: str) -> str | bool:
    """The verdict on the commits that `tip` holds, and that `other_refs`, remotes and tags do not."""
    counted = git.ask("rev-list", "--count", tip, "--not", *other_refs, "--remotes", "--tags", "--")
    if not counted:
        return True
    count, name = int(counted[0]), tip.removeprefix("refs/heads/")
    commits = "commits" if count > 1 else "commit"
    return f"Abandons {count} {commits} on {name} that no other branch holds." if count else False


def removed_by_clean(git: Git) -> Loss | bool:
    flags = [flag for flag in ("-d", "-x", "-X") if git.command.has(flag)]
    flags += [f"--exclude={pattern}" for pattern in git.command.values("-e", "--exclude")]
    listed = git.ask("clean", "--dry-run", "-ff", *flags, "--", *git.operands)
    if listed is None or not git.repository:
        is_lost = any(not any(map(is_output, path.split("/"))) for path in git.operands or ["."])
        return is_lost and Loss("", [], not_kept=NOT_KNOWN)
    scope = git.command.scope
    files = LostFiles(scope.machine, git.repository.root)
    names = (_unquoted(line.removeprefix("Would remove ")) for line in listed)
    lost = [path for path in map(scope.resolve, names) if not files.is_output(path)]
    for folder in map(scope.resolve, git.operands or ["."]):  # what is moved there is untracked
        moved = [old for old in scope.machine.moved_into(folder).values() if scope.machine.can_see(old)]
        lost += [old for old in moved if old not in lost and os.path.exists(old) and not files.is_output(old)]
    sentence = f"Deletes files that git has no copy of: {shown([*map(scope.machine.show, lost)])}."
    return bool(lost) and Loss(sentence, lost)


def _unquoted(name: str) -> str:
    """Git prints a name with odd characters as a string in C."""
    if not name.startswith('"'):
        return name
    return os.fsdecode(os.fsencode(name[1:-1]).decode("unicode_escape").encode("latin-1"))


def removed_with_checkout(git: Git) -> Loss | bool:
    """For removing a worktree or a submodule."""
    scope, machine = git.command.scope, git.command.scope.machine
    folders = [
        path for path in map(scope.resolve, git.operands[1:] or ["."]) if path not in machine.new_folders
    ]
    work = [work_in(folder, machine) for folder in folders]
    if None in work or any(map(machine.moved_into, map(scope.resolve, git.operands[1:]))):
        return True
    lost = [path for paths in work for path in paths or ()]
    sentence = f"Removes a checkout with uncommitted work: {shown([*map(machine.show, lost)])}."
    return bool(lost) and Loss(sentence, lost)


def work_in(folder: str, machine: Machine) -> list[str] | None:
    """The files that only this worktree or submodule holds. None if that is not all, or git cannot tell."""
    checkout = repository_at(folder, machine)
    if (
        not checkout
        or checkout.root != folder
        or not os.path.isfile(f"{folder}/.git")
        or machine.changes_restored
    ):
        return None
    changed = checkout.changed(flags=("-unormal", "--ignored"))
    if changed is None or checkout.ask(
        "rev-list", "-1", "HEAD", "--not", "--branches", "--remotes", "--tags"
    ):
        return None
    files = LostFiles(machine, folder)
    lost = [path for path in changed if not files.is_output(path)]
    # A file such as `.env` is often copied over from the project.
    twins = {path: machine.project + path.removeprefix(folder) for path in lost}
    return [path for path, twin in twins.items() if twin == path or not is_same_file(path, twin)]
