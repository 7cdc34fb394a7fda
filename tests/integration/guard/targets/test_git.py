import subprocess

import pytest

ORIGIN = "Remote: origin (github.com/acme/shop)"


def test_a_push_is_bound_to_its_branch_and_remote_but_not_to_a_commit(shop):
    shop.git("switch", "feature")
    first = shop.shows("git push --force", ORIGIN, "Branch: feature")
    shop.commit()
    assert shop.shows("git push --force") == first
    shop.git("switch", "main")
    on_main = shop.shows("git push --force", "Branch: main")
    shop.git("remote", "set-url", "--push", "origin", "https://ci:swordfish@git.acme.io/shop.git")
    assert len({first, on_main, shop.shows("git push --force", "Remote: origin (git.acme.io/shop)")}) == 3


def test_a_push_that_names_its_branch_is_the_same_from_any_other(shop):
    first = shop.shows("git push --force origin main", ORIGIN, "Branch: main")
    shop.git("switch", "feature")
    assert shop.shows("git push --force origin main") == first


@pytest.mark.parametrize("arguments", ["", "origin", "origin feature", "origin HEAD", "origin HEAD:release"])
@pytest.mark.parametrize(
    "settings",
    [
        {"push.default": "current"},
        {"push.default": "upstream"},
        {"remote.origin.push": "refs/heads/feature:refs/heads/review"},
        {"push.default": "current", "remote.pushDefault": "fork"},
        {"push.default": "current", "remote.pushDefault": "origin", "branch.feature.pushRemote": "fork"},
        {"push.default": "current", "url.{home}/fork.pushInsteadOf": "{home}/origin"},
        {"push.default": "current", "url.{home}/fork.insteadOf": "{home}/origin"},
    ],
)
def test_git_itself_would_push_to_the_same_place(shop, home, settings, arguments):
    for name in ("origin", "fork"):
        shop.git("init", "--bare", str(home / name))
        shop.git("config", f"remote.{name}.url", str(home / name))
    shop.git("switch", "feature")
    for key, value in {
        "branch.feature.remote": "origin",
        "branch.feature.merge": "refs/heads/main",
        **settings,
    }.items():
        shop.git("config", key.format(home=home), value.format(home=home))
    rehearsal = ["git", "push", "--dry-run", "--porcelain", *arguments.split()]
    to, ref, _ = subprocess.check_output(rehearsal, cwd=shop.root, text=True).splitlines()
    remote, branch = shop.target(f"git push -f {arguments}").lines
    assert remote.endswith(f"({to.removeprefix('To ')})")
    assert branch.split()[1] == ref.split("\t")[1].rpartition("/")[2]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("git switch feature && git push -f", "Branch: feature"),
        ("git checkout -b fix && git commit -am x && git push -f", "Branch: fix"),
        ("git checkout -- README.md && git push -f", "Branch: main"),
        ("git switch feature; git push -f", "If the switch to feature fails: main"),
        ("git push -f origin $(git branch --show-current)", "Branch: main"),
        ("git push -f origin feature:main", "Branch: main (from feature)"),
        ("git push origin --delete feature", "Branch: feature"),
        ("git push origin :refs/tags/v1", "Tag: v1"),
        ("git push --mirror", "Branch: every branch and tag"),
        ("git -c push.default=matching push -f", "Branch: every branch that the remote also has"),
        ("git -c remote.origin.pushurl=ssh://git@other.io/x push -f", "Remote: origin (other.io/x)"),
        ("cd src && git reset --hard", "Branch: main"),
        ("gh release delete v1", "Repository: github.com/acme/shop"),
        ("GH_REPO=acme/api gh release delete v1", "Repository: acme/api"),
        ("gh repo delete acme/old --yes", "Repository: acme/old"),
        ("gh pr merge --admin", "Branch: main"),
    ],
)
def test_the_command_line_is_honoured(shop, command, line):
    shop.shows(command, line)


@pytest.mark.parametrize(
    "command", ["git -C ../api push -f", "cd ../api && git push -f", "GIT_DIR=../api/.git git push -f"]
)
def test_another_repository_is_read_where_it_is(shop, home, command):
    type(shop)(home / "api").git("switch", "feature")
    shop.shows(command, "Branch: feature")


@pytest.mark.parametrize(
    "command",
    [
        "git push -f nowhere main",
        "git switch - && git push -f",
        "git checkout HEAD~1 && git push -f",
        "test -f x && git switch feature; git push -f",
        "gh pr checkout 7 && git push -f",
        "git remote set-url origin git@other:x && git push -f origin main",
        "cd / && git push -f",
        "git stash && git stash drop",
        "./release.sh && git push -f",
        "ssh web1 git reset --hard",
    ],
)
def test_what_cannot_be_foreseen_is_unresolved(shop, command):
    shop.put("release.sh", "git checkout feature\n")
    shop.cannot_tell(command)


def test_each_stash_is_a_target_of_its_own(shop):
    shop.git("stash", "push", "-m", "older")
    shop.write("README.md")
    shop.git("stash", "push", "-m", "newer")
    first = shop.shows("git stash drop", "Stash: On main: newer")
    shop.git("stash", "pop")
    assert shop.shows("git stash drop", "Stash: On main: older") != first


def test_a_forge_follows_its_default_repository_and_account_but_not_its_token(shop):
    shop.git("remote", "add", "upstream", "https://github.com/big/shop")
    shop.put("~/.config/gh/hosts.yml", "github.com:\n  user: ann\n  oauth_token: one\n")
    first = shop.shows(
        "gh secret delete KEY", "Repository: github.com/big/shop", "Account: ann on github.com"
    )
    shop.put("~/.config/gh/hosts.yml", "github.com:\n  user: ann\n  oauth_token: two\n")
    assert shop.shows("gh secret delete KEY") == first
    shop.git("config", "remote.origin.gh-resolved", "base")
    assert shop.shows("gh secret delete KEY", "Repository: github.com/acme/shop") != first
