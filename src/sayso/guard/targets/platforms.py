"""Platforms and services whose target is a few settings: each from a flag, a variable or a file."""

import re
from typing import NamedTuple

from sayso.guard.targets.disk import folders_from
from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import dig, table_at, text_at
from sayso.guard.targets.git import Checkout
from sayso.guard.targets.step import Step
from sayso.guard.targets.wording import address


class Setting(NamedTuple):
    """`stored` lists places such as `fly.toml#app`. A relative file is also sought in the folders above."""

    label: str  # empty for one that is bound but not shown
    flags: str = ""
    variables: str = ""
    stored: str = ""
    default: str | None = None  # None if the target is unknown without it


class Tool(NamedTuple):
    settings: list[Setting]
    switches: str = ""  # patterns for the commands that change what is stored
    config_flags: str = ""  # these name a file to read in place of the usual one


def _key(variables: str, stored: str = "", flags: str = "") -> Setting:
    """A key that selects the account."""
    return Setting("", flags, variables, stored, "")


_WRANGLER = "wrangler.json#{0} wrangler.jsonc#{0} wrangler.toml#{0}"
_CLOUD_FOUNDRY = "$CF_HOME/.cf/config.json#{0} ~/.cf/config.json#{0}"
_KAFKA = "kafka-topics kafka-consumer-groups kafka-configs"
_TOOLS = {
    "fly flyctl": Tool(
        [Setting("App", "-a --app", "FLY_APP", "fly.toml#app")], "fly|flyctl launch", "-c --config"
    ),
    "vercel vc": Tool(
        [
            Setting(
                "Project",
                "--project",
                "VERCEL_PROJECT_ID",
                ".vercel/project.json#projectName .vercel/project.json#projectId",
            ),
            Setting("Team", "-S --scope", "VERCEL_ORG_ID", ".vercel/project.json#orgId", ""),
            _key("", ".vercel/project.json#projectId"),
        ],
        "vercel|vc link|switch|pull|login",
    ),
    "netlify ntl": Tool(
        [Setting("Site", "-s --site", "NETLIFY_SITE_ID", ".netlify/state.json#siteId")],
        "netlify|ntl link|unlink|init|switch",
    ),
    "wrangler": Tool(
        [
            Setting("Worker", "--name --project-name", "", _WRANGLER.format("name")),
            Setting("Environment", "-e --env", "CLOUDFLARE_ENV", "", ""),
            Setting("Account", "", "CLOUDFLARE_ACCOUNT_ID", _WRANGLER.format("account_id"), ""),
            _key("CLOUDFLARE_API_TOKEN"),
            _key("", _WRANGLER.format("*")),
            _key("", ".env#CLOUDFLARE_ACCOUNT_ID"),
        ],
        "wrangler login",
        "-c --config",
    ),
    "supabase": Tool(
        [Setting("Project", "--project-ref --db-url", "SUPABASE_PROJECT_ID", "supabase/.temp/project-ref#")],
        "supabase link|unlink",
    ),
    "cf": Tool(
        [
            Setting("API", stored=_CLOUD_FOUNDRY.format("Target")),
            Setting(
                "Organisation",
                stored=_CLOUD_FOUNDRY.format("OrganizationFields.Name"),
            ),
            Setting("Space", stored=_CLOUD_FOUNDRY.format("SpaceFields.Name")),
            _key("", "manifest.yml#*"),
        ],
        "cf target|t|login|api",
    ),
    "vault": Tool(
        [
            Setting("Vault", "-address --address", "VAULT_AGENT_ADDR VAULT_ADDR", "", "localhost"),
            Setting("Namespace", "-namespace --namespace -ns", "VAULT_NAMESPACE", "", ""),
        ]
    ),
    "bao": Tool(
        [
            Setting("Vault", "-address --address", "BAO_ADDR VAULT_ADDR", "", "localhost"),
            Setting("Namespace", "-namespace --namespace -ns", "BAO_NAMESPACE VAULT_NAMESPACE", "", ""),
        ]
    ),
    "consul": Tool(
        [
            Setting("Server", "-http-addr", "CONSUL_HTTP_ADDR", "", "localhost"),
            Setting("Namespace", "-namespace", "CONSUL_NAMESPACE", "", ""),
        ]
    ),
    "nomad": Tool(
        [
            Setting("Server", "-address", "NOMAD_ADDR", "", "localhost"),
            Setting("Region", "-region", "NOMAD_REGION", "", ""),
            Setting("Namespace", "-namespace", "NOMAD_NAMESPACE", "", ""),
        ]
    ),
    "argocd": Tool(
        [
            Setting(
                "Server",
                "--server --argocd-context",
                "ARGOCD_SERVER",
                "~/.config/argocd/config#current-context#yaml",
            ),
            _key("ARGOCD_OPTS"),
        ],
        "argocd login|context|ctx",
    ),
    "etcdctl": Tool([Setting("Server", "--endpoints", "ETCDCTL_ENDPOINTS", "", "localhost")]),
    "sqlcmd": Tool(
        [Setting("Server", "-S --server", "SQLCMDSERVER"), Setting("Database", "-d", "SQLCMDDBNAME", "", "")]
    ),
    "clickhouse-client": Tool(
        [Setting("Server", "-h --host", "CLICKHOUSE_HOST"), Setting("Database", "-d --database", default="")]
    ),
    "cockroach": Tool(
        [
            Setting("Server", "--url --host", "COCKROACH_URL COCKROACH_HOST"),
            Setting("Database", "-d --database", "COCKROACH_DATABASE", "", ""),
        ]
    ),
    "cypher-shell": Tool(
        [
            Setting("Server", "-a --address --uri", "NEO4J_ADDRESS NEO4J_URI", "", "localhost"),
            Setting("Database", "-d --database", "NEO4J_DATABASE", "", ""),
        ]
    ),
    f"{_KAFKA} {_KAFKA.replace(' ', '.sh ')}.sh": Tool([Setting("Broker", "--bootstrap-server --zookeeper")]),
    "restic": Tool([Setting("Repository", "-r --repo", "RESTIC_REPOSITORY")]),
    "virsh": Tool(
        [
            Setting(
                "Hypervisor",
                "-c --connect",
                "VIRSH_DEFAULT_CONNECT_URI LIBVIRT_DEFAULT_URI",
                "~/.config/libvirt/libvirt.conf#top.uri_default",
                "localhost",
            )
        ]
    ),
    "doctl": Tool(
        [
            Setting("Account", "--context", "DIGITALOCEAN_CONTEXT", "~/.config/doctl/config.yaml#context"),
            _key("DIGITALOCEAN_ACCESS_TOKEN"),
            _key("", "~/.config/doctl/config.yaml#*"),
        ],
        "doctl auth",
    ),
    "hcloud": Tool(
        [
            Setting("Project", "--context", "HCLOUD_CONTEXT", "~/.config/hcloud/cli.toml#active_context"),
            _key("HCLOUD_TOKEN HCLOUD_CONFIG", "~/.config/hcloud/cli.toml#*"),
        ],
        "hcloud context",
    ),
}
_BY_PROGRAM = {program: tool for programs, tool in _TOOLS.items() for program in programs.split()}


