"""Targets that depend on a real repository."""

import subprocess

import pytest

from tests.support.guard import target_of
from tests.support.project import Project, check_fits_a_card
from tests.unit.guard.corpus import DANGEROUS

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
def test_git_itself_would_push_to_the_same_remote_and_branch(shop, home, settings):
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
    for arguments in ("", "origin", "origin feature", "origin HEAD", "origin HEAD:release"):
        dry_run = ["git", "push", "--dry-run", "--porcelain", *arguments.split()]
        to, ref, _ = subprocess.check_output(dry_run, cwd=shop.root, text=True).splitlines()
        remote, branch = shop.target(f"git push -f {arguments}").lines
        assert remote.endswith(f"({to.removeprefix('To ')})"), arguments
        assert branch.split()[1] == ref.split("\t")[1].rpartition("/")[2], arguments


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
    api = Project(home / "api").init()
    api.git("remote", "add", "origin", "git@github.com:acme/api.git")
    api.git("switch", "--create", "feature")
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
        "./release.rb && git push -f",
        "ssh web1 git reset --hard",
    ],
)
def test_what_cannot_be_foreseen_is_unresolved(shop, command):
    shop.put("release.rb", "%x(\n  git checkout feature\n)\n")
    shop.cannot_tell(command)


def test_a_switch_inside_a_script_counts(shop):
    shop.put("release.sh", "git checkout feature\n")
    shop.shows("./release.sh && git push -f", "Branch: feature", "If the switch to feature fails: main")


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


def test_heroku_finds_its_app_among_the_remotes(shop):
    shop.git("remote", "add", "heroku", "https://git.heroku.com/blue.git")
    shop.shows("heroku pg:reset", "App: blue")
    shop.git("remote", "add", "live", "https://git.heroku.com/green.git")
    shop.shows("heroku pg:reset -r live", "App: green")
    shop.cannot_tell("heroku pg:reset")


@pytest.mark.parametrize("secret", ["swordfish", "sw/rd@f?sh", "Xk29Qp1LmN8zR4tV7wYb"])
def test_no_credential_in_a_remote_is_shown(shop, monkeypatch, secret):
    monkeypatch.setenv("X", f"https://ci:{secret}@acme.io/shop")
    shown = str(shop.target('git push -f "$X" main').lines)
    assert [secret[at : at + 4] for at in range(len(secret) - 3) if secret[at : at + 4] in shown] == []


def test_without_sight_of_the_machine_the_repository_is_not_read(shop):
    for command in ("git push --force origin main", "git reset --hard"):
        assert str(shop.root) not in str(shop.cannot_tell(command, local=False))


def test_details_give_way_to_the_target(shop):
    for n in range(3):
        shop.put(f"{n}.sql", f"DELETE FROM orders WHERE note = '\x1b{'a b ' * 200}';\n" * 30)
    target = shop.target("cat 0.sql 1.sql 2.sql | psql -h db shop; git push -f")
    check_fits_a_card(target)
    assert {"Database: shop on db", "Branch: main"} <= {*target.lines}
    assert target.lines[-1].endswith("more lines")


def test_the_target_of_a_dangerous_case_is_the_same_each_time(shop):
    # What `find /` matches is up to the other programs on this machine.
    for command in [text for text in DANGEROUS if "find / " not in text][::3]:
        check_fits_a_card(target := target_of(command, str(shop.root)))
        assert target == target_of(command, str(shop.root))
