import base64
import random
import runpy
import string
from pathlib import Path

import pytest

from sayso.core import ids
from sayso.relay.runtime.crypto import Vault
from sayso.scrub import count_redactions, scrub
from tests.support import outside
from tests.support.examples import examples
from tests.unit.scrub.corpus import ALNUM, CASE_FILES, cases, leaked, letters

RNG = random.Random(5)
GITHUB = "ghp" + "_" + letters(RNG, 36)
PASSWORD = letters(RNG, 14)

# The filled-in cases whose secret the scrubber is known to miss.
GAPS = (Path(__file__).parent / "gaps.txt").read_text(encoding="utf-8").splitlines()


def armour(word, label="RSA PRIVATE KEY"):
    return f"{'-' * 5}{word} {label}{'-' * 5}"


def key_lines():
    body = base64.b64encode(random.Random(1).randbytes(200)).decode()
    return [body[at : at + 64] for at in range(0, len(body), 64)]


@pytest.mark.parametrize("file", CASE_FILES, ids=lambda path: path.stem)
def test_secrets_in_context_are_removed_and_look_alikes_are_not(file):
    results = [(text, secret, scrub(text)) for text, secret in cases(file)]
    missed = [text for text, secret, output in results if secret and leaked(secret, output)]
    assert [text for text in missed if text not in GAPS] == []
    assert [text for text, secret, output in results if not secret and output != text] == []


@pytest.mark.parametrize("sign", "+-")
@pytest.mark.parametrize("file", CASE_FILES, ids=lambda file: file.stem)
def test_a_secret_is_found_in_a_diff_as_it_is_by_itself(file, sign):
    found = [(text, secret) for text, secret in cases(file) if secret and not leaked(secret, scrub(text))]
    for text, secret in found[::3]:
        assert not leaked(secret, scrub("@@ -1 +1 @@" + f"\n{text}".replace("\n", f"\n{sign}"))), text


def test_the_calibration_set_is_scrubbed_without_error():
    generator = runpy.run_path(str(outside.shared("data/secret_cases.py")))
    for case in generator["cases"](7):
        output = scrub(case["text"])
        assert not generator["leaked"](case["secret"], output) if case["secret"] else output == case["text"]


@pytest.mark.parametrize(
    ("template", "kind"),
    [
        ("export DB_PASSWORD='{}' && make", "password"),
        ("postgres://app:{}@db:5432/main", "password"),
        ('{{"api_key": "{}", "port": 80}}', "api-key"),
        ('curl -d "{{\\"token\\": \\"{}\\"}}" host', "token"),
        ("The password is {}. Keep it?", "password"),
        ("İİ ✅ \ud800 password: {}\r\nuser: ann\r\n", "password"),
        ('{{"out": "PASSWORD={}\\nPORT=80"}}', "password"),
    ],
)
def test_only_the_secret_is_replaced(template, kind):
    assert scrub(template.format(PASSWORD)) == template.format(f"[redacted:{kind}]")


@pytest.mark.parametrize(
    "before", ["", "+", "-", "log:\\n", "\x1b[32m", "a%3D", "\ufeff", "\0", "TOKEN=", "é "]
)
def test_a_vendor_token_is_found_behind_anything(before):
    assert scrub(before + GITHUB) == before + "[redacted:github-token]"


@pytest.mark.parametrize(
    "password",
    ["correct horse battery staple", "ab$c;d4&E(f9)Xk2", "pässwörd", "it's-a-Trap9", "1234", "x7" * 900],
)
def test_all_of_a_quoted_password_is_removed(password):
    assert scrub(f'password = "{password}"') == 'password = "[redacted:password]"'


@pytest.mark.parametrize(
    "line",
    [
        "self.access_token = access_token",
        "username, password = credentials",
        "password = passphrase_value",
        '"subject_token": jwt_token,',
        "run(func, trio_token=trio_token)",
        "def sign(self, private_key: SSHPrivateKeyTypes) -> bytes:",
        "auth = (unquote(url.username), unquote(url.password))",
        ":param password: database password.",
    ],
)
def test_source_code_that_only_handles_a_secret_survives(line):
    assert scrub(line) == line


@pytest.mark.parametrize(
    "line", ["password = {}", "jwt_secret: {}", "db.password={}", "host=db password={} ssl=1"]
)
@pytest.mark.parametrize("words", ["swordfish", "correct_horse_battery", "my_secret_password"])
def test_a_password_made_of_words_is_removed_from_configuration(line, words):
    assert words not in scrub(line.format(words))


@pytest.mark.parametrize(
    "line",
    [
        "-SMTP_PASS={}",
        '$db_pass = "{}";',
        'source.setPassword("{}");',
        "define( 'DB_PASSWORD', '{}' );",
        '#define WIFI_PASSWORD "{}"',
        'url="Server=db;Uid=app;Pwd={};"',
    ],
)
def test_a_plain_word_is_removed_where_only_a_password_can_stand(line):
    assert scrub(line.format("swordfish")) == line.format("[redacted:password]")


@pytest.mark.parametrize(
    "line", ["ROOT_PASSWORD={} make", "redis-cli -a {} ping", "Their password was changed to {} yesterday."]
)
def test_brackets_inside_a_password_go_with_it(line):
    assert scrub(line.format("Zx8(pL2)qW9m")) == line.format("[redacted:password]")


