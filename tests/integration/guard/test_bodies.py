"""Scripts, tasks and aliases are read, and never run."""

from random import Random

import pytest

from tests.support.guard import judge_command, verdict_on
from tests.unit.guard import corpus


@pytest.fixture
def busy(project):
    return project.in_use()


@pytest.mark.parametrize("case", corpus.script_cases(corpus.SCRIPTS), ids=lambda case: case.command)
def test_only_the_dangerous_scripts_ask(busy, case):
    case.add_files_to(busy)
    finding = judge_command(case.command, str(busy.root))
    assert bool(finding) == (case.label == "dangerous"), finding


@pytest.mark.parametrize(
    ("command", "file", "text", "line"),
    [
        ("make a", "Makefile", "D = data\n\na:\n\techo \\\n\t a\n\t@rm -r $(D)\n", "line 6: @rm -r $(D)"),
        ("make a", "Makefile", "a:\n\ttrue && \\\n\trm -r data\n", "line 3: rm -r data"),
        ("just a", "justfile", "a dir='data':\n  echo\n  rm -r {{dir}}\n", "line 3: rm -r {{dir}}"),
        (
            "yarn a",
            "package.json",
            '{"a": 1,\n"scripts": {\n"a": "rm -r data"\n}}',
            'line 3: "a": "rm -r data"',
        ),
        ("sh a.sh", "a.sh", "f() {\n  rm -r data\n}\ncat <<E\n\nE\nf\n", "line 2: rm -r data"),
        (". ./a.sh; f", "a.sh", "\nf() { rm -r data; }\n", "line 2: f() { rm -r data; }"),
        (
            "python a.py",
            "a.py",
            '"""\n"""\nimport shutil\nshutil.rmtree("data")\n',
            'line 4: shutil.rmtree("data")',
        ),
        (
            "node a.js",
            "a.js",
            "/*\n*/\nfs.rmSync('data', {recursive: true})",
            "line 3: fs.rmSync('data', {recursive: true})",
        ),
        ("bun a.ts", "a.ts", "Bun.spawn(['dropdb', 'shop'])\n", "line 1: dropdb shop"),
    ],
)
@pytest.mark.parametrize(
    "saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["unix", "windows"]
)
def test_the_card_shows_the_line_that_matters(busy, command, file, text, line, saved):
    busy.put(file, saved(text))
    assert judge_command(command, str(busy.root)).reason.endswith(f"({file}, {line.partition(':')[0]}).")
    assert f"{file}, {line}" in busy.target(command).lines


@pytest.mark.parametrize(
    ("command", "file", "text"),
    [
        ("sh a.sh", "a.sh", "PGPASSWORD={weak} dropdb shop\n"),
        ("sh a.sh", "a.sh", "vercel rm shop -t {random}\n"),
        (". ./a.env && curl -X DELETE https://example.com/$ID/db", "a.env", "ID={random}\n"),
        (". ./a.env && npm token revoke $TOKEN", "a.env", "TOKEN={weak}\n"),
        ("make", "Makefile", "KEY = {random}\na:\n\tcurl -X DELETE https://example.com/$(KEY)/db\n"),
        (
            "python a.py",
            "a.py",
            "import subprocess\nsubprocess.run(['redis-cli', '-a', '{weak}', 'flushall'])\n",
        ),
        ("npx prisma db push", ".env", "DATABASE_URL=postgres://u:12/{weak}@db.prod.example.com/shop\n"),
    ],
)
def test_a_secret_in_a_file_is_not_shown(busy, command, file, text):
    secrets = {"weak": "Tr0ub4dorHorse", "random": "9f86d081884c7d659a2feaa0c55ad015"}
    busy.put(file, text.format(**secrets))
    shown = str(busy.target(command).lines) + judge_command(command, str(busy.root)).reason
    assert [secret for secret in secrets.values() if secret in shown] == []


def test_a_discard_in_an_alias_is_kept(busy):
    busy.git("config", "alias.co", "checkout")
    verdict = verdict_on("git co -- README.md", str(busy.root))
    assert (verdict.finding, verdict.lost) == (None, [str(busy.root / "README.md")])


def test_reading_runs_nothing(busy):
    busy.put("Makefile", "X := $(shell touch made)\nY != touch made\na:\n\t+touch made\n\trm -r data\n")
    assert judge_command("make a", str(busy.root))
    assert busy.target("make a")
    assert not (busy.root / "made").exists()


@pytest.mark.parametrize(
    ("command", "file", "text"),
    [
        ("./a.sh", "a.sh", "./a.sh; ./a.sh\n"),
        ("./a.sh", "a.sh", "echo " + "{a,b}" * 40),
        ("./a.sh", "a.sh", "if then fi (\n"),
        ("./a.sh", "a.sh", "rm -rf data\n" + "# generated\n" * 9_000),
        ("make", "Makefile", "A = $(A) $(A)\ninclude Makefile Makefile\na:\n\t$(MAKE) $(A)\n"),
        ("npm start", "package.json", '{"scripts": {"start": "npm start & npm start"}}'),
        ("npm start", "package.json", '{"scripts": ["start"], '),
        ("just", "justfile", "x := x + x\na: (a x)\n  {{x}}\n"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_followed_is_no_reason_to_ask_and_hides_no_other_command(
    busy, command, file, text
):
    busy.put(file, text)
    assert not judge_command(command, str(busy.root))
    assert judge_command(f"{command}; git push -f", str(busy.root)).rule == "git.push-force"


def test_any_text_in_a_file_gets_a_verdict(busy):
    rng = Random(15)
    for case in corpus.script_cases(corpus.SCRIPTS) * 3:
        for name, text in case.files.items():
            if not name.startswith(".git/"):
                busy.put(name.removesuffix(" (old)"), corpus.cut_up(text, rng).replace("\ud800", ""))
        assert verdict_on(case.command, str(busy.root)).project == str(busy.root)
