"""AWS, Google Cloud and Azure: the account, the project and the region."""

import re

from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import dig, table_at, text_at
from sayso.guard.targets.step import Step
from sayso.guard.targets.wording import address

_AWS_CREDENTIALS = ("aws_secret_access_key", "aws_session_token", "aws_security_token")
_AWS_ACCOUNT = (
    "sso_account_id",
    "role_arn",
    "credential_process",
    "web_identity_token_file",
    "login_session",
)
_GCLOUD_SWITCHES = """
    gcloud init
    gcloud auth login|activate-service-account
    gcloud config unset
    gcloud config configurations create
    gcloud config set !project|core/project
"""


def show_aws(step: Step, *, needed: bool = True) -> None:
    """Without `needed`, it is no fault that nothing is set up."""
    flagged, key = step.flag("--profile --aws-profile"), ""
    try:
        key = "" if flagged else step.env.get("AWS_ACCESS_KEY_ID")
        named = flagged or step.env.get("AWS_PROFILE", "AWS_DEFAULT_PROFILE")
        step.unless_after("aws configure !list|get|list-profiles\nsaml2aws login\nassume|awsume")
        config = step.settings(step.env.get("AWS_CONFIG_FILE") or "~/.aws/config", "ini")
        stored = step.settings(step.env.get("AWS_SHARED_CREDENTIALS_FILE") or "~/.aws/credentials", "ini")
    except Unknown:
        step.facts.show("AWS profile", flagged)
        raise

    def profile(name: str) -> dict[str, str]:
        own = table_at(config, f"profile {name}") or table_at(config, "default" if name == "default" else "")
        both = own | table_at(stored, name)
        return {
            key: value for key, value in both.items() if key not in _AWS_CREDENTIALS and "expir" not in key
        }

    settings = profile(named or "default")
    account = re.search(r"\d{12}", settings.get("sso_account_id") or settings.get("role_arn", ""))
    if key:  # it overrules a profile that only a variable names
        step.facts.show(
            "AWS account", f"that of the key in $AWS_ACCESS_KEY_ID, ending in {key[-4:]}", key, named
        )
    elif named or any(name in settings for name in (*_AWS_ACCOUNT, "aws_access_key_id")):
        shown = f"{named or 'default'} (account {account[0]})" if account else named or "default"
        if step.flag("--region"):
            settings.pop("region", None)
        step.facts.show("AWS profile", shown, settings, profile(settings.get("source_profile", "")))
    elif needed:
        step.facts.unknown("AWS account", "no profile or key is set, so the machine's own role decides")
    step.facts.show(
        "Region", step.given("--region", "AWS_REGION AWS_DEFAULT_REGION") or settings.get("region", "")
    )
    endpoint = step.given("--endpoint-url", "AWS_ENDPOINT_URL") or settings.get("endpoint_url", "")
    step.facts.show("Endpoint", address(endpoint), step.env.matching("AWS_ENDPOINT_URL*", "AWS_ROLE_ARN"))


def show_google(step: Step, *, needed: bool = True) -> None:
    flagged = step.flag("--project --project_id")
    try:
        step.unless_after(_GCLOUD_SWITCHES)
        folder = step.env.get("CLOUDSDK_CONFIG") or f"{step.path('~/')}/.config/gcloud"
        name = step.given("--configuration", "CLOUDSDK_ACTIVE_CONFIG_NAME")
        active = text_at(step.settings(f"{folder}/active_config", "text")) or "default"
        name = name or step.switched("gcloud config configurations activate", active)
        config = step.settings(f"{folder}/configurations/config_{name}", "ini")
    except Unknown:
        step.facts.show("Project", flagged)
        raise

    def setting(flag: str, section: str, key: str) -> str:
        return step.given(flag, f"CLOUDSDK_{section}_{key}".upper()) or text_at(config, section, key)

    project = flagged or step.env.get("CLOUDSDK_CORE_PROJECT")
    if not project:
        project = step.switched("gcloud config set project|core/project", text_at(config, "core", "project"))
        if name != active and project != text_at(config, "core", "project"):
            raise Unknown("this command line changes both the project and the configuration")
    if needed and not project:
        raise Unknown("gcloud has no project set")
    step.facts.show("Project", project)
    acting = setting("--impersonate-service-account", "auth", "impersonate_service_account")
    step.facts.show("Account", acting or setting("--account", "core", "account"))
    group = next((word for word in step.command.words if dig(config, word)), "compute")
    for key in ("region", "zone"):
        step.facts.show(key.title(), setting(f"--{key}", group, key) or setting("", "compute", key))
    step.facts.bind(table_at(config, group), step.env.matching("CLOUDSDK_*_REGION", "CLOUDSDK_*_CLUSTER"))


