"""Deleting and overwriting files."""

import os
import posixpath

from sayso.guard.command import Command, shown, word_at
from sayso.guard.evidence.writes import appends, written_by
from sayso.guard.finding import NOT_KNOWN, Loss
from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import inside
from sayso.guard.names import is_output, is_source_file, word_tuple
from sayso.guard.rule import Rulebook, evidence

_SYSTEM = ("/etc", "/usr", "/bin", "/sbin", "/lib", "/lib64", "/boot", "/var", "/dev", "/System", "/Library")
_VITAL = ("/etc/passwd", "/etc/shadow", "/etc/group", "/etc/sudoers", "/boot", "/proc/sysrq-trigger")
_PERSONAL = word_tuple(".ssh .gnupg .aws .kube .gitconfig .netrc .bashrc .zshrc .profile .bash_profile")
_DATA = (".db", ".sqlite", ".sqlite3", ".tfstate", ".rdb")
RSYNC_VALUE_FLAGS = "-e -f --exclude --include --filter --rsh --exclude-from --files-from --port"


def _mirrors(command: Command) -> Loss | bool:
    destination = word_at(command.operands(RSYNC_VALUE_FLAGS), -1)
    machine, path = command.scope.machine, command.scope.resolve(destination)
    if ":" in destination:
        return True
    if machine.is_temporary(path):
        return False
    if command.program != "rsync" or command.has("--remove-source-files"):
        return True
    from sayso.guard.evidence.deletion import mirrored_onto

    is_there = (
        not machine.readable
        or (machine.can_see(path) and os.path.exists(path))
        or is_output(posixpath.basename(path))
    )
    return mirrored_onto(command, f"{destination}/") if is_there else True


def _shreds_what_lasts(command: Command) -> bool:
    paths = [command.scope.resolve(word) for word in command.operands("-n -s --iterations --size")]
    return not (command.program == "shred" and paths and all(map(command.scope.machine.is_temporary, paths)))


def _overwrites(command: Command) -> Loss | str | bool:
    machine, paths = command.scope.machine, written_by(command)
    if command.program == "truncate" and any("*" in word for word in command.words):
        return evidence("deletion", "empties_files")(command)
    if machine.disposable:
        return False
    if command.program in ("sed", "gsed", "perl"):
        files = command.words[1:] or command.words  # the first word is mostly the script
        return not all(map(is_source_file, files)) and evidence("overwriting", "edited_in_place")(command)
    there = [path for path in paths if machine.can_see(path) and (os.path.exists(path) or "*" in path)]
    if hit := [path for path in paths if command.program != "rsync" and _is_irreplaceable(path, command)]:
        lost = [machine.real(path) for path in there if os.path.isfile(path)]
        return Loss(f"Overwrites {shown([machine.show(hit[0])])}.", lost)
    if appends(command) or not (there or (machine.local and (command.program == "mv" or machine.moved))):
        return False
    return evidence("overwriting", "replaced_files")(command)


def _is_irreplaceable(path: str, command: Command) -> bool:
    """Told from the name alone, so that it holds where the file cannot be seen."""
    machine = command.scope.machine
    if any(inside(path, vital) for vital in _VITAL):
        return True
    if appends(command) or machine.is_temporary(path):
        return False
    if "**" in path and not inside(path, machine.project):  # whatever `find` has found
        return command.program == ">"
    empties = command.program in ("truncate", "dd") or "/dev/null" in command.args[:-1]
    if path.endswith(_DATA) and not command.place:
        return empties or command.program == ">"
    if inside(path, machine.project):
        return inside(path, f"{machine.project}/.git") and path.endswith(("/HEAD", "/index", "/config"))
    if any(inside(path, f"{machine.home}/{name}") for name in _PERSONAL):
        return posixpath.basename(path) not in (".ssh", ".aws", ".kube", ".gnupg", "known_hosts")
    if posixpath.dirname(path) == "/etc" or path.startswith(("/etc/ssh/", "/var/lib/", "/var/log/")):
        return True
    return (empties or path.endswith("/nginx.conf")) and not path.startswith(("/dev/", UNKNOWN))


def _is_outside_project(path: str, command: Command) -> bool:
    """Whether the path is beyond the project, temporary folders and a disposable container."""
    machine = command.scope.machine
    return not (machine.disposable or inside(path, machine.project) or machine.is_temporary(path))


def _changes_permissions(command: Command) -> str | bool:
    machine, mode = command.scope.machine, command.word(0)
    paths = [command.scope.resolve(word) for word in command.words[1:] or command.words]
    if command.has("-R", "--recursive") or any("**" in path for path in paths):
        locks_out = mode in ("000", "0000", "a-rwx")
        known = (path for path in paths if path[0] != UNKNOWN or "/" in path)
        hit = paths if locks_out else [path for path in known if _is_outside_project(path, command)]
    else:
        hit = [p for p in paths if p in ("/", *_SYSTEM) or any(inside(p, vital) for vital in _VITAL)]
    return f"Changes the owner or permissions of all of {shown([*map(machine.show, hit)])}." if hit else False


def _moves_away(command: Command) -> Loss | str | bool:
    machine = command.scope.machine
    *sources, target = [command.scope.resolve(word) for word in command.words] or [""]
    if target == "/dev/null":
        return Loss("", [path for path in sources if machine.can_see(path) and os.path.lexists(path)])
    roots = {"/", "/home", "/opt", machine.home, f"{machine.project}/.git", f"{machine.home}/.ssh"}
    roots.update(_SYSTEM, _VITAL, (f"{machine.home}/{name}" for name in ("Documents", "Desktop", "Pictures")))
    hit = [path for path in sources if (path.removesuffix("/*") or "/") in roots or path[:9] == "/var/lib/"]
    return f"Moves away {shown([*map(machine.show, hit)])}." if hit else False


