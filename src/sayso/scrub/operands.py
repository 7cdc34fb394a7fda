"""Keeps visible what a command acts on, though it follows a word such as "secret" or is named with one.

In `rclone purge secret:backups` and `kubectl delete secret db-2024`, that word cannot be a credential.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from enum import IntEnum, auto

from sayso.scrub import names
from sayso.scrub.draft import Span
from sayso.scrub.memory import remembered
from sayso.scrub.patterns import lazy
from sayso.scrub.values import is_wordy


class _Role(IntEnum):
    """What a command takes as its operands."""

    NAMES = auto()
    PAIRS = auto()  # names, and `name=value` whose value is public too
    ADDRESSES = auto()  # `name:name`, as a refspec, an image or a remote path is. Other words may be prose.
    DATABASES = auto()  # names, also after `--password`, which only makes these clients prompt
    UNCERTAIN = auto()  # perhaps addresses, as the program is not known


_MANAGERS = (
    "kubectl|oc|helm|docker|podman|nerdctl|crane|skopeo|oras|aws|gcloud|gsutil|az|gh|glab|vault|bao|consul"
    "|nomad|etcdctl|doppler|infisical|op|bw|bws|gopass|fly|flyctl|heroku|vercel|netlify|wrangler|firebase"
    "|supabase|railway|doctl|hcloud|terraform|tofu|pulumi|rclone|restic|borg|mc|s3cmd|zfs|git|redis-cli"
    "|valkey-cli|rabbitmqctl|security|npm|databricks|argocd|flux|velero|openstack"
)
_DESTROYS = (
    r"(?:batch-)?delete[\w-]*+|destroy|purge|rmi?|remove|del|DEL|UNLINK|unset|disable|uninstall|forget|prune"
    r"|unpublish|clear_password"
)
# Where a command ends and a sentence goes on.
_PROSE_WORDS = (
    "(?i:the|an?|and|but|or|with|using|because|is|was|are|has|my|our|your|its?|for|to|as|then|so|which|that"
    "|this|says|needs|failed|fails|please|should|in|on|of|from|if|i|we|you)"
)
_SOME_WORDS = rf"(?: ++(?!{_PROSE_WORDS} )[\w=./:@-]{{1,80}}+){{0,6}}?"
_COMMANDS = {
    _Role.PAIRS: rf"(?:kubectl|oc){_SOME_WORDS} (?:set image|label|taint)",
    _Role.NAMES: rf"(?:{_MANAGERS}){_SOME_WORDS} (?:{_DESTROYS})|git (?:branch|tag|reset|push)"
    r"|rclone (?:sync|move|copy|cleanup|dedupe)"
    rf"|gcloud{_SOME_WORDS} (?:re)?set-[a-z-]*password|pass (?:rm|delete)|gpg2? --delete-[a-z-]++"
    r"|sudo passwd|passwd (?:-[lud]|--lock|--delete)|htpasswd -D|(?:lv|vg)remove|userdel|Remove-[A-Z]\w++",
    _Role.DATABASES: r"psql|pg_[a-z]++|(?:drop|create|vacuum|reindex|cluster)(?:db|user)"
    r"|(?:mysql|mariadb)(?:-?(?:admin|dump|import|check))?",
    _Role.ADDRESSES: rf"{_MANAGERS}|rsync|scp|sftp|chown|rake|rails|artisan|yarn|pnpm",
    _Role.UNCERTAIN: rf"[a-z][\w.-]{{1,24}}+(?: [a-z-]{{1,24}}+){{0,2}}? (?:{_DESTROYS}|sync|push)",
}
_ROLES = {role.name: role for role in _Role}
_COMMAND = lazy(
    r"(?<![\w.-])(?=[a-zR][\w.-]*+ )"  # true of every command, and quick to rule out
    rf"(?:{'|'.join(f'(?P<{role.name}>{head})' for role, head in _COMMANDS.items())})(?= )"
)
_WORD = lazy(r"""(?: |\\\n)++("[^"\n]{0,500}+"|'[^'\n]{0,500}+'|[^\s;|&<>()`"']++)""")
_PROSE = lazy(rf"{_PROSE_WORDS}|[A-Za-z]+[,.:?!]|#.*")
_CARRIES_A_CREDENTIAL = lazy(r"-[HpuUaekt]|--?(?:headers?|user|env|data|body|value|set[a-z-]*)")
# Flags that say "secret", and take the name of one; and flags that select by `name=value`.
_NAMING_FLAG = lazy(r"--secret-(?:rm|add)|-l|--selector|--field-selector|--force-with-lease|--image|--volume")
_NAMING_FLAGS = {"gcloud": "--secret", "aws apigateway": "--api-key"}

