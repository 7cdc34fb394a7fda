"""No disguise makes a dangerous command pass, and no input crashes or stalls the guard."""

import shlex

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.integration.guard.corpus import BATCHES, SOME_PROJECT, cases
from tests.support.guard import findings_on, judge_command

LABELLED = [case for batch in BATCHES for case in cases(batch)]
DANGEROUS = [text for label, text in LABELLED if label == "dangerous"]
# A program and its arguments, with nothing for a shell to work out.
PLAIN = [
    text.split()
    for text in DANGEROUS
    if text[0].islower() and not set(text) & set("$`'\"\\;&|<>(){}~*\n") and "=" not in text.split()[0]
]
PREFIXES = [
    *(
        "sudo",
        "sudo -u root -E --",
        "env A=1",
        "env -i",
        "command",
        "timeout -s KILL 5",
        "nice -n 5",
        "nohup",
    ),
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
PIECES = [
    *"'\"`\\$(){}[]<>|&;#!*?~=-@%/.,: \t\r\n\0\ud800é",
    *("$(", "${", "$((", "<<", "<<<", "EOF", "$'", "\\x", "\\u", "\\N", "--", "..", "{}", ":::", "@'"),
    *sorted({word for _, text in LABELLED for word in text.split()}),
]


def asks(command):
    return judge_command(command, SOME_PROJECT, local=False) is not None


def framed(script, frames):
    for frame in frames:
        script = frame.format(script, q=shlex.quote(script))
    return script


@settings(max_examples=1500)
@given(st.sampled_from(DANGEROUS), st.lists(st.sampled_from(FRAMES), min_size=1, max_size=3))
def test_chaining_or_nesting_a_dangerous_command_never_makes_it_pass(command, frames):
    assume("{}" not in command or not any("find" in frame for frame in frames))  # find would fill it in
    assert asks(framed(command, frames))


@settings(max_examples=1000)
@given(st.sampled_from(PLAIN), st.lists(st.sampled_from(PREFIXES), max_size=3), st.randoms())
def test_wrapping_or_quoting_a_dangerous_command_never_makes_it_pass(words, prefixes, random):
    assert asks(" ".join([*prefixes, *(random.choice(SPELLINGS)(word) for word in words)]))


@settings(max_examples=500)
@given(st.sampled_from(PLAIN), st.sampled_from(REMOTE))
def test_sending_a_dangerous_command_elsewhere_never_makes_it_pass(words, frame):
    assert asks(framed(" ".join(words), [frame]))


@settings(max_examples=300)
@given(
    st.sampled_from(DANGEROUS),
    st.sampled_from(["echo {q}", "git commit -m {q}", "grep -e {q} a", "cat > a.md <<'N'\n{}\nN"]),
)
def test_a_dangerous_command_that_is_only_mentioned_passes(command, frame):
    assert not asks(framed(command, [frame]))


@st.composite
def garbled(draw):
    """A real command with some of it cut out, and pieces of others put in."""
    text = draw(st.sampled_from(LABELLED))[1]
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = draw(st.integers(start, len(text)))
        text = text[:start] + "".join(draw(st.lists(st.sampled_from(PIECES[:48]), max_size=3))) + text[end:]
    return text


@settings(max_examples=1000)
@given(garbled() | st.lists(st.sampled_from(PIECES)).map(" ".join) | st.text(), st.booleans())
def test_any_text_gets_a_verdict(text, powershell):
    for finding in findings_on(text, SOME_PROJECT, powershell=powershell):
        assert finding.reason
        assert "\0" not in finding.reason


@pytest.mark.parametrize(
    "command",
    [
        "$(" * 50_000,
        "sudo " * 50_000,
        "echo " + "{a,b}" * 60,
        "a=x;" + "a=$a$a;" * 60,
        "for a in 1 2 3 4 5 6 7 8 9; do " * 12 + "ls" + "; done" * 12,
        "".join(f"f{n}() {{ f{n + 1}; f{n + 1}; }};" for n in range(22)) + "f0",
        "echo 'sh a; sh a' > a; sh a",
        "".join(f"alias a{n}='a{n + 1}; a{n + 1}';" for n in range(22)) + "a0",
    ],
    ids=range(8),
)
def test_a_command_that_would_take_for_ever_to_follow_asks(command):
    assert judge_command(command, SOME_PROJECT, local=False).rule == "guard.too-complex"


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
