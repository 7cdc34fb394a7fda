"""AWS, Google Cloud and Azure: the account, the project and the region."""

import re
from collections.abc import Callable

from sayso.guard.names import word_tuple
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at, value_at
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

_AWS_CREDENTIALS = ("aws_secret_access_key", "aws_session_token", "aws_security_token")
_AWS_ACCOUNT = word_tuple("""
    sso_account_id role_arn credential_process web_identity_token_file login_session aws_access_key_id
""")
_GCLOUD_SWITCHES = """
    gcloud init
    gcloud auth login|activate-service-account
    gcloud config unset
    gcloud config configurations create
    gcloud config set !project|core/project
"""


def show_aws(step: CommandStep, *, needed: bool = True) -> None:
    """Without `needed`, the target is resolved even if no account is set up. Likewise for the other two."""
    flagged = step.flag("--profile --aws-profile")
    with step.facts.fallback("AWS profile", flagged):
        key = "" if flagged else step.env.get("AWS_ACCESS_KEY_ID")
        named = flagged or step.env.get("AWS_PROFILE", "AWS_DEFAULT_PROFILE")
        step.give_up_after("aws configure !list|get|list-profiles\nsaml2aws login\nassume|awsume")
        config = step.settings(step.env.get("AWS_CONFIG_FILE") or "~/.aws/config", "ini")
        stored = step.settings(step.env.get("AWS_SHARED_CREDENTIALS_FILE") or "~/.aws/credentials", "ini")

    def profile(name: str) -> dict[str, str]:
        own = table_at(config, f"profile {name}") or table_at(config, "default" if name == "default" else "")
        merged = (own | table_at(stored, name)).items()
        return {key: value for key, value in merged if key not in _AWS_CREDENTIALS and "expir" not in key}

    settings = profile(named or "default")
    account = re.search(r"\d{12}", settings.get("sso_account_id") or settings.get("role_arn", ""))
    if key:  # a key overrides a profile that only a variable names
        shown = f"that of the key in $AWS_ACCESS_KEY_ID, ending in {key[-4:]}"
        step.facts.show("AWS account", shown, key, named)
    elif named or any(name in settings for name in _AWS_ACCOUNT):
        shown = f"{named or 'default'} (account {account[0]})" if account else named or "default"
        if step.flag("--region"):
            settings.pop("region", None)
        step.facts.show("AWS profile", shown, settings, profile(settings.get("source_profile", "")))
    elif needed:
        step.facts.unknown("AWS account", "no profile or key is set, so the machine's own role decides")
    region = step.option("--region", "AWS_REGION AWS_DEFAULT_REGION") or settings.get("region", "")
    step.facts.show("Region", region)
    endpoint = step.option("--endpoint-url", "AWS_ENDPOINT_URL") or settings.get("endpoint_url", "")
    step.facts.show("Endpoint", address(endpoint), step.env.matching("AWS_ENDPOINT_URL*", "AWS_ROLE_ARN"))


def show_google(step: CommandStep, *, needed: bool = True) -> None:
    flagged = step.flag("--project --project_id")
    with step.facts.fallback("Project", flagged):
        step.give_up_after(_GCLOUD_SWITCHES)
        folder = step.env.get("CLOUDSDK_CONFIG") or f"{step.path('~/')}/.config/gcloud"
        name = step.option("--configuration", "CLOUDSDK_ACTIVE_CONFIG_NAME")
        active = text_at(step.settings(f"{folder}/active_config", "text")) or "default"
        name = name or step.after_switches("gcloud config configurations activate", active)
        config = step.settings(f"{folder}/configurations/config_{name}", "ini")

    def setting(flag: str, section: str, key: str) -> str:
        return step.option(flag, f"CLOUDSDK_{section}_{key}".upper()) or text_at(config, section, key)

    project = flagged or step.env.get("CLOUDSDK_CORE_PROJECT")
    if not project:
        stored = text_at(config, "core", "project")
        project = step.after_switches("gcloud config set project|core/project", stored)
        if name != active and project != stored:
            raise Unresolved("this command line changes both the project and the configuration")
    if needed and not project:
        raise Unresolved("gcloud has no project set")
    step.facts.show("Project", project)
    impersonated = setting("--impersonate-service-account", "auth", "impersonate_service_account")
    step.facts.show("Account", impersonated or setting("--account", "core", "account"))
    group = next((word for word in step.command.words if value_at(config, word)), "compute")
    for key in ("region", "zone"):
        step.facts.show(key.title(), setting(f"--{key}", group, key) or setting("", "compute", key))
    step.facts.bind(table_at(config, group), step.env.matching("CLOUDSDK_*_REGION", "CLOUDSDK_*_CLUSTER"))


def show_azure(step: CommandStep, *, needed: bool = True) -> None:
    name = step.flag("--subscription")
    with step.facts.fallback("Subscription", name):
        step.give_up_after("az login|logout|configure\naz config|cloud set|unset")
        folder = step.env.get("AZURE_CONFIG_DIR") or "~/.azure"
        listed = value_at(step.settings(f"{folder}/azureProfile.json"), "subscriptions")
    known = [table_at(entry) for entry in listed] if isinstance(listed, list) else []
    defaults = [each for each in known if each.get("isDefault") == "True"]
    default = next((each.get("name") or each.get("id", "") for each in defaults), "")
    name = name or step.after_switches("az account set", default, flag="-s --subscription -n --name")
    names = [(each, each.get("id", "").lower(), each.get("name", "").lower()) for each in defaults + known]
    if chosen := next((each for each, *spellings in names if name.lower() in spellings), None):
        step.facts.show("Subscription", chosen.get("name", name), chosen.get("id"), chosen.get("tenantId"))
    elif needed:
        raise Unresolved(f"az is not signed in to {name or 'a subscription'}")
    config = step.settings(f"{folder}/config", "ini")
    group = step.option("-g --resource-group", "AZURE_DEFAULTS_GROUP") or text_at(config, "defaults", "group")
    if step.command.word(0) != "group":
        step.facts.show("Resource group", group)
    step.facts.bind(table_at(config, "defaults"), text_at(config, "storage", "account"))
    step.bind_variables("AZURE_DEFAULTS_* AZURE_STORAGE_ACCOUNT AZURE_STORAGE_CONNECTION_STRING")
    step.bind_files(".azure/config", needed=False)


def read(label: str, show_account: Callable[[CommandStep], None], step: CommandStep) -> None:
    """Show the account, and bind each file that is passed, such as a template, by `file://`, `@` or name."""
    with step.facts.part(label):
        show_account(step)
    values = [arg.partition("=")[2] if arg.startswith("-") else arg for arg in step.command.args]
    for value in values:
        name = re.sub(r"^(?:fileb?://|@)", "", value)
        is_local = "://" not in name and name.endswith((".json", ".yaml", ".yml", ".bicep", ".template"))
        if name and (name != value or (is_local and step.disk.has(step.path(name)))):
            step.show_file("File", name)


def show_google_tool(step: CommandStep) -> None:
    show_google(step, needed=step.command.program != "gsutil")  # a bucket's name is the same everywhere
    if step.command.program == "bq":
        step.bind_files("~/.bigqueryrc", needed=False)
    elif step.command.words[:2] == ["app", "deploy"]:
        step.bind_files("app.yaml", needed=False)
