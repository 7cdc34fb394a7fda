"""Platforms and services whose target is a few settings: each from a flag, a variable or a file."""

import re
from typing import NamedTuple

from sayso.guard.command import word_at
from sayso.guard.machine import path_and_parents
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at, value_at
from sayso.guard.targets.git import Checkout
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address


class Setting(NamedTuple):
    """One part of a target, taken from the first flag, variable or stored value that gives it.

    `stored` lists `file#key`, as in `fly.toml#app`. A relative file is also looked for in the folders above.
    The key `*` gives a digest of the file. A second `#` gives the format, if the file's name does not.
    """

    label: str  # empty for a setting that is bound but not shown
    flags: str = ""
    variables: str = ""
    stored: str = ""
    default: str | None = None  # None if the target is unknown without it


class Platform:
    def __init__(self, *settings: Setting, switches: str = "", config_flags: str = "") -> None:
        self.settings = settings
        self.switches = switches  # patterns for the commands that change what is stored
        self.config_flags = config_flags  # flags that name a file to read instead of the usual file

    def read(self, step: CommandStep) -> None:
        step.cwd = step.path(step.flag("--cwd --workdir") or ".")
        for setting in self.settings:
            with step.facts.part(setting.label or "Account"):
                value = step.option(setting.flags, setting.variables) or self._stored(step, setting)
                if not value and setting.default is None:
                    raise Unresolved("no flag, variable or file names it")
                shown = address(value) if re.search("://|@", value) else value or setting.default or ""
                step.facts.show(setting.label, shown if setting.label else "", value)

    def _stored(self, step: CommandStep, setting: Setting) -> str:
        for location in setting.stored.split():
            step.give_up_after(self.switches)
            name, keys, *kind = location.split("#")
            if name.startswith("$"):
                variable, slash, rest = name[1:].partition("/")
                if not (folder := step.env.get(variable)):
                    continue
                name = step.path(folder + slash + rest)
            elif not name.startswith("~") and (chosen := step.flag(self.config_flags)):
                name = step.path(chosen)
            path = step.path(name) if name.startswith(("~", "/")) else step.disk.nearest(step.cwd, name)
            if keys == "*":
                value = step.disk.digest(path) if path else None
            else:
                value = text_at(step.disk.settings(path, "".join(kind)), *filter(None, keys.split(".")))
            if value:
                return value
        return ""


def hidden(*, variables: str = "", stored: str = "") -> Setting:
    """An optional setting that is bound but not shown, such as a key that selects the account."""
    return Setting("", variables=variables, stored=stored, default="")