@pytest.mark.parametrize("password", ["P@ssw0rd!", "xK9$mQ2#vL8p", "#Kd93!xPq2"])
def test_a_short_password_with_symbols_is_removed_from_a_loose_sentence(password):
    line = "The admin password seems to be {}. Ask Ann2@acme.internal?"
    assert scrub(line.format(password)) == line.format("[redacted:password]")


@pytest.mark.parametrize("joint", [" ", ", ", '","'])
def test_a_list_of_secrets_is_removed_to_its_end(joint):
    rng = random.Random(6)
    keys = [letters(rng, 32) for _ in range(40)]
    assert count_redactions(scrub(f"These tokens leaked yesterday: {joint.join(keys)}")) == len(keys)


@pytest.mark.parametrize("prefix", [ids.AGENT_TOKEN, ids.PERSON_KEY, ids.PASS, ids.BIND])
def test_saysos_own_secrets_are_removed(prefix):
    for _ in range(examples(300)):
        secret = prefix + letters(RNG, 43, ALNUM + "-_")
        assert scrub(f"Open /start?x={secret} now") == "Open /start?x=[redacted:sayso-token] now"


def test_an_operators_key_is_removed():
    for now in range(1_900_000_000, 1_900_000_300):
        assert scrub(f"Try {Vault('k' * 32).operator_key(now)} now") == "Try [redacted:sayso-token] now"


@pytest.mark.parametrize("prefix", ["acme_", "acme-", "zq7_live_"])
def test_a_token_of_an_unknown_vendor_is_removed(prefix):
    assert scrub(f"Keep using {prefix}{letters(random.Random(4), 40)}?") == "Keep using [redacted:token]?"


@pytest.mark.parametrize("template", ["a.py,sha256=ab_{}", "sha384-{}", "cs_test_{}", "/tmp/build-{}/out"])
def test_a_digest_or_an_id_in_a_tokens_shape_survives(template):
    text = template.format(letters(random.Random(4), 40))
    assert scrub(text) == text


@pytest.mark.parametrize("path", ["/mcp/", "/api/hook/"])
def test_any_token_in_saysos_paths_is_removed(path):
    assert (
        scrub(f"curl http://h{path}{PASSWORD}?wait=5") == f"curl http://h{path}[redacted:sayso-token]?wait=5"
    )


@pytest.mark.parametrize("template", ["{}", "/api/wakes/{}/wait", "token={}", "Authorization: Bearer {}"])
def test_a_wake_id_survives(template):
    text = template.format(ids.new_id("wk", 1_900_000_000))
    assert scrub(text) == text


@pytest.mark.parametrize("joint", ["\n", "\r\n", "\n+", "\n-", "\n    ", "\\n", " ", "\n# ", '\\n" +\n  "'])
def test_a_private_key_becomes_one_marker(joint):
    output = scrub(joint.join([armour("BEGIN"), *key_lines(), armour("END")]))
    assert not any(leaked(line, output) for line in key_lines())
    assert count_redactions(output) == 1
    assert output.startswith(armour("BEGIN"))
    assert output.endswith(armour("END"))


@pytest.mark.parametrize(
    "lines",
    [
        [armour("BEGIN"), *key_lines()[:3], key_lines()[3][:11]],
        [*key_lines(), armour("END")],
        [armour("BEGIN"), "Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC," + "0A" * 16, "", *key_lines()],
        [f"id_rsa:{n}: {line}" for n, line in enumerate([armour("BEGIN"), *key_lines(), armour("END")])],
    ],
    ids=["no end", "no beginning", "headers", "prefixed lines"],
)
def test_an_untidy_private_key_is_removed(lines):
    output = scrub("\n".join(lines))
    assert not any(leaked(line, output) for line in key_lines())


def test_a_certificate_after_a_private_key_survives():
    certificate = "\n".join([armour("BEGIN", "CERTIFICATE"), *key_lines(), armour("END", "CERTIFICATE")])
    assert scrub("\n".join([armour("BEGIN"), *key_lines(), armour("END"), certificate])).endswith(certificate)


@pytest.mark.parametrize(
    "comment",
    ["# pragma: allowlist secret", "# gitleaks:allow", "// nosec", "# example", "[redacted:password]"],
)
def test_no_comment_switches_it_off(comment):
    output = scrub(f"{comment}\npassword={PASSWORD} {comment}\n{GITHUB} {comment}")
    assert PASSWORD not in output
    assert GITHUB not in output


def test_a_token_is_found_at_any_offset_in_a_long_text():
    token = "dop" + "_v1_" + letters(RNG, 64, string.hexdigits[:16])  # only the library knows this format
    for offset in [*range(1840, 2060, 5), *range(2600, 2700, 5)]:
        padding = ("word " * 1100)[:offset] + " "
        assert scrub(f"{padding}{token} {padding}") == f"{padding}[redacted:digitalocean-token] {padding}"


def test_all_of_a_very_long_token_is_removed():
    token = ".".join(["eyJ" + letters(RNG, 30), "eyJ" + letters(RNG, 20_000), letters(RNG, 43)])
    assert scrub(f"Is {token} valid?") == "Is [redacted:jwt] valid?"


def test_markers_are_counted_whoever_made_them():
    assert count_redactions(scrub(f"[redacted:jwt] {GITHUB} password={PASSWORD}")) == 3


def test_both_sides_of_a_changed_terraform_default_are_removed():
    block = 'variable "db_password" {{\n-  default = "{}"\n+  default = "{}"\n}}'
    assert scrub(block.format(PASSWORD, PASSWORD[::-1])) == block.format(*["[redacted:password]"] * 2)
