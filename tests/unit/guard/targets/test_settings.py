"""Tools that take their target from their own settings, which are written here as each tool writes them."""

import hashlib
import json

import pytest

DELETE = "kubectl delete namespace shop"


def kubeconfig(current, token="one", server="https://10.0.0.2"):
    return f"""apiVersion: v1
clusters:
- cluster: {{server: "https://10.0.0.1"}}
  name: a
- cluster:
    server: {server}
  name: b
contexts:
- context: {{cluster: a, user: ann, namespace: trial}}
  name: staging
- context: {{cluster: b, user: ann}}
  name: prod-eu
current-context: {current}
users:
- name: ann
  user: {{token: {token}}}
"""


def subscriptions(default):
    listed = [{"id": f"id-{name}", "name": name, "isDefault": name == default} for name in ("blue", "green")]
    return "\ufeff" + json.dumps({"subscriptions": listed})


def test_a_cluster_is_bound_by_its_name_and_server_but_not_by_its_token(shop):
    shop.put("~/.kube/config", kubeconfig("staging"))
    staging = shop.shows(DELETE, "Cluster: staging", "Namespace: shop")
    named = shop.shows(f"{DELETE} --context prod-eu", "Cluster: prod-eu")
    shop.put("~/.kube/config", kubeconfig("staging", token="two"))
    assert shop.shows(DELETE) == staging
    shop.put("~/.kube/config", kubeconfig("prod-eu"))
    assert shop.shows(DELETE, "Cluster: prod-eu") != staging
    assert shop.shows(f"{DELETE} --context prod-eu") == named
    shop.put("~/.kube/config", kubeconfig("prod-eu", server="https://10.9.9.9"))
    assert shop.shows(f"{DELETE} --context prod-eu") != named


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("kubectl delete pod web", "Namespace: trial"),
        ("kubectl -nshop delete pod web", "Namespace: shop"),
        ("kubectl delete pods --all -A", "Namespace: all of them"),
        ("kubectl config use-context prod-eu && kubectl delete pod web", "Cluster: prod-eu"),
        ("kubectx prod-eu && kubens shop && helm uninstall web", "Namespace: shop"),
        (
            "kubectl config set-context --current --namespace=shop && kubectl delete pod web",
            "Namespace: shop",
        ),
        ("KUBECONFIG=other kubectl config use-context prod-eu && kubectl delete pod web", "Cluster: staging"),
        ("KUBECONFIG=other:~/.kube/config kubectl delete pod web", "Cluster: prod-eu"),
        ("export KUBECONFIG=other; kubectl delete pod web", "Cluster: prod-eu"),
        ("(export KUBECONFIG=other); kubectl delete pod web", "Cluster: staging"),
        ("source vars.sh && kubectl delete pod web", "Cluster: prod-eu"),
        ("source .venv/bin/activate && npm test && kubectl delete pod web", "Cluster: staging"),
        ("env KUBECONFIG=other timeout 5 oc delete pod web", "Cluster: prod-eu"),
        ("HELM_KUBECONTEXT=prod-eu helm uninstall web", "Cluster: prod-eu"),
        ("kubectl exec web -- rm -rf /srv/data", "Cluster: staging"),
        ("kubectl delete -f app.yaml", "app.yaml: Deployment web in shop"),
        ("cat app.yaml | kubectl delete -f -", "app.yaml: Deployment web in shop"),
        ("kubectl delete ns $(cat name.txt)", "Namespace: billing"),
    ],
)
def test_the_command_line_is_honoured(shop, command, line):
    shop.put("~/.kube/config", kubeconfig("staging"))
    shop.put("other", kubeconfig("prod-eu"))
    shop.put("vars.sh", "# the other cluster\nexport KUBECONFIG='other'\n")
    shop.put("app.yaml", "kind: Deployment\nmetadata: {name: web, namespace: shop}\n")
    shop.put("name.txt", "billing\n")
    shop.put("package.json", "{}")
    shop.shows(command, line)


@pytest.mark.parametrize(
    "command",
    [
        f"sudo {DELETE}",
        f"env -i {DELETE}",
        f"doppler run -- {DELETE}",
        f"KUBECONFIG=other; {DELETE}",
        f"test -f x && export KUBECONFIG=other; {DELETE}",
        f"source setup.sh && {DELETE}",
        f"./setup.sh && {DELETE}",
        f'eval "$(direnv export bash)"; {DELETE}',
        f"export $(xargs < .env) && {DELETE}",
        f"cp other ~/.kube/config && {DELETE}",
        f"aws eks update-kubeconfig --name blue && {DELETE}",
        f"{DELETE} --context missing",
        f"{DELETE} --kubeconfig broken",
        "kubectl delete ns $NAME",
        "kubectl delete ns $(ls)",
        "kubectl get ns -o name | xargs kubectl delete",
        "helm template . | kubectl delete -f -",
        "envsubst < other | kubectl delete -f -",
        "kubectl delete -f https://acme.io/app.yaml",
    ],
)
def test_what_cannot_be_foreseen_is_unresolved(shop, command):
    shop.put("~/.kube/config", kubeconfig("staging"))
    shop.put("other", kubeconfig("prod-eu"))
    shop.put("broken", "contexts: [")
    shop.put("setup.sh", "kubectl config use-context prod-eu\n")
    shop.cannot_tell(command)


