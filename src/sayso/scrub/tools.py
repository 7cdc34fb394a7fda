"""Secrets on the command lines of common tools, where no name gives them away."""

import re
from collections.abc import Iterator

from . import values
from .draft import Span, View
from .values import Bar

_USER = r"""["']?[^\s:"']{0,128}+"""
_WORD = r"[^\s-]\S{0,128}+ +"
# A container or a folder may be named for a program, and then `-p` is Docker's or find's.
_PORTS = r"[\d.:]{1,24}:\d{2,5}(?!\S)"
_FIND_TESTS = r"(?:rint[0f]?|ath|erm|rune)(?!\S)"

# The programs, what must follow their name, the bar, and what leads up to the value.
_TOOLS = [
    ("mysql mariadb", r"[a-z_-]{0,12}", Bar.LITERAL, rf"\s-p(?=\S)(?!{_PORTS}|{_FIND_TESTS})"),
    ("7z", "[azr]?", Bar.LITERAL, r"\s-p(?=\S)"),
    ("rar", "", Bar.LITERAL, r"\s-h?p(?=\S)"),
    ("sshpass", "", Bar.LITERAL, r"^ +(?:-v +)?-p *"),
    ("mongo", "[a-z]{0,8}", Bar.LITERAL, rf"\s-p ++(?!{_PORTS})"),
    ("login", "", Bar.MIXED, r"\s-p[ =]*"),
    ("docker podman buildah skopeo nerdctl helm oras", "(?: registry)? login", Bar.LITERAL, r"\s-p[ =]*"),
    ("cqlsh cypher-shell rabbitmqadmin couchbase-cli twine kinit", "", Bar.LITERAL, r"\s-p +"),
    ("sqlcmd bcp osql isql mosquitto_pub mosquitto_sub ipmitool zip", "", Bar.LITERAL, r"\s-P *"),
    ("redis-cli valkey-cli keydb-cli", "", Bar.LITERAL, r"(?<!-h)\s(?:-a|AUTH|auth) +"),
    ("ldap", "[a-z]{3,8}", Bar.LITERAL, r"\s-[ws] +(?!(?:sub|base)\b)"),
    ("curl", "(?:.exe)?", Bar.LITERAL, rf"\s(?:-[a-zA-Z]{{0,4}}[uU]|--(?:proxy-)?user)[ =]*{_USER}:"),
    ("curl", "", Bar.RANDOM, r"""\s(?:-u|--user) *["']?(?=[\w-]{16,256}+:["']?(?:\s|$))"""),
    ("curl", "", Bar.OPAQUE, r"""(?:\s-b|\s--cookie) +["']?[\w.-]{1,64}="""),
    ("etcdctl", "", Bar.LITERAL, rf"\s--user[ =]{_USER}:"),
    ("consul nomad", "", Bar.RANDOM, r"\s-encrypt[ =]"),
    ("influx", "", Bar.RANDOM, r"\s-t +"),
    ("cf", " auth", Bar.MIXED, rf"^ +{_WORD}"),
    ("xfreerdp", "3?", Bar.LITERAL, r"\s/p:"),
    ("snmp-server", " community", Bar.MIXED, r"^ +"),
    ("http https xh", "", Bar.LITERAL, rf"\s(?:-a|--auth)[ =]{_USER}:"),
    ("smbclient rpcclient", "", Bar.LITERAL, r"""\s-U *["']?[^\s%]{1,64}%"""),
    ("lftp", "", Bar.LITERAL, r"\s-u +[^\s,]{1,64},"),
    ("sqlplus expdp impdp", "", Bar.LITERAL, r"\s\w{1,64}/(?![^\s@\"']{1,128}+@)"),
    ("openssl", "", Bar.LITERAL, r"\s(?:-k +|pass:|passwd (?:-\w+ ){0,2}(?!-))"),
    ("ssh-keygen", "", Bar.LITERAL, r"\s-[NP] +"),
    ("snmp", "[a-z]{3,8}", Bar.MIXED, r"\s-[cAX] +"),
    (
        "htpasswd",
        "",
        Bar.LITERAL,
        r"^ +-[a-zA-Z]{0,4}b[a-zA-Z]{0,4}(?: +\S{1,128}+){1,4}? +(?=\S{1,128}+\s*$)",
    ),
    ("rabbitmqctl", " (?:add_user|change_password)", Bar.LITERAL, rf"^ +{_WORD}"),
    ("mysqladmin", "", Bar.LITERAL, r"\spassword +"),
    ("net", " user", Bar.MIXED, rf"^ +{_WORD}"),
    ("net", " use", Bar.MIXED, r"/user:\S{1,64} +"),
    ("signtool", "", Bar.LITERAL, r"\s/p +"),
    ("sonar", "[a-z:-]{0,8}", Bar.RANDOM, r"\s-Dsonar\.login="),
    ("poetry", r" config http-basic\S{1,64}", Bar.LITERAL, rf"^ +{_WORD}"),
    ("useradd usermod", "", Bar.LITERAL, r"\s-p +"),
    ("security", " [a-z-]{3,24}", Bar.LITERAL, r"\s-[wpP] +"),
    ("wpa_passphrase", "", Bar.LITERAL, rf"^ +{_WORD}"),
    ("vault bao", " (?:login|operator unseal)", Bar.RANDOM, r"^ +"),
    ("ngrok", " (?:config add-)?authtoken", Bar.OPAQUE, r"^ +"),
    ("cargo wandb", " login", Bar.RANDOM, r"^ +"),
    ("gem", " push", Bar.RANDOM, r"\s(?:-k|--key) +"),
    ("nuget", " push", Bar.OPAQUE, r"\s-k +"),
    ("doctl vercel codecov", "", Bar.RANDOM, r"\s-t +"),
    ("mc", " alias set", Bar.MIXED, rf"^ +(?:{_WORD}){{3}}"),
    ("gh", " secret set", Bar.LITERAL, r"\s(?:-b|--body)[ =]*"),
    ("secret", " (?:set|create|put-secret-value)", Bar.MIXED, r"\s--value[ =]"),
    ("secrets", " set", Bar.MIXED, r"\s\w{1,64}="),
    ("secretsmanager", "", Bar.LITERAL, r"\s--secret-string[ =]"),
    ("put-parameter", r"(?=.{0,300}SecureString)", Bar.LITERAL, r"\s--value[ =]"),
    ("create", " secret", Bar.OPAQUE, r"""\s--from-literal[ =]["']?(?!user|host)[\w.-]{1,64}="""),
]
# The rest of a simple command, through quotes and continued lines.
_ARGUMENTS = r"""((?:[^\n\v;|&"'\\]++|"[^"\n]{0,1000}+"|'[^'\n]{0,1000}+'|\\\r?\n|["'\\])*+)"""
_RULES = [
    (name, re.compile(rf"{name}{rest}(?=\s){_ARGUMENTS}"), bar, re.compile(lead))
    for programs, rest, bar, lead in _TOOLS
    for name in programs.split()
    for name, rest in [(name, rest if name in ("rar", "zip") else rf"(?<![\w-]{name}){rest}")]
]

