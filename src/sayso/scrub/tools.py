"""Secrets on the command lines of common tools, where no name gives them away."""

from collections.abc import Iterator

from sayso.scrub import values
from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy, matches
from sayso.scrub.values import LITERAL, MIXED, OPAQUE, RANDOM

_USER = r"""["']?[^\s:"']{0,128}+"""
_WORD = r"[^\s-]\S{0,128}+ +"
_UP_TO_THE_LAST_WORD = r"(?: +\S{1,128}+){1,4}? +(?=\S{1,128}+\s*$)"
# A container or a folder may be named for a program, and then `-p` is Docker's or find's.
_PORTS = r"[\d.:]{1,24}:\d{2,5}(?!\S)"
_FIND_TESTS = r"(?:rint[0f]?|ath|erm|rune)(?!\S)"

# The programs, what must follow their name, the level, and a pattern for the text before the value.
_TOOLS = [
    ("mysql mariadb", r"[a-z_-]{0,12}", LITERAL, rf"\s-p(?=\S)(?!{_PORTS}|{_FIND_TESTS})"),
    ("7z", "[azr]?", LITERAL, r"\s-p(?=\S)"),
    ("rar", "", LITERAL, r"\s-h?p(?=\S)"),
    ("sshpass", "", LITERAL, r"^ +(?:-v +)?-p *"),
    ("mongo", "[a-z]{0,8}", LITERAL, rf"\s-p ++(?!{_PORTS})"),
    ("login", "", MIXED, r"\s-p[ =]*"),
    ("docker podman buildah skopeo nerdctl helm oras", "(?: registry)? login", LITERAL, r"\s-p[ =]*"),
    ("cqlsh cypher-shell rabbitmqadmin couchbase-cli twine kinit", "", LITERAL, r"\s-p +"),
    ("sqlcmd bcp osql isql mosquitto_pub mosquitto_sub ipmitool zip", "", LITERAL, r"\s-P *"),
    ("redis-cli valkey-cli keydb-cli", "", LITERAL, r"(?<!-h)\s(?:-a|AUTH|auth) +"),
    ("ldap", "[a-z]{3,8}", LITERAL, r"\s-[ws] +(?!(?:sub|base)\b)"),
    ("curl", "(?:.exe)?", LITERAL, rf"\s(?:-[a-zA-Z]{{0,4}}[uU]|--(?:proxy-)?user)[ =]*{_USER}:"),
    ("curl", "", RANDOM, r"""\s(?:-u|--user) *["']?(?=[\w-]{16,256}+:["']?(?:\s|$))"""),
    ("curl", "", OPAQUE, r"""(?:\s-b|\s--cookie) +["']?[\w.-]{1,64}="""),
    ("etcdctl", "", LITERAL, rf"\s--user[ =]{_USER}:"),
    ("consul nomad", "", RANDOM, r"\s-encrypt[ =]"),
    ("influx", "", RANDOM, r"\s-t +"),
    ("cf", " auth", MIXED, rf"^ +{_WORD}"),
    ("xfreerdp", "3?", LITERAL, r"\s/p:"),
    ("snmp-server", " community", MIXED, r"^ +"),
    ("http https xh", "", LITERAL, rf"\s(?:-a|--auth)[ =]{_USER}:"),
    ("smbclient rpcclient", "", LITERAL, r"""\s-U *["']?[^\s%]{1,64}%"""),
    ("lftp", "", LITERAL, r"\s-u +[^\s,]{1,64},"),
    ("sqlplus expdp impdp", "", LITERAL, r"\s\w{1,64}/(?![^\s@\"']{1,128}+@)"),
    ("openssl", "", LITERAL, r"\s(?:-k +|pass:|passwd (?:-\w+ ){0,2}(?!-))"),
    ("ssh-keygen", "", LITERAL, r"\s-[NP] +"),
    ("snmp", "[a-z]{3,8}", MIXED, r"\s-[cAX] +"),
    ("htpasswd", "", LITERAL, rf"^ +-[a-zA-Z]{{0,4}}b[a-zA-Z]{{0,4}}{_UP_TO_THE_LAST_WORD}"),
    ("rabbitmqctl", " (?:add_user|change_password)", LITERAL, rf"^ +{_WORD}"),
    ("mysqladmin", "", LITERAL, r"\spassword +"),
    ("net", " user", MIXED, rf"^ +{_WORD}"),
    ("net", " use", MIXED, r"/user:\S{1,64} +"),
    ("signtool", "", LITERAL, r"\s/p +"),
    ("sonar", "[a-z:-]{0,8}", RANDOM, r"\s-Dsonar\.login="),
    ("poetry", r" config http-basic\S{1,64}", LITERAL, rf"^ +{_WORD}"),
    ("useradd usermod", "", LITERAL, r"\s-p +"),
    ("security", " [a-z-]{3,24}", LITERAL, r"\s-[wpP] +"),
    ("wpa_passphrase", "", LITERAL, rf"^ +{_WORD}"),
    ("vault bao", " (?:login|operator unseal)", RANDOM, r"^ +"),
    ("ngrok", " (?:config add-)?authtoken", OPAQUE, r"^ +"),
    ("cargo wandb", " login", RANDOM, r"^ +"),
    ("gem", " push", RANDOM, r"\s(?:-k|--key) +"),
    ("nuget", " push", OPAQUE, r"\s-k +"),
    ("doctl vercel codecov", "", RANDOM, r"\s-t +"),
    ("mc", " alias set", MIXED, rf"^ +(?:{_WORD}){{3}}"),
    ("gh", " secret set", LITERAL, r"\s(?:-b|--body)[ =]*"),
    ("secret", " (?:set|create|put-secret-value)", MIXED, r"\s--value[ =]"),
    ("secrets", " set", MIXED, r"\s\w{1,64}="),
    ("secretsmanager", "", LITERAL, r"\s--secret-string[ =]"),
    ("put-parameter", r"(?=.{0,300}SecureString)", LITERAL, r"\s--value[ =]"),
    ("create", " secret", OPAQUE, r"""\s--from-literal[ =]["']?(?!user|host)[\w.-]{1,64}="""),
]
# The rest of a simple command, through quotes and continued lines.
_ARGUMENTS = r"""((?:[^\n\v;|&"'\\]++|"[^"\n]{0,1000}+"|'[^'\n]{0,1000}+'|\\\r?\n|["'\\])*+)"""