# A command, a file whose `@` is filled with blue and then green, and the line that shows it.
STORED = [
    ("terraform destroy", ".terraform/environment", "@", "Workspace: @"),
    ("tofu -chdir=infra apply", "infra/.terraform/environment", "@\r\n", "Workspace: @"),
    ("terragrunt destroy", ".terraform/environment", "@", "Workspace: @"),
    (
        "terraform destroy",
        ".terraform/terraform.tfstate",
        '{"backend": {"type": "s3", "config": {"bucket": "@", "key": "app"}}}',
        "State: s3 @/app",
    ),
    ("aws s3 rb s3://a", "~/.aws/config", "[default]\nsso_account_id = 1\nregion = @\n", "Region: @"),
    (
        "gcloud sql instances delete a",
        "~/.config/gcloud/configurations/config_default",
        "[core]\nproject = @\n",
        "Project: @",
    ),
    ("docker compose down -v", "compose.yaml", "name: @\nservices: {}\n", "Project: @"),
    ("fly deploy", "fly.toml", 'app = "@"\n', "App: @"),
    ("fly deploy -c live.toml", "live.toml", 'app = "@"\n', "App: @"),
    ("vercel --prod", ".vercel/project.json", '{"projectId": "@"}', "Project: @"),
    ("cd src && netlify deploy --prod", ".netlify/state.json", '{"siteId": "@"}', "Site: @"),
    ("npx wrangler deploy", "wrangler.jsonc", '{\n// ours\n"name": "@",\n}', "Worker: @"),
    ("supabase db push", "supabase/.temp/project-ref", "@", "Project: @"),
    ("firebase deploy", ".firebaserc", '{"projects": {"default": "@"}}', "Project: @"),
    ("railway up", "~/.railway/config.json", '{"projects": {"ROOT": {"name": "@"}}}', "Project: @"),
    ("argocd app delete a", "~/.config/argocd/config", "current-context: @\n", "Server: @"),
    ("rclone purge old:x", "~/.config/rclone/rclone.conf", "[old]\ntype = @\n", "Remote: old (@)"),
    ("npm unpublish a@1", ".npmrc", "registry=https://@.io/\n//@.io/:_authToken=x\n", "Registry: @.io"),
    ("npm publish", "package.json", '{"name": "@", "version": "1.0.0"}', "Package: @ 1.0.0"),
    ("cargo publish", "Cargo.toml", '[package]\nname = "@"\nversion = "1.0.0"\n', "Package: @"),
    (
        "ssh web1 rm -rf /srv/data",
        "~/.ssh/config",
        "Host db\n HostName x\nHost web*\n HostName @\n",
        "Host: web1 (@)",
    ),
    ("rsync -a --delete src/ web1:/srv", "~/.ssh/config", "Host web1\n  HostName=@\n", "Host: web1 (@)"),
    (
        "psql service=shop -c 'DROP TABLE a'",
        "~/.pg_service.conf",
        "[shop]\nhost=@\ndbname=shop\n",
        "Database: shop on @",
    ),
    ("mysql -pswordfish shop -e 'DROP TABLE a'", "~/.my.cnf", "[client]\nhost = @\n", "Database: shop on @"),
    (
        "npx prisma migrate reset",
        ".env",
        'DATABASE_URL="postgres://a:swordfish@@/shop"\n',
        "Database: shop on @ ($DATABASE_URL in .env)",
    ),
    (
        "dotenv -e live.env -- dbmate drop",
        "live.env",
        "DATABASE_URL=mysql://@/shop\n",
        "Database: shop on @ ($DATABASE_URL)",
    ),
    (
        "set -a; . ./.env; psql $URL -c 'DROP TABLE a'",
        ".env",
        "URL=postgres://@:6432/shop\n",
        "Database: shop on @:6432",
    ),
    (
        "php artisan migrate:fresh",
        ".env",
        "DB_HOST=@\nDB_DATABASE=shop\n",
        "Database: shop on @ ($DB_HOST in .env)",
    ),
    (
        "bin/rails db:drop",
        "config/database.yml",
        "default: &d\n  host: @\ndevelopment:\n  <<: *d\n  database: shop\n",
        "Database: shop on @ (config/database.yml)",
    ),
    (
        "alembic downgrade base",
        "alembic.ini",
        "sqlalchemy.url = postgresql://@/shop\n",
        "Database: shop on @ (alembic.ini)",
    ),
]


@pytest.mark.parametrize(("command", "file", "text", "line"), STORED)
def test_a_stored_setting_is_shown_and_bound(shop, command, file, text, line):
    identities = []
    for name in ("blue", "green", "blue"):
        shop.put(file, text.replace("@", name).replace(name * 2, f"@{name}").replace("ROOT", str(shop.root)))
        identities.append(shop.shows(command, line.replace("@", name)))
        assert "swordfish" not in str(shop.target(command).lines)
    assert identities[0] == identities[2] != identities[1]