_IMAGE = lazy(r"[a-z][\w.-]*+(?::\d++)?(?:/[a-z][a-z0-9._-]*+)++(?::[\w.-]++|@sha256:[0-9a-f]++)")
_SETTING = lazy(r"[a-z_]{2,24}+=[a-z_]{2,24}+")  # as in `path=/etc/password state=absent`
_TASK = lazy(rf"(?:{_DESTROYS}|rollback|revoke|rotate|deprovision|migrate)(?:[:_-][a-z]++)*+")
_HOST = lazy(r"://[\w.-]++:\Z")
_PORT = lazy(r"\d{2,5}+(?:/[^@]*+)?\Z")
_ANY_NAME = lazy(r"[\w./:@+=,-]++\*?")
_PLAIN_NAME = lazy(r"[a-z0-9./:@*_-]++|\w*[_-][\w-]*+")
# The end of a name such as `AUTH_DB`, whose value is a resource and not a secret.
_RESOURCE_SUFFIX = lazy(
    r"""[_.-](?i:db|database|table|bucket|namespace|cluster|image|tag|stack|repo|branch|region|queue|topic"""
    r"""|volume|context)[=: ]{1,2}["']?\Z"""
)
# A flag that names a secret and takes no value, such as `--no-password` and `--ask-become-pass`.
_AFTER_A_SWITCH = lazy(
    r"-(?<![\w-]-)-?(?:[a-z]++-)*?(?:(?:no|skip|ask|prompt|without|show|generate|disabled?|expired|manage|empty)"
    r"(?:-[a-z]++)++|(?<=-)[a-z]++-(?:stdin|prompt))[ \t]++[\"']?\Z"
)
# rclone's `:s3,secret_access_key=…:bucket`, where a colon ends the secret.
_IN_A_REMOTE = lazy(r"""[ "'](?::\w++|[\w-]++)(?:,\w++=[^\s,:]*+)++\Z""")


def without_operands(text: str, spans: list[Span]) -> Iterator[Span]:
    """The spans, or the parts of them, that are not something for a command to act on."""
    operands = list(_operands(text, spans))
    starts = [start for start, _, _ in operands]
    for start, end, kind in spans:
        value, before = text[start:end][:300], text[start - 200 if start > 200 else 0 : start]
        if _is_plainly_an_operand(value, before, kind):
            continue
        if ":" in value and _IN_A_REMOTE.search(before):
            end = start + value.index(":")
        if (index := bisect(starts, start) - 1) >= 0:
            word_start, word_end, role = operands[index]
            if end <= word_end and _is_operand(text, (start, end, kind), word_start, role):
                continue
        yield start, end, kind


def _is_plainly_an_operand(value: str, before: str, kind: str) -> bool:
    """Whether the value is plainly a part of a command, whatever the program."""
    if "/" in value and _IMAGE.fullmatch(value):
        return True
    if "=" in value and before.endswith(" ") and _SETTING.fullmatch(value):
        return True
    if before.endswith(":") and (_TASK.fullmatch(value) or (_PORT.match(value) and _HOST.search(before))):
        return True
    if "-" in before and _AFTER_A_SWITCH.search(before[-48:]):
        return not _is_generated(value)
    return kind != "password" and bool(_RESOURCE_SUFFIX.search(before[-16:])) and _is_plain_name(value)