# Text that is piped into a program which reads a secret.
_READS_SECRET = (
    r"--password-stdin|--with-token|--passphrase-fd|--with-api-key|sudo -k?S|passwd --stdin|cryptsetup|kinit"
    r"|secrets? (?:create|set|put|versions add)|env add"
)
_ECHO = r"(?:echo(?: -[ne]{1,2})?|printf(?: ['\"]?%s\v{0,2}['\"]?)?) +"
_PIPED = [
    re.compile(rf"{_ECHO}(?=[^\n|]{{4,512}}+\|[^\n|;&]{{0,200}}?(?:{_READS_SECRET}))"),
    re.compile(rf"{_ECHO}{_USER}:(?=[^\n|]{{4,256}}+\| ?(?:sudo )?chpasswd)"),
    re.compile(rf"{_ECHO}{_USER}:(?=[^\s|/]{{6,256}}+ ?\| ?base64(?! -[dD-]))"),
    re.compile(rf"(?:{_READS_SECRET})[^\n|;&<]{{0,200}}+<<< *"),
]
# Oracle's `user/password@database`.
_ORACLE = re.compile(r"""(?:sqlplus|expdp|impdp)(?: +-\w+){0,4} +["']?\w{1,64}/([^\s"']{4,128})@""")


def find(view: View) -> Iterator[Span]:
    text = view.text
    for name, command, bar, lead in _RULES:
        for found in command.finditer(text) if name in text else ():
            yield from _values(text, lead.finditer(found[1]), found.start(1), bar)
    for login in _ORACLE.finditer(text) if "@" in text else ():
        if values.is_secret(login[1], Bar.LITERAL):
            yield *login.span(1), "password"
    if "|" in text or "<<<" in text:
        for lead in _PIPED:
            yield from _values(text, lead.finditer(text), 0, Bar.LITERAL)


def _values(text: str, leads: Iterator[re.Match[str]], offset: int, bar: Bar) -> Iterator[Span]:
    covered = 0
    for lead in leads:
        if (at := offset + lead.end()) >= covered and (value := values.read(text, at, bar)):
            covered = value[1]
            yield value[0], covered, "password" if bar is Bar.LITERAL else "secret"
