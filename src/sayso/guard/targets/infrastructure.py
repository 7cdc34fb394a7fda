"""Infrastructure as code: the workspace or stack, where its state is, and the files that describe it."""

import hashlib
import posixpath
import re

from sayso.guard.machine import path_and_parents
from sayso.guard.names import word_tuple
from sayso.guard.targets import cloud, kubernetes
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at, value_at
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

TERRAFORM = "terraform|tofu|opentofu|tf|terragrunt"
_TERRAFORM_FILES = ("*.tf", "*.tf.json", "*.tofu", "*.tfvars", "*.tfvars.json", "terragrunt.hcl")
# The settings that say where a backend keeps the state. Its other settings may be credentials.
_STATE_NAMES = word_tuple("""
    hostname organization storage_account_name container_name bucket address workspace_key_prefix prefix key
    path schema_name secret_suffix
""")
_STATE_ADDRESSES = ("region", "endpoint", "profile", "role_arn", "subscription_id", "conn_str", "namespace")
_OTHER_PROVIDERS = "CLOUDFLARE_* DIGITALOCEAN_* HCLOUD_* GITHUB_OWNER VAULT_ADDR VAULT_NAMESPACE PGHOST"


def read_terraform(step: CommandStep) -> None:
    folder, facts = _folder(step), step.facts
    facts.show("Folder", step.name_of(folder))
    with facts.part("Workspace"):
        stored = text_at(step.settings(f"{_data_folder(step)}/environment", "text")) or "default"
        switches = f"{TERRAFORM} workspace select|new"
        name = step.env.get("TF_WORKSPACE") or step.after_switches(switches, stored, kept_in=_data_folder)
        facts.show("Workspace", name)
    with facts.part("State"):
        _backend(step)
    with facts.part("Configuration"):
        texts = [step.machine.read(path) or "" for path in step.bind_folder(folder, *_TERRAFORM_FILES)]
        plans = step.command.words[1:] if step.command.word(0) == "apply" else []
        plans = [word for word in plans if "=" not in word and step.disk.has(f"{folder}/{word}")]
        for file in step.flags("-var-file --var-file") + plans:
            step.bind_files(step.machine.resolve(file, folder))
            facts.show("Plan" if file in plans else "Variables", file)
        if step.command.words[:2] == ["state", "push"]:
            step.bind_files(step.machine.resolve(step.command.words[-1], folder))
        step.bind_variables("TF_VAR_* TF_CLI_ARGS* TF_CLOUD_* TG_* TERRAGRUNT_*")
        if step.command.program == "terragrunt":
            texts += _terragrunt(step, folder)
        _providers(step, "\n".join(texts))


def _folder(step: CommandStep) -> str:
    return step.path(step.flag("-chdir --working-dir --terragrunt-working-dir") or ".")


def _data_folder(step: CommandStep) -> str:
    return step.machine.resolve(step.env.get("TF_DATA_DIR") or ".terraform", _folder(step))


def _backend(step: CommandStep) -> None:
    step.give_up_after(f"{TERRAFORM} init -backend-config|--backend-config|-reconfigure|-migrate-state")
    backend = value_at(step.settings(f"{_data_folder(step)}/terraform.tfstate"), "backend")
    config = table_at(backend, "config")
    names = [address(config[key]) for key in _STATE_NAMES if config.get(key)]
    names += table_at(backend, "config", "workspaces").values()
    shown = f"{text_at(backend, 'type')} {'/'.join(names)}".strip()
    step.facts.show("State", shown, [config.get(key) for key in (*_STATE_NAMES, *_STATE_ADDRESSES)])


def _terragrunt(step: CommandStep, folder: str) -> list[str]:
    """Bind the settings in the folders above and the cached workspace. Returns text that names providers."""
    if step.command.has("--all", "-a") or any(word.endswith("-all") for word in step.command.words):
        raise Unresolved("it acts on every unit below this folder")
    paths = [path for parent in path_and_parents(folder) for path in step.disk.matching(parent, "*.hcl")]
    step.bind_files(*paths)
    cached = step.disk.matching(folder, ".terragrunt-cache/*/*/**/.terraform/environment")
    step.facts.show("Cached workspace", ", ".join(text_at(step.disk.settings(path)) for path in cached))
    text = "\n".join(step.disk.text(path) or "" for path in paths)
    step.bind_variables(" ".join(re.findall(r'get_env\(\s*"(\w+)', text)))
    return [text, "aws google azurerm"]  # its providers are in a module that is not here


