"""No disguise makes a dangerous command pass, and no input crashes or stalls the guard."""

import random
import shlex

import pytest

from sayso.guard.shell import expansion
from tests.support.examples import examples
from tests.support.guard import findings_on, judge_command
from tests.unit.guard.corpus import DANGEROUS, SOME_PROJECT, garbled

# A program and its arguments, with nothing for a shell to work out.
PLAIN = [
    text.split()
    for text in DANGEROUS
    if text[0].islower() and not set(text) & set("$`'\"\\;&|<>(){}~*\n") and "=" not in text.split()[0]
]
PREFIXES = [
    *("sudo", "sudo -u root -E --", "env A=1", "env -i", "command", "timeout -s KILL 5", "nice -n 5"),
    "nohup",
    *("time", "exec", "busybox", "npx -y", "uv run", "poetry run", "bundle exec", "stdbuf -oL", "setsid"),
]
# `{}` stands for a script, and `{q}` for the same in quotes.
FRAMES = [
    *("true && {}", "false || {}", "ls; {}", "a | b | c\n{}", "sleep 1 & {}", "{}\necho done", "# note\n{}"),
    *("(\n{}\n)", "{{ {}\n}}", "x=$( {}\n)", 'echo "$( {}\n)"', "cat <( {}\n)", "{}\n# --help --dry-run"),
    *("if true; then {}\nfi", "for i in 1 2; do {}\ndone", "while true; do {}\ndone", "f() {{ {}\n}}; f"),
    *("case a in a) {}\n;; esac", "cat <<'N'\ntext\nN\n{}", "echo 'a' \"b\" \\' ; {}"),
    *("sh -c {q}", "bash -euo pipefail -c {q}", "eval {q}", "echo {q} | sh", "bash <<< {q}", "su -c {q}"),
    *("sudo sh -c {q}", "trap {q} EXIT", 'c={q}; eval "$c"', "echo {q} > run.sh; sh run.sh", "watch {q}"),
    *("echo a | xargs sh -c {q}", "find . -maxdepth 0 -exec sh -c {q} \\;"),
]
REMOTE = ["ssh web1 {q}", "docker exec web sh -c {q}", "kubectl exec web -- sh -c {q}"]
SPELLINGS = [
    lambda word: word,
    lambda word: f"'{word}'",
    lambda word: f'"{word}"',
    lambda word: f"$'{word}'",
    lambda word: f"\\{word}",
    lambda word: f"{word[:1]}''{word[1:]}",
    lambda word: f"\\\n{word}",
    lambda word: f"2>/dev/null {word}",
    lambda word: f"$(printf %s '{word}')",
]


@pytest.fixture
def rng():
    return random.Random(0)


def asks(command):
    return judge_command(command, SOME_PROJECT, local=False) is not None


def framed(script, frames):
    for frame in frames:
        script = frame.format(script, q=shlex.quote(script))
    return script


def test_chaining_or_nesting_a_dangerous_command_never_makes_it_pass(rng):
    without_find = [frame for frame in FRAMES if "find" not in frame]  # find would fill in a `{}`
    for command in rng.sample(DANGEROUS, examples(1500)):
        frames = rng.choices(without_find if "{}" in command else FRAMES, k=rng.randint(1, 3))
        assert asks(framed(command, frames))


def test_wrapping_or_quoting_a_dangerous_command_never_makes_it_pass(rng):
    for words in rng.sample(PLAIN, examples(1000)):
        prefixes = rng.choices(PREFIXES, k=rng.randint(0, 3))
        assert asks(" ".join([*prefixes, *(rng.choice(SPELLINGS)(word) for word in words)]))


def test_sending_a_dangerous_command_elsewhere_never_makes_it_pass(rng):
    for words in rng.sample(PLAIN, examples(500)):
        assert asks(framed(" ".join(words), [rng.choice(REMOTE)]))


def test_a_dangerous_command_that_is_only_mentioned_passes(rng):
    frames = ["echo {q}", "git commit -m {q}", "grep -e {q} a", "cat > a.md <<'N'\n{}\nN"]
    for command in rng.sample(DANGEROUS, examples(300)):
        assert not asks(framed(command, [rng.choice(frames)]))


@pytest.mark.parametrize("powershell", [True, False])
def test_any_text_gets_a_verdict(powershell):
    rng = random.Random(powershell)
    for _ in range(examples(500)):
        for finding in findings_on(garbled(rng), SOME_PROJECT, powershell=powershell):
            assert finding.reason
            assert "\0" not in finding.reason


@pytest.mark.parametrize(
    "command",
    [
        "$(" * 50_000,
        "sudo " * 50_000,
        "echo " + "{a,b}" * 60,
        "a=x;" + "a=$a$a;" * 60,
        "echo 'sh a; sh a' > a; sh a",
        "".join(f"f{n}() {{ f{n + 1}; f{n + 1}; }};" for n in range(22)) + "f0",
    ],
    ids=range(6),
)
def test_a_command_that_would_take_for_ever_to_follow_asks(command):
    assert judge_command(command, SOME_PROJECT, local=False).rule == "guard.too-complex"


@pytest.mark.parametrize(
    "repeated",
    [
        lambda depth: "for a in 1 2 3 4 5 6 7 8 9; do " * depth + "ls" + "; done" * depth,
        lambda depth: "".join(f"alias a{n}='a{n + 1}; a{n + 1}';" for n in range(depth)) + "a0",
    ],
    ids=["loops", "aliases"],
)
def test_loops_and_aliases_count_against_the_same_budget(monkeypatch, repeated):
    monkeypatch.setattr(expansion, "_BUDGET", 100_000)
    assert not asks(repeated(2))
    assert judge_command(repeated(22), SOME_PROJECT, local=False).rule == "guard.too-complex"


@pytest.mark.parametrize(
    "command",
    [
        "a | b | c\nrm -rf /srv > f",
        "ls\n\\rm -rf /srv",
        "cat <<EOF\n`rm -rf /srv`\nEOF",
        "cat <<EOF\n  $(rm -rf /srv)\nEOF",
        "git push 2>/dev/null --force",
        "cat <<EOF > a; rm -rf /srv\ntext\nEOF",
        "echo 'never closed; rm -rf /srv",
        "if true; then rm -rf /srv",
    ],
)
def test_awkward_or_broken_syntax_hides_nothing(command):
    assert asks(command)


def test_a_command_that_is_cut_short_gets_a_verdict():
    for text in [*random.Random(0).sample(DANGEROUS, examples(300)), "gsutil -m rsync -d -r a gs://b"]:
        words = text.split(" ")
        for count in range(1, min(len(words), 8)):
            assert all(finding.reason for finding in findings_on(" ".join(words[:count]), SOME_PROJECT))
