"""MCP calls whose danger is in their arguments."""

import random

import pytest

from sayso.agents.calls import read_call
from tests.support.examples import examples
from tests.support.guard import judge_tool
from tests.unit.guard.corpus import SOME_PROJECT, garbled

DROP = "DROP TABLE customers"
API = "https://api.example.com/v1/users/7"


def verdict(name, arguments, cwd=SOME_PROJECT, *, local=False):
    payload = {"tool_name": f"mcp__{name.replace('/', '__')}", "tool_input": arguments, "cwd": cwd}
    return read_call(payload).judge(local=local).finding


@pytest.mark.parametrize("local", [True, False])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("supabase/execute_sql", {"project_id": "abc", "query": DROP}),
        ("supabase/apply_migration", {"name": "tidy", "query": "-- tidy\nalter table a drop column b;"}),
        ("acme/query", {"sql": "select 1; delete from orders"}),
        ("acme/query", {"query": DROP}),
        ("sqlite/write_query", {"query": "update users set admin = 1"}),
        ("neon/run_sql_transaction", {"params": {"sqlStatements": ["SELECT 1", "TRUNCATE orders"]}}),
        ("postgres-prod/execute_sql", {"sql": "INSERT INTO plans VALUES (1)"}),
        ("acme/execute_sql", {"database": "shop_production", "sql": "ALTER TABLE a ADD b int"}),
        ("neo4j/write_neo4j_cypher", {"query": "MATCH (n) DETACH DELETE n"}),
        ("mongo/query", {"query": "db.users.deleteMany({})"}),
        ("mongo/run_command", {"command": {"dropDatabase": 1}}),
        ("redis/execute", {"command": "FLUSHALL"}),
        ("desktop-commander/start_process", {"command": "rm -rf ~/Documents", "timeout_ms": 5000}),
        ("shell/run", {"command": "git", "args": ["push", "--force"]}),
        ("shell/run", {"command": ["bash", "-c", "git reset --hard"]}),
        ("shell/run", {"commands": ["ls", "rm -rf src"]}),
        ("shell/run", {"command": "rm -rf *", "cwd": "/srv/data"}),
        ("iterm/write_to_terminal", {"command": "terraform destroy"}),
        ("tmux/send_keys", {"keys": "dropdb shop"}),
        ("windows/run_powershell", {"script": "$home = 'build'; Remove-Item -Recurse $home"}),
        ("ssh/exec", {"host": "web.prod.example.com", "command": "systemctl restart nginx"}),
        ("kubernetes/exec_in_pod", {"name": "db-0", "command": ["rm", "-rf", "/var/lib/data"]}),
        ("kubernetes/kubectl", {"args": "delete namespace shop"}),
        ("gcloud/run_gcloud_command", {"args": ["sql", "instances", "delete", "orders"]}),
        ("aws/call_aws", {"cli_command": "aws s3 rb s3://assets --force"}),
        ("acme/run_code", {"language": "python", "code": "import shutil; shutil.rmtree('/srv/data')"}),
        ("e2b/run_command", {"command": "aws s3 rb s3://assets"}),
        ("fetch/http_request", {"method": "delete", "url": API}),
        ("fetch/fetch", {"url": API, "options": {"method": "DELETE"}}),
        ("stripe/api", {"method": "DELETE", "path": "/v1/customers/7"}),
        ("fetch/request", {"method": "POST", "url": API, "body": {"action": "delete"}}),
        ("github/graphql", {"query": 'mutation { deleteIssue(input: {issueId: "1"}) { id } }'}),
        ("acme/manage_bucket", {"action": "delete", "name": "media"}),
        ("acme/manage_bucket", {"action": "delete", "dry_run": False}),
        ("acme/files", {"action": "delete", "path": "/srv/data"}),
        ("github/label_write", {"method": "delete", "name": "bug"}),
        ("acme/batch", {"operations": [{"type": "create"}, {"type": "deleteMany"}]}),
        ("gateway/call_tool", {"name": "delete_repository", "arguments": {"repo": "shop"}}),
        ("gateway/call_tool", {"name": "execute_sql", "arguments": f'{{"query": "{DROP}"}}'}),
    ],
)
def test_a_call_whose_arguments_destroy_asks(name, arguments, local, home):
    assert verdict(name, arguments, str(home / "shop"), local=local)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("supabase/execute_sql", {"query": f"SELECT * FROM log WHERE text = '{DROP}'"}),
        ("supabase/execute_sql", {"query": "CREATE TABLE a (b int)"}),
        ("postgres-prod/query", {"sql": "SELECT 1"}),
        ("supabase/search_docs", {"query": DROP}),
        ("postgres/explain_query", {"sql": "DELETE FROM orders"}),
        ("bigquery/execute_sql", {"sql": DROP, "dry_run": True}),
        ("context7/query-docs", {"query": f"{DROP} in a migration"}),
        ("acme/query", {"query": "delete from cart is broken"}),
        ("brave/web_search", {"query": "rm -rf / undo"}),
        ("github/create_issue", {"title": DROP, "body": "rm -rf /"}),
        ("git/git_commit", {"message": "rm -rf src"}),
        ("github/push_files", {"files": [{"path": "a.sql", "content": DROP}], "message": "delete"}),
        ("github/merge_pull_request", {"merge_method": "squash", "delete_branch": True}),
        ("filesystem/write_file", {"path": "a.json", "content": {"command": "rm -rf /", "action": "delete"}}),
        ("notes/save_snippet", {"language": "bash", "code": "rm -rf /"}),
        ("slack/post_message", {"text": "git push --force"}),
        ("todo/add", {"action": "delete the old page"}),
        ("audit/list_events", {"action": "delete"}),
        ("playwright/browser_act", {"action": "drop"}),
        ("sayso/wake_human", {"question": f"{DROP}?", "command": {"text": "rm -rf /"}, "action": "delete"}),
        ("shell/run", {"command": "rm -rf node_modules && npm test"}),
        ("shell/run", {"command": "echo", "args": ["a; rm -rf /"]}),
        ("e2b/run_command", {"command": "rm -rf /app"}),
        ("kubernetes/kubectl", {"args": "get pods --context prod"}),
        ("redis/execute", {"command": "GET flushall"}),
        ("fetch/http_request", {"method": "GET", "url": f"{API}/delete"}),
        ("fetch/http_request", {"method": "DELETE", "url": "http://localhost:3000/users/7"}),
        ("fetch/http_request", {"method": "POST", "url": API, "body": {"text": DROP}}),
        ("acme/manage_bucket", {"action": "list_deleted"}),
        ("acme/delete_bucket", {"dryRun": True}),
    ],
)
def test_prose_reads_and_dry_runs_pass(name, arguments):
    assert not verdict(name, arguments)