def _providers(step: CommandStep, text: str) -> None:
    """Show the account of each provider that `text` names."""
    with step.facts.part("Account"):
        if re.search(r'\baws(?:\b|_)|"s3"', text):
            cloud.show_aws(step, needed=False)
        if re.search(r'\b(?:google|gcp)(?:\b|_)|"gcs"', text):
            cloud.show_google(step, needed=False)
            project = step.env.get("GOOGLE_PROJECT", "GOOGLE_CLOUD_PROJECT")
            step.facts.show("Project for the provider", project)
            step.bind_variables("GOOGLE_PROJECT GOOGLE_REGION GOOGLE_*CREDENTIALS GOOGLE_IMPERSONATE_*")
        if re.search(r"\bazure", text):
            cloud.show_azure(step, needed=False)
            step.facts.show("Subscription for the provider", step.env.get("ARM_SUBSCRIPTION_ID"))
        if re.search(r"config_path|pulumi[/_-]kubernetes", text) or step.env.get("KUBE_CONFIG_PATH"):
            own_config = re.search(r'config_context|config_paths?\s*=\s*+(?!"~/\.kube/config")', text)
            if own_config or step.env.matching("KUBE_C*"):
                raise Unresolved("the Kubernetes provider chooses its own cluster")
            kubernetes.show_cluster(step)
        step.bind_variables(_OTHER_PROVIDERS)


def read_pulumi(step: CommandStep) -> None:
    with step.facts.part("Stack"):
        if not (project := _pulumi_project(step)):
            step.facts.show("Stack", step.flag("-s --stack"))
            raise Unresolved("there is no Pulumi.yaml here")
        home, settings = step.env.get("PULUMI_HOME") or "~/.pulumi", step.disk.settings(project)
        step.give_up_after("pulumi login|logout|new\npulumi org set-default\npulumi config set|set-all|rm")
        name = text_at(settings, "name")
        digest = hashlib.sha1(project.encode(), usedforsecurity=False).hexdigest()
        stack = step.option("-s --stack", "PULUMI_STACK")
        if step.command.words[:2] in (["stack", "rm"], ["stack", "remove"]):
            stack = stack or step.command.word(2)
        selected = text_at(step.settings(f"{home}/workspaces/{name}-{digest}-workspace.json"), "stack")
        stack = stack or step.after_switches("pulumi stack select|init", selected, kept_in=_pulumi_project)
        if not stack:
            raise Unresolved("none is selected")
        step.facts.show("Stack", f"{stack} (project {name})")
        backend = step.env.get("PULUMI_BACKEND_URL") or text_at(settings, "backend", "url")
        backend = backend or text_at(step.settings(f"{home}/credentials.json"), "current")
        step.facts.show("State", address(backend), backend)
        folder = posixpath.dirname(project)
        stack_file = f"{folder}/Pulumi.{stack.rpartition('/')[2]}.yaml"
        step.facts.bind(stack_file, step.disk.digest(stack_file))
        sources = ("*.ts", "*.js", "*.py", "*.go", "*.cs", "package.json", "requirements.txt", "go.mod")
        paths = [project, *step.bind_folder(folder, *sources)]
        step.bind_files(project)
        _providers(step, "\n".join(step.machine.read(path) or "" for path in paths))


def _pulumi_project(step: CommandStep) -> str:
    return step.disk.nearest(step.path(step.flag("-C --cwd") or "."), "Pulumi.yaml", "Pulumi.yml")


def read_program_on_aws(step: CommandStep) -> None:
    """The stacks of these tools are made by code or by plugins, which may choose any account."""
    cloud.show_aws(step, needed=False)
    raise Unresolved(f"the code that {step.command.program} runs decides it")
