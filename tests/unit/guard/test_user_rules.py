"""`guard.toml` and `.sayso.toml`."""

import pytest

from sayso.guard.judge import RuleFileError
from tests.support.guard import judge_command, judge_tool

FAILOVER = """
[[rule]]
id = "acme.failover"
severity = "critical"
reason = "Fails over:"
command = "acme db switch !--check"
"""


@pytest.fixture
def user_file(home):
    (home / ".config" / "sayso").mkdir(parents=True)
    return home / ".config" / "sayso" / "guard.toml"


@pytest.fixture
def root(home):
    """The root of a project, which a `.git` folder marks."""
    for folder in (".git", "src/components"):
        (home / "shop" / folder).mkdir(parents=True)
    return home / "shop"


def rule_for(command, cwd):
    finding = judge_command(command, str(cwd))
    return finding and finding.rule


def test_a_users_rule_is_found_through_wrappers_and_flags(user_file, root):
    user_file.write_text(FAILOVER)
    finding = judge_command("sudo sh -c 'acme --region eu db switch orders'", str(root))
    assert (finding.rule, finding.severity) == ("acme.failover", "critical")
    assert finding.reason == "Fails over: orders."
    for harmless in ("acme db switch --check", "acme db list", "echo acme db switch"):
        assert not rule_for(harmless, root)


def test_a_rule_needs_only_a_command(user_file, root):
    user_file.write_text('[[rule]]\ncommand = ["git push ... main", "./scripts/ship.sh"]')
    assert rule_for("git push origin main", root) == rule_for("bash scripts/ship.sh", root) == "user.1"
    assert not rule_for("git push origin fix", root)


def test_a_user_silences_rules_by_id_or_subject(user_file, root):
    user_file.write_text('silence = ["git.push-force", "registry.*"]')
    assert not rule_for("git push -f && npm publish", root)
    assert rule_for("git push -f && dropdb shop", root) == "database.drop"


def test_a_project_adds_rules_for_all_its_folders_but_silences_none(root):
    (root / ".sayso.toml").write_text('silence = ["*"]' + FAILOVER)
    assert rule_for("acme db switch", root / "src" / "components") == "acme.failover"
    assert rule_for("git push -f", root) == "git.push-force"


def test_the_http_hook_reads_no_rule_file(user_file, root):
    user_file.write_text('silence = ["*"]')
    assert judge_command("git push -f", str(root), local=False)


def test_xdg_config_home_moves_the_file(home, root, monkeypatch):
    (home / "elsewhere" / "sayso").mkdir(parents=True)
    (home / "elsewhere" / "sayso" / "guard.toml").write_text(FAILOVER)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "elsewhere"))
    assert rule_for("acme db switch", root) == "acme.failover"


def test_rules_name_mcp_tools(user_file, root):
    user_file.write_text('silence = "tool.destroy"\n[[rule]]\ntool = ["stripe/create_*", "send_email"]')
    assert judge_tool("stripe", "create_refund", str(root)).rule == "user.1"
    assert judge_tool("mail", "send_email", str(root)).rule == "user.1"
    assert not judge_tool("github", "create_issue", str(root))
    assert not judge_tool("github", "delete_repository", str(root))


def test_a_file_saved_on_windows_reads_the_same(user_file, root):
    user_file.write_bytes(b"\xef\xbb\xbf" + FAILOVER.replace("\n", "\r\n").encode())
    assert rule_for("acme db switch", root) == "acme.failover"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman"])
@pytest.mark.parametrize("comment", ["# café", "# tea"])
def test_a_file_in_another_encoding_is_named_with_the_fix(root, encoding, comment):
    content = (FAILOVER + comment).encode(encoding)
    (root / ".sayso.toml").write_bytes(content)
    if content == (FAILOVER + comment).encode():
        assert rule_for("acme db switch", root) == "acme.failover"
        return
    with pytest.raises(RuleFileError) as raised:
        judge_command("ls", str(root))
    assert str(raised.value) == f"{root}/.sayso.toml is not UTF-8 text. Save it again as UTF-8."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("silence = [git]", "line 1"),
        ("silenced = []", "silenced is not a key here"),
        ("silence = 3", "silence must be text"),
        ('[rule]\ncommand = "a"', r"start each rule with \[\[rule\]\]"),
        ('[[rule]]\nid = "a"', "rule 1: it needs a command or a tool"),
        ('[[rule]]\ncommand = "a"\nseverity = "huge"', "rule 1: its severity must be one of low"),
        ('[[rule]]\ncommand = "a @prod"', "rule 1: @prod means nothing"),
    ],
)
def test_a_broken_file_is_an_error_that_names_it_and_the_cause(user_file, root, text, cause):
    user_file.write_text(text)
    with pytest.raises(RuleFileError, match=f"guard.toml: .*{cause}"):
        judge_command("ls", str(root))
