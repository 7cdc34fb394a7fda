"""Package registries: which package, which version, and which registry."""

import posixpath

from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import table_at, text_at
from sayso.guard.targets.platforms import Setting, Tool, show_settings
from sayso.guard.targets.step import Step
from sayso.guard.targets.wording import address

_DEFAULT = "the tool's default"
_BUMPS = "npm|pnpm|yarn|poetry|uv|hatch version\nnpm|pnpm|yarn|poetry config|pkg set\ncargo set-version"
_CARGO = [
    Setting("Package", "-p --package", "", "Cargo.toml#package.name"),
    Setting(
        "Version", "--version --vers", "", "Cargo.toml#package.version Cargo.toml#workspace.package.version"
    ),
    Setting(
        "Registry",
        "--registry --index",
        "CARGO_REGISTRY_DEFAULT",
        ".cargo/config.toml#registry.default ~/.cargo/config.toml#registry.default",
        _DEFAULT,
    ),
    *(
        Setting("", stored=f"{file}#*", default="")
        for file in ("Cargo.toml", ".cargo/config.toml", "~/.cargo/config.toml")
    ),
]
# Python's tools upload whatever has been built.
_UPLOADERS = {
    "twine": Setting(
        "Registry",
        "--repository-url -r --repository",
        "TWINE_REPOSITORY_URL TWINE_REPOSITORY",
        "~/.pypirc#pypi.repository#ini",
        _DEFAULT,
    ),
    "uv": Setting(
        "Registry",
        "--publish-url --index",
        "UV_PUBLISH_URL UV_PUBLISH_INDEX",
        "uv.toml#publish-url pyproject.toml#tool.uv.publish-url",
        _DEFAULT,
    ),
    "poetry": Setting("Registry", "-r --repository", default=_DEFAULT),
    "hatch": Setting("Registry", "-r --repo", "HATCH_INDEX_REPO", default=_DEFAULT),
    "flit": Setting("Registry", "--repository", "FLIT_INDEX_URL", "~/.pypirc#pypi.repository#ini", _DEFAULT),
    "pdm": Setting("Registry", "-r --repository", "PDM_PUBLISH_REPO", default=_DEFAULT),
}


def read(step: Step) -> None:
    command = step.command
    if command.program in ("npm", "pnpm") and "run" not in command.words[:1]:
        _npm(step)
    elif (
        command.program == "cargo"
        and command.words[:1] == ["publish"]
        and not command.has("-p", "--package", "--manifest-path", "--workspace")
    ):
        show_settings(step, Tool(_CARGO, _BUMPS))
    elif command.program in _UPLOADERS:
        _python(step)
    elif command.program == "gem" and command.words[:1] != ["push"]:
        show_settings(step, Tool([Setting("Registry", "--host", "RUBYGEMS_HOST", default=_DEFAULT)]))
    else:
        raise Unknown(f"Sayso cannot tell where {command.program} publishes")


def _npm(step: Step) -> None:
    command = step.command
    if command.has("-w", "--workspace", "--workspaces", "-ws", "-r", "--recursive", "-F", "--filter"):
        raise Unknown("it acts on packages of a workspace")
    step.unless_after(_BUMPS)
    verb, named, *_ = *command.operands("--tag --access --otp --registry --prefix -C --dir"), "", ""
    folder = step.path((named if verb == "publish" else "") or step.flag("--prefix -C --dir") or ".")
    manifest = step.disk.nearest(folder, "package.json") if not folder.endswith(".tgz") else ""
    package = step.disk.settings(manifest) if verb == "publish" or not named else None
    if name := text_at(package, "name"):
        step.facts.show("Package", f"{name} {text_at(package, 'version')}".strip())
    elif verb == "publish" or not named:
        raise Unknown("no package.json names the package")
    files = [step.disk.nearest(posixpath.dirname(manifest) or step.cwd, ".npmrc")]
    files.append(
        step.path(step.given("--userconfig", "npm_config_userconfig NPM_CONFIG_USERCONFIG") or "~/.npmrc")
    )
    stored = table_at(step.disk.settings(files[1], "ini"), "top") | table_at(
        step.disk.settings(files[0], "ini"), "top"
    )
    own = table_at(package, "publishConfig")
    scoped = next((word.partition("/")[0] for word in (name, *command.words) if word.startswith("@")), "")
    registry = own.get(f"{scoped}:registry") or stored.get(f"{scoped}:registry") or step.flag("--registry")
    registry = registry or own.get("registry") or step.env.get("npm_config_registry", "NPM_CONFIG_REGISTRY")
    registry = registry or stored.get("registry", "")
    step.facts.show("Registry", address(registry) or _DEFAULT, registry, own, stored.get("tag"))


def _python(step: Step) -> None:
    command = step.command
    show_settings(step, Tool([_UPLOADERS[command.program]], _BUMPS))
    step.unless_after(f"{_BUMPS}\nbuild\nuv|poetry|hatch|flit|pdm build")
    step.bind_variables("POETRY_REPOSITORIES_*")
    for file in ("pyproject.toml", "poetry.toml", "~/.pypirc", "~/.config/pypoetry/config.toml"):
        step.bind_file(step.path(file), needed=False)
    named = [word for word in command.words[1:] if word.endswith(("*", ".whl", ".gz"))]
    for path in step.disk.matching(step.cwd, *named or ["dist/*"]):
        step.bind_file(path)
        step.facts.details.append(f"File: {step.name_of(path)}")