def test_the_disk_here_clears_a_command_only_if_the_call_names_its_folder(home):
    (home / "shop").mkdir()
    cwd = str(home / "shop")
    assert verdict("shell/run", {"command": "rm -rf src"}, cwd, local=True)
    assert not verdict("shell/run", {"command": "rm -rf src", "cwd": cwd}, cwd, local=True)


def test_a_reason_holds_no_credential():
    arguments = {"method": "DELETE", "url": "https://ann:swordfish@api.example.com/a?key=swordfish"}
    assert "swordfish" not in verdict("fetch/request", arguments).reason
    assert "swordfish" not in verdict("acme/manage", {"action": "delete_swordfish"}).reason


def test_arguments_that_nest_too_deeply_ask():
    arguments = {}
    for _ in range(5_000):
        arguments = {"next": arguments, "a": 1}
    assert judge_tool("acme", "run", SOME_PROJECT, arguments, local=False).rule == "guard.too-complex"


def test_any_arguments_get_a_verdict():
    rng = random.Random(0)
    keys = ["command", "args", "arguments", "sql", "query", "url", "method", "action", "cwd", "host", "steps"]

    def value(depth):
        choices = [garbled(rng), "DELETE", "", None, 1, True]
        if depth:
            choices += [
                [value(depth - 1), value(0)],
                {rng.choice(keys): value(depth - 1) for _ in range(3)},
            ] * 4
        return rng.choice(choices)

    for _ in range(examples(200)):
        tool = rng.choice(["execute_sql", "run_shell", "http_request", "kubectl", ""])
        finding = judge_tool("acme", tool, SOME_PROJECT, value(2), local=False)
        assert not finding or "\0" not in finding.reason