_VERCEL = ".vercel/project.json"
_WRANGLER = "wrangler.json#{0} wrangler.jsonc#{0} wrangler.toml#{0}"
_CLOUD_FOUNDRY = "$CF_HOME/.cf/config.json#{0} ~/.cf/config.json#{0}"
_ARGOCD_CONTEXT = "~/.config/argocd/config#current-context#yaml"
_LIBVIRT_VARIABLES = "VIRSH_DEFAULT_CONNECT_URI LIBVIRT_DEFAULT_URI"
_LIBVIRT_URI = "~/.config/libvirt/libvirt.conf#top.uri_default"
_KAFKA = " ".join(f"kafka-{name} kafka-{name}.sh" for name in ("topics", "consumer-groups", "configs"))
PLATFORMS = {
    "fly flyctl": Platform(
        Setting("App", "-a --app", "FLY_APP", "fly.toml#app"),
        switches="fly|flyctl launch",
        config_flags="-c --config",
    ),
    "vercel vc": Platform(
        Setting("Project", "--project", "VERCEL_PROJECT_ID", f"{_VERCEL}#projectName {_VERCEL}#projectId"),
        Setting("Team", "-S --scope", "VERCEL_ORG_ID", f"{_VERCEL}#orgId", default=""),
        hidden(stored=f"{_VERCEL}#projectId"),
        switches="vercel|vc link|switch|pull|login",
    ),
    "netlify ntl": Platform(
        Setting("Site", "-s --site", "NETLIFY_SITE_ID", ".netlify/state.json#siteId"),
        switches="netlify|ntl link|unlink|init|switch",
    ),
    "wrangler": Platform(
        Setting("Worker", "--name --project-name", stored=_WRANGLER.format("name")),
        Setting("Environment", "-e --env", "CLOUDFLARE_ENV", default=""),
        Setting("Account", "", "CLOUDFLARE_ACCOUNT_ID", _WRANGLER.format("account_id"), default=""),
        hidden(variables="CLOUDFLARE_API_TOKEN"),
        hidden(stored=_WRANGLER.format("*")),
        hidden(stored=".env#CLOUDFLARE_ACCOUNT_ID"),
        switches="wrangler login",
        config_flags="-c --config",
    ),
    "supabase": Platform(
        Setting("Project", "--project-ref --db-url", "SUPABASE_PROJECT_ID", "supabase/.temp/project-ref#"),
        switches="supabase link|unlink",
    ),
    "cf": Platform(
        Setting("API", stored=_CLOUD_FOUNDRY.format("Target")),
        Setting("Organisation", stored=_CLOUD_FOUNDRY.format("OrganizationFields.Name")),
        Setting("Space", stored=_CLOUD_FOUNDRY.format("SpaceFields.Name")),
        hidden(stored="manifest.yml#*"),
        switches="cf target|t|login|api",
    ),
    "vault": Platform(
        Setting("Vault", "-address --address", "VAULT_AGENT_ADDR VAULT_ADDR", default="localhost"),
        Setting("Namespace", "-namespace --namespace -ns", "VAULT_NAMESPACE", default=""),
    ),
    "bao": Platform(
        Setting("Vault", "-address --address", "BAO_ADDR VAULT_ADDR", default="localhost"),
        Setting("Namespace", "-namespace --namespace -ns", "BAO_NAMESPACE VAULT_NAMESPACE", default=""),
    ),
    "consul": Platform(
        Setting("Server", "-http-addr", "CONSUL_HTTP_ADDR", default="localhost"),
        Setting("Namespace", "-namespace", "CONSUL_NAMESPACE", default=""),
    ),
    "nomad": Platform(
        Setting("Server", "-address", "NOMAD_ADDR", default="localhost"),
        Setting("Region", "-region", "NOMAD_REGION", default=""),
        Setting("Namespace", "-namespace", "NOMAD_NAMESPACE", default=""),
    ),
    "argocd": Platform(
        Setting("Server", "--server --argocd-context", "ARGOCD_SERVER", _ARGOCD_CONTEXT),
        hidden(variables="ARGOCD_OPTS"),
        switches="argocd login|context|ctx",
    ),
    "etcdctl": Platform(Setting("Server", "--endpoints", "ETCDCTL_ENDPOINTS", default="localhost")),
    "sqlcmd": Platform(
        Setting("Server", "-S --server", "SQLCMDSERVER"),
        Setting("Database", "-d", "SQLCMDDBNAME", default=""),
    ),
    "clickhouse-client": Platform(
        Setting("Server", "-h --host", "CLICKHOUSE_HOST"), Setting("Database", "-d --database", default="")
    ),
    "cockroach": Platform(
        Setting("Server", "--url --host", "COCKROACH_URL COCKROACH_HOST"),
        Setting("Database", "-d --database", "COCKROACH_DATABASE", default=""),
    ),
    "cypher-shell": Platform(
        Setting("Server", "-a --address --uri", "NEO4J_ADDRESS NEO4J_URI", default="localhost"),
        Setting("Database", "-d --database", "NEO4J_DATABASE", default=""),
    ),
    _KAFKA: Platform(Setting("Broker", "--bootstrap-server --zookeeper")),
    "restic": Platform(Setting("Repository", "-r --repo", "RESTIC_REPOSITORY")),
    "virsh": Platform(
        Setting("Hypervisor", "-c --connect", _LIBVIRT_VARIABLES, _LIBVIRT_URI, default="localhost")
    ),
    "doctl": Platform(
        Setting("Account", "--context", "DIGITALOCEAN_CONTEXT", "~/.config/doctl/config.yaml#context"),
        hidden(variables="DIGITALOCEAN_ACCESS_TOKEN"),
        hidden(stored="~/.config/doctl/config.yaml#*"),
        switches="doctl auth",
    ),
    "hcloud": Platform(
        Setting("Project", "--context", "HCLOUD_CONTEXT", "~/.config/hcloud/cli.toml#active_context"),
        hidden(variables="HCLOUD_TOKEN HCLOUD_CONFIG", stored="~/.config/hcloud/cli.toml#*"),
        switches="hcloud context",
    ),
}