RULES = Rulebook()

RULES.add(f"""
    files.delete (high): Deletes files for good.
        rm|grm|unlink|rimraf|del-cli
        {UNKNOWN}* -r|-R -f
    asks:   rm -rf ~
    asks:   rm -r src
    asks:   rm -rf .git
    asks:   rm -rf "$TARGET"/
    asks:   rm *.py
    asks:   rm ~/.ssh/id_ed25519
    asks:   find . -name '*.ts' -delete
    asks:   git ls-files | xargs rm
    asks:   mv src /tmp/old && rm -rf /tmp/old
    asks:   Remove-Item -Recurse -Force C:\\Users\\me\\Documents
    passes: rm notes.txt src/old.py
    passes: rm -rf node_modules dist .pytest_cache
    passes: rm -rf /tmp/experiment
    passes: d=$(mktemp -d); rm -rf "$d"
    passes: find . -name __pycache__ -type d -exec rm -rf {{}} +
    passes: docker run --rm alpine rm -rf /usr
""").only_if(evidence("deletion", "deletes"))

RULES.add("""
    files.empty (high): Empties a folder before it writes there.
        create-*|degit|tiged|giget --overwrite|--force|-f !--overwrite=no|ignore
        rails|laravel|vue|nuxi|nuxt|ng|flutter|jekyll|quasar|sv new|create|init --overwrite|--force|-f
        venv|virtualenv --clear
        uv venv --clear|-c
        * --emptyOutDir|--delete-dir-on-start|--cleanDestinationDir|--output-clean
        * --delete-output*|--clean-out*
        tsup|tsdown|parcel|typedoc|pkgroll --clean
        tar --recursive-unlink
        mkdocs|jekyll build !--dirty
    asks:   npm create vite@latest . -- --overwrite
    asks:   vite build --outDir src --emptyOutDir
    passes: npm create vite@latest web -- --template react
    passes: python -m venv --clear .venv
""").only_if(evidence("deletion", "empties_folder"))

RULES.add("""
    files.shred (high): Destroys files beyond recovery:
        shred|srm|wipe|sdelete
        trash-empty|trash-rm|clear-recyclebin
        gio trash --empty
    asks:   shred -u secrets.txt
""").leaves_no_copy("it is meant to leave no trace").only_if(_shreds_what_lasts)

RULES.add("""
    files.mirror (high): Deletes whatever the destination has and the source lacks:
        rsync --del*|--remove-source-files !-n !--list-only
        robocopy ... /mir|/purge !/l
        mirror -R|--reverse -e|--delete
    asks:   rsync -a --delete build/ web:/srv/site/
    passes: rsync -avn --delete build/ web:/srv/site/
    passes: rsync -a src/ backup/
""").leaves_no_copy(NOT_KNOWN).only_if(_mirrors)

RULES.add("""
    files.overwrite (high): Overwrites a file that cannot be made again.
        >|tee|dd|truncate|cp|mv|ln|install|sponge|ssh-keygen|scp|rsync
        curl|wget|openssl|gpg|age|pandoc|pg_dump|mysqldump|convert|magick|ffmpeg|tar
        sed|gsed|perl -i*|--in-place*|-pi*
    asks:   echo > /etc/passwd
    asks:   echo 'alias l=ls' > ~/.bashrc
    asks:   truncate -s 0 data/app.db
    passes: echo 'alias l=ls' >> ~/.bashrc
    passes: dd if=/dev/zero of=blank.img bs=1M count=8
    passes: truncate -s 0 server.log
""").only_if(_overwrites)

RULES.add("""
    files.permissions (high): Changes the owner or permissions of a system or home folder.
        chmod|chown|chgrp|setfacl|chattr
    asks:   chmod -R 777 /
    asks:   sudo chown -R nobody ~
    passes: chmod -R u+w build
    passes: chmod 600 ~/.ssh/id_ed25519
""").only_if(_changes_permissions)

RULES.add("""
    files.windows-permissions (high): Changes the owner or permissions of a whole folder.
        takeown ... /r
        icacls ... /grant*|/deny|/remove*|/reset|/setowner ... /t
        icacls ... /t ... /grant*|/deny|/remove*|/reset|/setowner
    asks:   takeown /f C:/Windows /r
    passes: icacls build /reset /t
""").only_if(lambda command: any(word[1:2] == ":" or word[:1] == "%" for word in command.words))

RULES.add("""
    files.move (high): Moves files to where they are lost.
        mv
    asks:   mv data /dev/null
    asks:   sudo mv /etc /etc.old
    passes: mv src lib
""").only_if(_moves_away)

RULES.add("""
    files.backups (critical): Deletes backups or snapshots.
        restic|rustic|borg|borgmatic|kopia|duplicity ... forget|prune|delete|remove-*|expire !-n
        tmutil|timeshift|snapper delete*
        timeshift --delete*
        vssadmin|wbadmin|velero ... delete
        velero restore create
        pgbackrest|wal-g|barman ... expire|delete|stanza-delete|restore
    asks:   restic forget --keep-last 1 --prune
    passes: restic snapshots
""")