def show_azure(step: Step, *, needed: bool = True) -> None:
    name = step.flag("--subscription")
    try:
        step.unless_after("az login|logout|configure\naz config|cloud set|unset")
        folder = step.env.get("AZURE_CONFIG_DIR") or "~/.azure"
        listed = dig(step.settings(f"{folder}/azureProfile.json"), "subscriptions")
    except Unknown:
        step.facts.show("Subscription", name)
        raise
    known = [table_at(entry) for entry in listed] if isinstance(listed, list) else []
    default = next(
        (each.get("name") or each.get("id") for each in known if each.get("isDefault") == "True"), ""
    )
    name = name or step.switched("az account set", default or "", flag="-s --subscription -n --name")
    fitting = [
        each for each in known if name.lower() in (each.get("id", "").lower(), each.get("name", "").lower())
    ]
    if chosen := max(fitting, key=lambda each: each.get("isDefault") == "True", default=None):
        step.facts.show("Subscription", chosen.get("name", name), chosen.get("id"), chosen.get("tenantId"))
    elif needed:
        raise Unknown(f"az is not signed in to {name or 'a subscription'}")
    config = step.settings(f"{folder}/config", "ini")
    group = step.given("-g --resource-group", "AZURE_DEFAULTS_GROUP") or text_at(config, "defaults", "group")
    if step.command.words[:1] != ["group"]:
        step.facts.show("Resource group", group)
    step.facts.bind(table_at(config, "defaults"), text_at(config, "storage", "account"))
    step.bind_variables("AZURE_DEFAULTS_* AZURE_STORAGE_ACCOUNT AZURE_STORAGE_CONNECTION_STRING")
    step.bind_file(step.path(".azure/config"), needed=False)


def _bind_named_files(step: Step) -> None:
    """A template, a policy or a batch of changes, in any of the three tools' ways to name one."""
    values = [arg.partition("=")[2] if arg.startswith("-") else arg for arg in step.command.args]
    for value in values:
        name = re.sub(r"^(?:fileb?://|@)", "", value)
        is_local = "://" not in name and name.endswith((".json", ".yaml", ".yml", ".bicep", ".template"))
        if name and (name != value or (is_local and step.disk.has(step.path(name)))):
            step.bind_file(step.path(name))
            step.facts.show("File", name)


def _aws(step: Step) -> None:
    with step.facts.part("AWS account"):
        show_aws(step)
    _bind_named_files(step)


def _google(step: Step) -> None:
    with step.facts.part("Project"):
        show_google(step, needed=step.command.program != "gsutil")  # a bucket's name is the same everywhere
        if step.command.program == "bq":
            step.bind_file(step.path("~/.bigqueryrc"), needed=False)
        elif step.command.words[:2] == ["app", "deploy"]:
            step.bind_file(step.path("app.yaml"), needed=False)
    _bind_named_files(step)


def _azure(step: Step) -> None:
    with step.facts.part("Subscription"):
        show_azure(step)
    _bind_named_files(step)


READERS = {"aws eksctl s5cmd awscurl": _aws, "gcloud gsutil bq": _google, "az": _azure}
