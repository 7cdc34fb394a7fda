"""Tells whether a command would only show its help or what it would do. Most commands need not load this."""

from sayso.guard.command import OFF, Command
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import word_tuple

# Flags in lower case and without dashes, so that `--dry-run` stands for `--dryRun` and `-dry_run` too.
_DRY_RUN_FLAGS = word_tuple("""
    help dryrun dry whatif generatecliskeleton validateonly pretend noop simulate previewonly noact justprint
    buildonly noexecute noexecutechangeset checkonly planonly printonly whyrun assumeno dryrunoutput
""")
_MODE_FLAGS = ("--mode", "--run-mode", "-mode")
_OWN_DRY_RUN_FLAGS = {
    **dict.fromkeys(word_tuple("rake cap s3cmd rclone ldapdelete ldapmodify pg_resetwal"), ("-n",)),
    **dict.fromkeys(word_tuple("mke2fs sfdisk borgmatic"), ("-n",)),
    **dict.fromkeys(word_tuple("lvremove vgremove pvremove lvreduce lvresize pvcreate"), ("-t", "--test")),
    **dict.fromkeys(("gradle", "gradlew"), ("-m",)),
    **dict.fromkeys(("mc", "mcli"), ("--fake",)),
    **dict.fromkeys(("np", "azd"), ("--preview",)),
    "sgdisk": ("-P",),
    "cryptsetup": ("--test-args",),
    "mina": ("-s",),
    "dep": ("--plan",),
}
_OWN_DRY_RUN_VARIABLES = {"npm": "npm_config_dry_run", "rclone": "RCLONE_DRY_RUN"}
# These refuse a dry run's flag, or go ahead in spite of it.
_WITHOUT_DRY_RUN = word_tuple("rm mv cp dd shred chmod chown tee redis-cli valkey-cli")


def is_help_or_dry_run(command: Command) -> bool:
    program = command.program
    if program in _WITHOUT_DRY_RUN:
        return command.has("--help", "--version") and not command.words
    if command.args[:1] == ["help"] or (program == "aws" and command.args[-1:] == ["help"]):
        return True
    if command.args[-1:] in (["-h"], ["/?"]) and program not in ("shutdown", "halt", "rsync"):
        return True
    own_flags = _OWN_DRY_RUN_FLAGS.get("mke2fs" if "mkfs.ext" in command.path else program, ())
    if any(flag in command.args for flag in own_flags):
        return True
    if program in _OWN_DRY_RUN_VARIABLES and command.word(0) != "run":
        variable = _OWN_DRY_RUN_VARIABLES[program]
        if "true" in (command.scope.assigned(variable), command.scope.assigned(variable.upper())):
            return not _dry_run_flags(command, on=False)
    if program in ("npm", "pnpm", "yarn", "bun") and "--" in command.args and command.word(0) == "run":
        return is_help_or_dry_run(Command(["script", *command.after("--")], command.scope))
    flags = _dry_run_flags(command, on=True) - _dry_run_flags(command, on=False)
    if program == "npm":  # it keeps a flag from its scripts, and goes past one that it does not know
        return "help" in flags or (
            command.word(0) != "run" and command.has("--dry-run", "--dry") and bool(flags)
        )
    if program in ("cdk", "aws-cdk") or (program == "yarn" and command.word(0) == "publish"):
        flags &= {"help", "noexecute"}  # these ignore the others
    return bool(flags)


def _dry_run_flags(command: Command, *, on: bool) -> set[str]:
    """Those of `_DRY_RUN_FLAGS` that are switched on, or those that may be switched off."""
    found = set()
    for flag, values in command.flags.items():
        name = flag.lower().replace("-", "").replace("_", "")
        if flag in _MODE_FLAGS and values:
            name = values[-1].lower().replace("-", "").replace("_", "")
        is_negated = name not in _DRY_RUN_FLAGS and name.startswith("no")
        name = name[2:] if is_negated else name
        if name in _DRY_RUN_FLAGS:
            is_unknown = any(arg.startswith(f"{flag}={UNKNOWN}") for arg in command.args)
            is_off = is_negated or is_unknown or any(value.lower() in OFF for value in values)
            found.update([name] if is_off != on else [])
    return found
