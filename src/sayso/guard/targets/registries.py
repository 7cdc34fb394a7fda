"""Package registries: which package, which version, and which registry."""

import posixpath

from sayso.guard.command import word_at
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at
from sayso.guard.targets.platforms import Platform, Setting, hidden
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

_DEFAULT = "the tool's default"


def _registry(flags: str, variables: str = "", stored: str = "") -> Setting:
    return Setting("Registry", flags, variables, stored, _DEFAULT)


_VERSION_CHANGES = (
    "npm|pnpm|yarn|poetry|uv|hatch version\nnpm|pnpm|yarn|poetry config|pkg set\ncargo set-version"
)
_CARGO_VERSION = "Cargo.toml#package.version Cargo.toml#workspace.package.version"
_CARGO_REGISTRY = ".cargo/config.toml#registry.default ~/.cargo/config.toml#registry.default"
_CARGO = Platform(
    Setting("Package", "-p --package", stored="Cargo.toml#package.name"),
    Setting("Version", "--version --vers", stored=_CARGO_VERSION),
    _registry("--registry --index", "CARGO_REGISTRY_DEFAULT", _CARGO_REGISTRY),
    *(hidden(stored=f"{file}#*") for file in ("Cargo.toml", ".cargo/config.toml", "~/.cargo/config.toml")),
    switches=_VERSION_CHANGES,
)
_PYPIRC = "~/.pypirc#pypi.repository#ini"
_UV_URL = "uv.toml#publish-url pyproject.toml#tool.uv.publish-url"
_PYTHON_SETTINGS = ("pyproject.toml", "poetry.toml", "~/.pypirc", "~/.config/pypoetry/config.toml")
# Python's tools upload whatever has been built.
_UPLOADERS = {
    "twine": _registry("--repository-url -r --repository", "TWINE_REPOSITORY_URL TWINE_REPOSITORY", _PYPIRC),
    "uv": _registry("--publish-url --index", "UV_PUBLISH_URL UV_PUBLISH_INDEX", _UV_URL),
    "poetry": _registry("-r --repository"),
    "hatch": _registry("-r --repo", "HATCH_INDEX_REPO"),
    "flit": _registry("--repository", "FLIT_INDEX_URL", _PYPIRC),
    "pdm": _registry("-r --repository", "PDM_PUBLISH_REPO"),
}


def read(step: CommandStep) -> None:
    command, verb = step.command, step.command.word(0)
    names_a_crate = command.has("-p", "--package", "--manifest-path", "--workspace")
    if command.program in ("npm", "pnpm") and verb != "run":
        _npm(step)
    elif command.program == "cargo" and verb == "publish" and not names_a_crate:
        _CARGO.read(step)
    elif command.program in _UPLOADERS:
        _python(step)
    elif command.program == "gem" and verb != "push":
        Platform(_registry("--host", "RUBYGEMS_HOST")).read(step)
    else:
        raise Unresolved(f"Sayso cannot tell where {command.program} publishes")


def _npm(step: CommandStep) -> None:
    command = step.command
    if command.has("-w", "--workspace", "--workspaces", "-ws", "-r", "--recursive", "-F", "--filter"):
        raise Unresolved("it acts on packages of a workspace")
    step.give_up_after(_VERSION_CHANGES)
    operands = command.operands("--tag --access --otp --registry --prefix -C --dir")
    verb, named = word_at(operands, 0), word_at(operands, 1)
    folder = step.path((named if verb == "publish" else "") or step.flag("--prefix -C --dir") or ".")
    manifest = step.disk.nearest(folder, "package.json") if not folder.endswith(".tgz") else ""
    package = step.disk.settings(manifest) if verb == "publish" or not named else None
    if name := text_at(package, "name"):
        step.facts.show("Package", f"{name} {text_at(package, 'version')}".strip())
    elif verb == "publish" or not named:
        raise Unresolved("no package.json names the package")
    project_file = step.disk.nearest(posixpath.dirname(manifest) or step.cwd, ".npmrc")
    user_file = step.option("--userconfig", "npm_config_userconfig NPM_CONFIG_USERCONFIG") or "~/.npmrc"
    stored = table_at(step.settings(user_file, "ini"), "top")
    stored |= table_at(step.disk.settings(project_file, "ini"), "top")
    config = table_at(package, "publishConfig")
    scoped = next((word.partition("/")[0] for word in (name, *command.words) if word.startswith("@")), "")
    registry = config.get(f"{scoped}:registry") or stored.get(f"{scoped}:registry") or step.flag("--registry")
    variables = ("npm_config_registry", "NPM_CONFIG_REGISTRY")
    registry = registry or config.get("registry") or step.env.get(*variables) or stored.get("registry", "")
    step.facts.show("Registry", address(registry) or _DEFAULT, registry, config, stored.get("tag"))


def _python(step: CommandStep) -> None:
    command = step.command
    Platform(_UPLOADERS[command.program], switches=_VERSION_CHANGES).read(step)
    step.give_up_after(f"{_VERSION_CHANGES}\nbuild\nuv|poetry|hatch|flit|pdm build")
    step.bind_variables("POETRY_REPOSITORIES_*")
    step.bind_files(*_PYTHON_SETTINGS, needed=False)
    named = [word for word in command.words[1:] if word.endswith(("*", ".whl", ".gz"))]
    for path in step.disk.matching(step.cwd, *named or ["dist/*"]):
        step.bind_files(path)
        step.facts.details.append(f"File: {step.name_of(path)}")