@pytest.mark.parametrize(
    ("command", "variable", "line"),
    [
        ("terraform destroy", "TF_WORKSPACE", "Workspace: {}"),
        ("aws rds delete-db-instance", "AWS_PROFILE", "AWS profile: {}"),
        ("gcloud sql instances delete a", "CLOUDSDK_CORE_PROJECT", "Project: {}"),
        ("docker volume rm data", "DOCKER_HOST", "Engine: {}"),
        ("heroku pg:reset", "HEROKU_APP", "App: {}"),
        ("vault kv delete secret/a", "VAULT_ADDR", "Vault: {}"),
        ("restic forget --prune", "RESTIC_REPOSITORY", "Repository: {}"),
        ("dropdb --no-password orders", "PGHOST", "Database: orders on {}"),
        ("psql -qh db -c 'DROP TABLE a'", "PGDATABASE", "Database: {} on db"),
        ('psql -h "${HOST:-db}" shop -c "DROP TABLE a"', "HOST", "Database: shop on {}"),
        ("redis-cli -h $CACHE -n 2 flushdb", "CACHE", "Database: 2 on {}"),
        ("curl -X DELETE https://$API/users/7", "API", "Host: {}"),
    ],
)
def test_a_variable_is_shown_and_bound(shop, monkeypatch, command, variable, line):
    monkeypatch.setenv(variable, "blue")
    first = shop.shows(command, line.format("blue"))
    monkeypatch.setenv(variable, "green")
    assert shop.shows(command, line.format("green")) != first


def test_terraform_is_bound_to_its_files_modules_plan_and_account(shop, monkeypatch):
    shop.put("infra/main.tf", 'provider "aws" {}\nmodule "db" { source = "../modules/db" }\n')
    command, seen = "cd infra && terraform apply plan.out", set()
    shop.put("infra/plan.out", "first")
    for file in ("modules/db/main.tf", "infra/live.auto.tfvars", "infra/plan.out"):
        shop.put(file, "changed")
        seen.add(shop.shows(command, "Workspace: default", "Plan: plan.out"))
    monkeypatch.setenv("AWS_PROFILE", "live")
    assert len(seen | {shop.shows(command, "AWS profile: live")}) == 4
    shop.shows("terraform workspace select live && terraform destroy", "Workspace: live")
    shop.shows("terraform workspace select live && terraform -chdir=infra destroy", "Workspace: default")
    shop.cannot_tell("cd infra && terraform plan -out=plan.out && terraform apply plan.out")


def test_pulumi_follows_the_selected_stack(shop):
    shop.put("Pulumi.yaml", "name: shop\n")
    shop.cannot_tell("pulumi destroy")
    tag = hashlib.sha1(str(shop.root / "Pulumi.yaml").encode()).hexdigest()
    shop.put(f"~/.pulumi/workspaces/shop-{tag}-workspace.json", '{"stack": "dev"}')
    shop.shows("pulumi destroy", "Stack: dev (project shop)")
    shop.shows("pulumi stack select live && pulumi destroy", "Stack: live (project shop)")


def test_azure_follows_the_default_subscription(shop):
    shop.put("~/.azure/azureProfile.json", subscriptions("blue"))
    first = shop.shows("az group delete -n a", "Subscription: blue")
    shop.shows("az account set -s id-green && az group delete -n a", "Subscription: green")
    shop.put("~/.azure/azureProfile.json", subscriptions("green"))
    assert shop.shows("az group delete -n a", "Subscription: green") != first


def test_docker_follows_its_context(shop):
    first = shop.shows("docker volume prune", "Engine: this machine")
    folder = hashlib.sha256(b"live").hexdigest()
    shop.put(
        f"~/.docker/contexts/meta/{folder}/meta.json", '{"Endpoints": {"docker": {"Host": "ssh://ci@web1"}}}'
    )
    shop.shows("docker context use live && docker volume prune", "Engine: live (web1)")
    shop.put("~/.docker/config.json", '{"currentContext": "live"}')
    assert shop.shows("docker volume prune", "Engine: live (web1)") != first


def test_settings_that_import_their_database_from_elsewhere_are_unresolved(shop):
    shop.put("alembic.ini", "sqlalchemy.url = postgresql://blue/shop\n")
    shop.put("alembic/env.py", "from logging.config import fileConfig\n")
    shop.shows("alembic downgrade base", "Database: shop on blue (alembic.ini)")
    shop.put("alembic/env.py", "from shop.settings import url\n")
    shop.cannot_tell("alembic downgrade base")


@pytest.mark.parametrize("comment", ["// ours\n", "/* ours, ] */", "\n// one\n/* two */\n"])
def test_a_comment_may_follow_a_trailing_comma_in_json(shop, comment):
    shop.put("wrangler.jsonc", f'{{"routes": ["a", {comment}], "name": "shop,}}/*a*/", {comment}}}')
    shop.shows("wrangler deploy", "Worker: shop,}/*a*/")
