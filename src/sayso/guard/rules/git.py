"""Version control: uncommitted work, branches and history."""

from __future__ import annotations

from sayso.guard.command import Command
from sayso.guard.finding import NOT_KNOWN, Loss
from sayso.guard.names import names_production
from sayso.guard.rule import Rulebook
from sayso.guard.shell.output import WORKTREE_DIFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sayso.guard.rule import Check

_NO_HISTORY = "a snapshot holds no commits or stashes"


def _worktree(function: str) -> Check:
    """A check from `evidence.worktree`, imported on first use so that other git commands do not load it."""

    def check(command: Command) -> Loss | str | bool:
        from sayso.guard.evidence import worktree

        git = worktree.Git(command)
        return False if git.is_throwaway() else getattr(worktree, function)(git)

    return check


def _pushes_to_production(command: Command) -> bool:
    remote = command.word(command.words.index("push") + 1) if "push" in command.words else ""
    return remote in ("heroku", "dokku") or ("/" not in remote and names_production(remote))


RULES = Rulebook()

RULES.add("""
    git.reset (high): Discards all uncommitted changes.
        git reset --hard|--har
        git checkout|switch -f|--force|--discard-changes
        git read-tree -u --reset
        git checkout-index -f|--force
        git submodule update -f|--force
    asks:   git reset --hard
    asks:   git -C ../api checkout -f main
    passes: git reset --soft HEAD~1
    passes: git stash && git reset --hard
""").only_if(_worktree("discarded_changes"))

RULES.add("""
    git.checkout (high): Discards uncommitted changes:
        git checkout !--ours|--theirs
    asks:   git checkout -- .
    asks:   git checkout HEAD src/app.py
    passes: git checkout -b fix/login origin/main
    passes: git checkout v1.2.3
""").only_if(_worktree("discarded_by_checkout"))

RULES.add("""
    git.restore (high): Discards uncommitted changes:
        git restore !-S|--staged|--ours|--theirs|-p|--patch
        git restore -W|--worktree
        git rm -f|--force !--cached !-n
    asks:   git restore .
    passes: git restore --staged .
    passes: git rm -rf --cached build
""").only_if(_worktree("discarded_in_paths"))

RULES.add("""
    git.unapply (high): Discards uncommitted changes by applying them in reverse.
        git apply -R|--reverse !--check|--cached
    asks:   git diff | git apply -R
    passes: git apply -R fix.patch
""").only_if(lambda command: command.stdin == WORKTREE_DIFF and _worktree("discarded_changes")(command))

RULES.add("""
    git.clean (high): Deletes files that git has no copy of.
        git clean !-n !-i|--interactive
    asks:   git clean -fdx
    passes: git clean -nd
""").only_if(_worktree("removed_by_clean"))

RULES.add("""
    git.rewind (high): Moves the branch, and may abandon commits.
        git reset --hard
    asks:   git stash && git reset --hard HEAD~3
""").leaves_no_copy(_NO_HISTORY).only_if(_worktree("abandoned_by_reset"))

RULES.add("""
    git.branch-delete (high): Deletes a branch that may not be merged:
        git branch -D
        git branch -d|--delete -f|--force
    asks:   git branch -D feature/login
    passes: git branch -d feature/login
""").leaves_no_copy(_NO_HISTORY).only_if(_worktree("abandoned_with_branch"))

RULES.add("""
    git.branch-move (high): Moves a branch, and may abandon commits.
        git branch -f|--force !-d|-D|--delete|-m|-M
        git checkout -B
        git switch --force-create|-C
        git branch -M|-C * *
        git update-ref refs/heads/* * !-d
    asks:   git branch -f main HEAD~5
    asks:   git branch -M feature/login main
    passes: git checkout -B scratch
""").leaves_no_copy(_NO_HISTORY).only_if(_worktree("abandoned_by_moving"))

RULES.add("""
    git.stash (high): Discards stashed work.
        git stash drop|clear
    asks:   git stash clear
    passes: git stash pop
""").leaves_no_copy(_NO_HISTORY)

RULES.add("""
    git.worktree (high): Removes a worktree or a submodule, with its uncommitted work:
        git worktree remove -f|--force
        git submodule deinit -f|--force
    asks:   git worktree remove --force ../hotfix
    passes: git worktree prune
""").leaves_no_copy(NOT_KNOWN).only_if(_worktree("removed_with_checkout"))

RULES.add("""
    git.push-force (high): Overwrites history on the remote.
        git push -f|--force|--forc|--force-w*|--mi* !-n
        git push ... +* !-n
        git send-pack --force|--mirror
        git push -c=*.mirror=true !-n
    asks:   git push 2>/dev/null --force
    asks:   git push origin +main
    passes: git push -u origin feature/force
""")

RULES.add("""
    git.push-delete (high): Deletes a branch or a tag on the remote.
        git push -d|--de*|--pru* !-n
        git push ... :* !-n
    asks:   git push origin :release
    passes: git push origin HEAD:release
""")

RULES.add("""
    git.push-production (high): Deploys to production by pushing.
        git push !-n
    asks:   git push heroku main
    passes: git push origin fix/production-logs
""").only_if(_pushes_to_production)

RULES.add("""
    git.history (high): Rewrites history, or removes the means to recover it.
        git filter-branch|filter-repo !--analyze
        git-filter-repo|bfg|bfg*.jar !--analyze
        java -jar=*bfg*
        git reflog expire|delete|drop !-n
        git gc --prune=now|all
        git gc -c=*expire*=now
        git lfs prune -f|--force
        git prune !-n
        git update-ref -d|--stdin
        git lfs migrate import|export
        git rebase --root
    asks:   git filter-repo --path secrets --invert-paths
    asks:   git reflog expire --expire=now --all
    passes: git rebase main
    passes: git commit --amend --no-edit
    passes: git gc
""").leaves_no_copy(_NO_HISTORY)

RULES.add("""
    git.others (high): Discards uncommitted work or history.
        hg|sl purge|strip|rollback !-p|--print
        hg|sl update|up|goto -C|--clean
        hg|sl revert -a|--all
        svn revert -R|--recursive
        svn delete|del|rm|remove ... *://*
        jj abandon|restore
        dolt reset --hard
        fossil|bzr|brz clean|clean-tree|revert
        git annex drop|dropunused --force
        dvc gc|destroy
        p4 obliterate -y
    asks:   hg update --clean
    passes: svn update
""").leaves_no_copy(NOT_KNOWN)