def _program(name: str) -> str:
    """A pattern for the name at the start of a word. `unrar` and `unzip` count as `rar` and `zip`."""
    return name if name in ("rar", "zip") else rf"{name}(?<![\w-]{name})"


_RULES = [
    (name, lazy(rf"{_program(name)}{rest}(?=\s){_ARGUMENTS}"), level, lazy(before))
    for programs, rest, level, before in _TOOLS
    for name in programs.split()
]

# Text that is piped into a program which reads a secret.
_READS_SECRET = (
    r"--password-stdin|--with-token|--passphrase-fd|--with-api-key|sudo -k?S|passwd --stdin|cryptsetup|kinit"
    r"|secrets? (?:create|set|put|versions add)|env add"
)
_ECHO = r"(?:echo(?: -[ne]{1,2})?|printf(?: ['\"]?%s\v{0,2}['\"]?)?) ++"
_PIPED = [
    ("|", lazy(rf"{_ECHO}(?=[^\n|]{{4,512}}+\|[^\n|;&]{{0,200}}?(?:{_READS_SECRET}))")),
    ("chpasswd", lazy(rf"{_ECHO}{_USER}:(?=[^\n|]{{4,256}}+\| ?(?:sudo )?chpasswd)")),
    ("base64", lazy(rf"{_ECHO}{_USER}:(?=[^\s|/]{{6,256}}+ ?\| ?base64(?! -[dD-]))")),
    ("<<<", lazy(rf"(?:{_READS_SECRET})[^\n|;&<]{{0,200}}+<<< *")),
]
# Oracle's `user/password@database`.
_ORACLE = lazy(r"""(?:sqlplus|expdp|impdp)(?: +-\w+){0,4} +["']?\w{1,64}/(?!\0@)([^\s"']{4,128})@""")


def find(view: SearchView) -> Iterator[Span]:
    text = view.text
    for name, command, level, before in _RULES:
        for found in command.finditer(text) if name in view.words else ():
            kind = "password" if level is LITERAL else "secret"
            yield from values.after(before.finditer(found[1]), text, level, kind, found.start(1))
    if "sqlplus" in view.words or "pdp" in view.words:
        for login in matches("@", _ORACLE, text):
            if values.is_secret(login[1], LITERAL):
                yield *login.span(1), "password"
    for cue, before in _PIPED:
        if cue in text:
            yield from values.after(matches(cue, before, text), text, LITERAL, "password")