def read_heroku(step: CommandStep) -> None:
    with step.facts.part("App"):
        app, remote = step.flag("-a --app"), step.flag("-r --remote")
        if not app and step.command.word(0) in ("apps:destroy", "destroy"):
            app = word_at(step.command.operands("-c --confirm -r --remote"), 1)
        if not (app := app or step.env.get("HEROKU_APP")):
            checkout = Checkout(step)
            remote = remote or checkout.setting("heroku.remote")
            urls = [checkout.urls(name)[0] for name in checkout.remotes() if remote in ("", name)]
            apps = [found[1] for url in urls if (found := re.search(r"heroku\.com[:/]([\w-]+)\.git$", url))]
            if len(apps) != 1:
                raise Unresolved("no flag, variable or single git remote names it")
            app = apps[0]
        step.facts.show("App", app)


def read_firebase(step: CommandStep) -> None:
    with step.facts.part("Project"):
        name = step.flag("-P --project")
        root = step.disk.nearest(step.cwd, "firebase.json", ".firebaserc").rpartition("/")[0] or step.cwd
        aliases = table_at(step.disk.settings(f"{root}/.firebaserc"), "projects")
        if not name:
            active = table_at(step.settings("~/.config/configstore/firebase-tools.json"), "activeProjects")
            chosen = next((active[folder] for folder in path_and_parents(root) if folder in active), "")
            only = next(iter(aliases)) if len(aliases) == 1 else ""
            name = step.after_switches("firebase use *", chosen or aliases.get("default") or only)
        if not name:
            raise Unresolved("none is in use")
        step.facts.show("Project", aliases.get(name, name))


def read_railway(step: CommandStep) -> None:
    with step.facts.part("Project"):
        step.give_up_after("railway link|unlink|init|environment|env|service")
        if step.env.get("RAILWAY_TOKEN"):
            raise Unresolved("$RAILWAY_TOKEN decides it")
        projects = value_at(step.settings("~/.railway/config.json"), "projects")
        links = (table_at(projects, folder) for folder in path_and_parents(step.cwd))
        if not (link := next(filter(None, links), None)):
            raise Unresolved("none is linked to this folder")
        name = link.get("name") or link.get("project", "")
        step.facts.show("Project", name, link, step.env.matching("RAILWAY_*_ID"))
        environment = link.get("environmentName") or link.get("environment", "")
        step.facts.show("Environment", step.flag("-e --environment") or environment)


def read_rclone(step: CommandStep) -> None:
    step.give_up_after("rclone config")
    config = step.settings(step.option("--config", "RCLONE_CONFIG") or "~/.config/rclone/rclone.conf", "ini")
    step.bind_variables("RCLONE_*")
    queue = list(step.command.words[1:])
    for word in queue:  # a remote that another wraps joins the queue
        if not (found := re.match(r"([\w.+@ -]+):", word)):
            step.facts.bind(step.machine.real(step.path(word)))
        elif not (remote := table_at(config, found[1])):
            raise Unresolved(f"rclone's settings have no remote {found[1]}")
        else:
            remote.pop("token", None)  # refreshing the token does not change the target
            step.facts.show("Remote", f"{found[1]} ({remote.get('type', '')})", remote)
            queue += {remote.get("remote", word)} - {*queue}
            if remote.get("env_auth") == "true":
                raise Unresolved(f"{found[1]} takes its account from the machine")
