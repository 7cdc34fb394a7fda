"""Scripts and tasks that are dangerous by their name. They are bound to the files that define them."""

import posixpath
import re

from sayso.guard.limits import UNKNOWN
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at
from sayso.guard.targets.step import CommandStep

# Each runner's files, and its flags that name another file.
_RUNNERS = {
    "make": ("GNUmakefile makefile Makefile", "-f --file --makefile"),
    "just": ("justfile Justfile .justfile", "-f --justfile"),
    "task": ("Taskfile.yml taskfile.yml Taskfile.yaml taskfile.yaml", "-t --taskfile"),
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun"), ("package.json", "")),
    "composer": ("composer.json", ""),
}
_FOLDER_FLAGS = "-C --directory --prefix --cwd --dir"
_SCRIPT_ENDINGS = (".sh", ".bash", ".ps1")
_NAMED_FILE = re.compile(r"[\w./-]++(?<=[a-z1])")
_FOLLOWED_ENDINGS = (*_SCRIPT_ENDINGS, ".mk", ".sql", ".just", "Makefile")
# The target of these tools is in their settings, which are not read for a command inside a script.
_FINDS_ITS_OWN_TARGET = re.compile(
    r"""(?x) (?<![\w.-]) ( git\s+(?:push|reset|clean) | \w+\s+publish | twine | go\s+run
    | python[\d.]*|node|ruby|php|tsx|ts-node|npx|uv|bundle|rails|rake|mix
    | kubectl|oc|helm\w*|flux|argocd|skaffold|terra\w+|tofu|pulumi|cdk|sam|sls|serverless|sst|ansible\S*
    | aws|gcloud|gsutil|bq|az|doctl|hcloud|eksctl|docker\S*|podman|gh|glab|ssh|rsync|rclone|restic|vault
    | psql|dropdb|pg_restore|mysql\w*|mariadb|mongo\w*|redis-cli|prisma|alembic|flyway|knex|drizzle-kit
    | sequelize|typeorm|dbmate|goose|heroku|fly(?:ctl)?|vercel|netlify|wrangler|firebase|supabase|railway
    | kamal|nomad ) (?![\w.-])"""
)
_MAX_FILES = 50


def read(step: CommandStep) -> None:
    if not (path := _definition(step)):
        raise Unresolved(f"Sayso cannot tell what {step.command.program.replace(UNKNOWN, '')} acts on")
    step.bind_files(path)
    step.facts.show("Defined in", step.name_of(path))
    paths, texts = [path], []
    for each in paths:  # the scripts that a script names join the list
        texts.append(text := _code(step, each))
        names = {name for name in _NAMED_FILE.findall(text) if name.endswith(_FOLLOWED_ENDINGS)}
        for folder in (step.cwd, posixpath.dirname(each)):
            named = {step.machine.resolve(name.lstrip("/"), folder) for name in names}
            paths += sorted(filter(step.disk.has, named - {*paths}))
        if len(paths) > _MAX_FILES:
            raise Unresolved("it leads to too many files")
        step.bind_files(each)
    text = "\n".join(texts)
    if ".env" in text:
        folders = (posixpath.dirname(path), step.cwd)
        step.bind_files(*(file for folder in folders for file in step.disk.matching(folder, ".env*")))
    step.bind_variables(" ".join(sorted({*re.findall(r"\$+[({]?(?:env:)?([A-Za-z]\w*)", text)})))
    if found := _FINDS_ITS_OWN_TARGET.search(text):
        raise Unresolved(f"{step.name_of(path)} runs {found[1]}, which finds its own target")
    is_shell_script = path.endswith(_SCRIPT_ENDINGS) or re.match(r"#!.*sh\b", text)
    if not is_shell_script and step.command.program not in _RUNNERS:
        raise Unresolved(f"the code in {step.name_of(path)} decides it")


def text_of(step: CommandStep) -> str:
    """The source of the script or task that a step runs. Empty if it runs neither, or that cannot be read."""
    try:
        return _code(step, path) if (path := _definition(step)) else ""
    except Unresolved:
        return ""


def _code(step: CommandStep, path: str) -> str:
    if path.endswith(".json"):
        return "\n".join(table_at(step.disk.settings(path), "scripts").values())
    return step.disk.text(path) or ""


def _definition(step: CommandStep) -> str:
    """The path of the file that defines the script or task, or "" if there is none."""
    command = step.command
    if command.program in _RUNNERS:
        if command.has("-w", "--workspace", "--workspaces", "--filter", "-F", "-r", "--recursive"):
            raise Unresolved("it runs in other packages of a workspace")
        names, flags = _RUNNERS[command.program]
        folder = step.path(step.flag(_FOLDER_FLAGS) or ".")
        if named := step.flag(flags):
            return step.machine.resolve(named, folder)
        return step.disk.nearest(folder, *names.split())
    is_a_file = "/" in command.path or "." in command.program.strip(".")
    return step.path(command.path) if is_a_file else ""