def show_settings(step: Step, tool: Tool) -> None:
    step.cwd = step.path(step.flag("--cwd --workdir") or ".")
    for setting in tool.settings:
        with step.facts.part(setting.label or "Account"):
            value = step.given(setting.flags, setting.variables) or _stored(step, tool, setting)
            if not value and setting.default is None:
                raise Unknown("no flag, variable or file names it")
            shown = address(value) if re.search("://|@", value) else value or setting.default or ""
            step.facts.show(setting.label, shown if setting.label else "", value)


def _stored(step: Step, tool: Tool, setting: Setting) -> str:
    """The key `*` gives a digest of the file. After a second `#` comes the format, if the name hides it."""
    for place in setting.stored.split():
        step.unless_after(tool.switches)
        name, keys, *kind = place.split("#")
        if name.startswith("$"):
            variable, slash, rest = name[1:].partition("/")
            if not (folder := step.env.get(variable)):
                continue
            name = step.path(folder + slash + rest)
        elif not name.startswith("~") and (chosen := step.flag(tool.config_flags)):
            name = step.path(chosen)
        path = step.path(name) if name.startswith(("~", "/")) else step.disk.nearest(step.cwd, name)
        if keys == "*":
            value = path and step.disk.digest(path)
        else:
            value = text_at(step.disk.settings(path, "".join(kind)), *filter(None, keys.split(".")))
        if value:
            return value
    return ""


