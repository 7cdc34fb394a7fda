"""Scratch repositories of dotfiles."""

import subprocess


def git(tree, *arguments):
    command = ["git", "-c", "user.name=Dev", "-c", "user.email=dev@example.com", *arguments]
    return subprocess.run(command, cwd=tree, check=True, capture_output=True, text=True).stdout


def commit_all(tree):
    git(tree, "init", "--quiet")
    git(tree, "add", "--all")
    git(tree, "commit", "--quiet", "--allow-empty", "--message", "Save")
    return tree


def link_into_dotfiles(home, path):
    """Moves a file or folder into a repository, commits it, and leaves a link. Returns the repository."""
    dotfiles = home / "dotfiles"
    dotfiles.mkdir(exist_ok=True)
    path.symlink_to(path.rename(dotfiles / path.name.lstrip(".")))
    return commit_all(dotfiles)


def seen_by_git(tree, *options):
    """The text of every file that git tracks or would add."""
    names = git(tree, *options, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    return "\n".join((tree / name).read_text(errors="replace") for name in names if (tree / name).is_file())