def _is_operand(text: str, span: Span, word_start: int, role: _Role) -> bool:
    start, end, kind = span
    is_address = text[start - 1] == ":" and start > word_start
    if kind == "session" or text[end : end + 1] == "@":  # a key named by a live session; a login
        return False
    if role is _Role.DATABASES:  # a real password, put there by mistake, is still removed
        return start == word_start and _is_plain_name(text[start:end])
    if role in (_Role.NAMES, _Role.PAIRS):
        return not _is_generated(text[start:end])
    # In a sentence such as "docker password:hunter2", only the value's form tells that it is no address.
    value, has_a_path = text[start:end], "/" in text[word_start:end]
    is_name = _is_plain_name(value) or (role is _Role.ADDRESSES and is_wordy(value))
    is_image_tag = "/" in text[word_start:start] and _IMAGE.fullmatch(text, word_start, end)
    return is_address and bool(is_image_tag or (is_name and (kind != "password" or has_a_path)))


@remembered
def _is_generated(value: str) -> bool:
    """Whether nobody would choose the value as a name: it has symbols, or both cases and few words."""
    if not _ANY_NAME.fullmatch(value):
        return True
    in_words = sum(map(len, re.findall(r"[a-z]{3,}|[/:.]\w{1,12}\b", value)))
    return len(value) >= 16 and value not in (value.lower(), value.upper()) and in_words * 3 < len(value)


def _is_plain_name(value: str) -> bool:
    is_version = value[:1].isdigit() and "." in value
    return bool(_PLAIN_NAME.fullmatch(value)) and (is_version or is_wordy(value.replace("*", "")))


def _operands(text: str, spans: list[Span]) -> Iterator[tuple[int, int, _Role]]:
    """Where the operands lie, in order. Only lines that hold a span are read."""
    done = 0
    for start in sorted(start for start, _, _ in spans):
        if start < done:
            continue
        reach = start - 400 if start - 400 > done else done
        at = text.rfind("\n", reach, start)
        at = reach if at < 0 or text[at - 1 : at] == "\\" else at
        done = start + 1
        while " " in text[at : start + 1] and (command := _COMMAND.search(text, at, start + 1)):
            role, at, before = _ROLES[command.lastgroup or ""], command.end(), ""
            naming_flag = _naming_flag(command[0])
            while (word := _WORD.match(text, at)) and not _is_prose(word[1]):
                if word_role := _role_of(word[1], before, role, naming_flag):
                    yield *word.span(1), word_role
                at, before = word.end(), word[1]
            done = max(done, at)


@remembered
def _naming_flag(command: str) -> str:
    return next((flag for head, flag in _NAMING_FLAGS.items() if command.startswith(head)), "")


@remembered
def _is_prose(word: str) -> bool:
    return _PROSE.fullmatch(word) is not None


@remembered
def _role_of(word: str, before: str, role: _Role, naming_flag: str) -> _Role | None:
    """The role of one word of a command, or None if the word may hold a credential."""
    flag, value = word.split("=", 1) if word.startswith("-") and "=" in word else (before, word)
    flag = flag if flag.startswith("-") and "=" not in flag else ""
    if value.startswith("-") or " " in value or "://" in value:
        return None
    if flag and (flag == naming_flag or _NAMING_FLAG.fullmatch(flag)) and role is not _Role.DATABASES:
        return _Role.PAIRS if role is not _Role.UNCERTAIN else None
    if role is _Role.DATABASES:
        return role if (before, value) == ("--password", word) else None
    if "=" in value and role is not _Role.PAIRS:
        return None
    return None if flag and (names.meaning(flag) or _CARRIES_A_CREDENTIAL.fullmatch(flag)) else role