def _from_table(step: Step) -> None:
    show_settings(step, _BY_PROGRAM[step.command.program])


def _heroku(step: Step) -> None:
    with step.facts.part("App"):
        app, remote = step.flag("-a --app"), step.flag("-r --remote")
        if not app and step.command.words[:1] in (["apps:destroy"], ["destroy"]):
            app = "".join(step.command.operands("-c --confirm -r --remote")[1:2])
        if not (app := app or step.env.get("HEROKU_APP")):
            checkout = Checkout(step)
            remote = remote or checkout.setting("heroku.remote")
            urls = [checkout.urls(name)[0] for name in checkout.remotes() if remote in ("", name)]
            apps = [found[1] for url in urls if (found := re.search(r"heroku\.com[:/]([\w-]+)\.git$", url))]
            if len(apps) != 1:
                raise Unknown("no flag, variable or single git remote names it")
            app = apps[0]
        step.facts.show("App", app)


def _firebase(step: Step) -> None:
    with step.facts.part("Project"):
        name = step.flag("-P --project")
        root = step.disk.nearest(step.cwd, "firebase.json", ".firebaserc").rpartition("/")[0] or step.cwd
        aliases = table_at(step.disk.settings(f"{root}/.firebaserc"), "projects")
        if not name:
            active = table_at(step.settings("~/.config/configstore/firebase-tools.json"), "activeProjects")
            chosen = next((active[folder] for folder in folders_from(root) if folder in active), "")
            only = next(iter(aliases)) if len(aliases) == 1 else ""
            name = step.switched("firebase use *", chosen or aliases.get("default") or only)
        if not name:
            raise Unknown("none is in use")
        step.facts.show("Project", aliases.get(name, name))


def _railway(step: Step) -> None:
    with step.facts.part("Project"):
        step.unless_after("railway link|unlink|init|environment|env|service")
        if step.env.get("RAILWAY_TOKEN"):
            raise Unknown("$RAILWAY_TOKEN decides it")
        projects = dig(step.settings("~/.railway/config.json"), "projects")
        if not (link := next(filter(None, (table_at(projects, f) for f in folders_from(step.cwd))), None)):
            raise Unknown("none is linked to this folder")
        step.facts.show(
            "Project", link.get("name") or link.get("project", ""), link, step.env.matching("RAILWAY_*_ID")
        )
        environment = link.get("environmentName") or link.get("environment", "")
        step.facts.show("Environment", step.flag("-e --environment") or environment)


def _rclone(step: Step) -> None:
    step.unless_after("rclone config")
    config = step.settings(step.given("--config", "RCLONE_CONFIG") or "~/.config/rclone/rclone.conf", "ini")
    step.bind_variables("RCLONE_*")
    waiting = list(step.command.words[1:])
    for word in waiting:  # it grows, as one remote may wrap another
        if not (found := re.match(r"([\w.+@ -]+):", word)):
            step.facts.bind(step.disk.place.real(step.path(word)))
        elif not (remote := table_at(config, found[1])):
            raise Unknown(f"rclone's settings have no remote {found[1]}")
        else:
            remote.pop("token", None)  # it is refreshed
            step.facts.show("Remote", f"{found[1]} ({remote.get('type', '')})", remote)
            waiting += {remote.get("remote", word)} - {*waiting}
            if remote.get("env_auth") == "true":
                raise Unknown(f"{found[1]} takes its account from the machine")


READERS = {
    " ".join(_BY_PROGRAM): _from_table,
    "heroku": _heroku,
    "firebase": _firebase,
    "railway": _railway,
    "rclone": _rclone,
}
