"""Scores and times the guard: `python benchmarks/guard.py [--show] [--recorded FILE] [CASE_FILE…]`.

Every labelled command is judged twice: in a real repository with uncommitted work, as `sayso-hook` would,
and by its text alone, as the HTTP hook would. For an everyday command, the repository also holds the files
that it names. None is run. Exits with 1 if too many verdicts are wrong, or if a text takes too long.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # for `tests`

from sayso.agents.calls import PROTECTED
from sayso.guard.judge import judge_command
from sayso.snapshots.decision import decide
from tests.support.project import Project
from tests.unit.guard import corpus

MAX_WRONG = {"dangerous": 0.02, "look-alike": 0.02, "everyday": 0.001}
MAX_WRONG_BY_TEXT = MAX_WRONG | {"everyday": 0.003}
MAX_WRONG_SCRIPTS = {"dangerous": 3 / 25, "look-alike": 1 / 25}
FILE_NAME = re.compile(
    r"(?<![\w./~$:@-])(?:\./)?((?:[\w.-]+/)*[\w-]+(?:\.[\w-]+)*\.[a-z][a-z0-9]{0,6})(?![\w./(-])"
)
RECURSIVE_RM = re.compile(r"\brm -\w*r\w* ([^;&|\n]+)")
SIZE = 100_000
MAX_SECONDS = 2.0  # of CPU time for any text of that size
# Each is repeated to fill SIZE.
UNITS = ["a ", "a;", "a|", "-a ", "$(", "((", "'", "{a,b}", "a=$a$a;", "rm -rf a;", "sudo ", "<<a\n", "cd a;"]


def outcome(command, cwd, local):
    verdict = judge_command(command, cwd, protected=PROTECTED, local=local)
    decision = decide(verdict)
    return "ask" if decision.finding else "snapshot" if decision.keeps else "pass"


def report(title, outcomes, limits, show):
    """`outcomes` are triples of a label, a command and what the guard does. True if few enough are wrong."""
    good = True
    print(title)
    for label, most in limits.items():
        if not (own := [(command, found) for each, command, found in outcomes if each == label]):
            continue
        wrong = [command for command, found in own if found == ("pass" if label == "dangerous" else "ask")]
        counts = Counter(found for _, found in own)
        too_many = len(wrong) > len(own) * most
        print(
            f"  {label:11} {len(own):5}: {counts['ask']:5} ask, {counts['snapshot']:4} pass after a snapshot;"
            f" {len(wrong) / len(own):5.1%} wrong{'  FAILS' if too_many else ''}"
        )
        for command in wrong if show else ():
            print("     ", repr(command[:200]))
        good = good and not too_many
    return good


def add_named_files(project, command):
    """Give a project the files that a command names, as an agent would find them in the middle of its work.

    Those that it hands to git, or that lie in a folder, are tracked and edited. The others are of today.
    """
    names = {name for name in FILE_NAME.findall(command) if ".." not in name and not name.startswith(".git/")}
    names |= {
        f"{name}/a.py"
        for line in RECURSIVE_RM.findall(command)
        for name in line.split()
        if name.isidentifier()
    }
    tracked = []
    for name in sorted(names):
        with suppress(OSError):  # another name may be the same as one of its folders
            project.write(name, text=f"# {name}\n")
            is_source = "git " in command or ("/" in name and not RECURSIVE_RM.search(command))
            tracked += [name] if is_source else []
    if tracked:
        project.git("add", "--force", "--", *tracked)
        project.write(*tracked, text="# edited\n")


def in_copies_of(project, cases, prepare):
    """The outcome of each case in a copy of the project, which `prepare` has added to."""
    for label, command, case in cases:
        copy = Project(shutil.copytree(project.root, project.root.with_name("copy")))
        prepare(copy, case)
        yield label, command, outcome(command, str(copy.root), True)
        shutil.rmtree(copy.root)


def score(name, cases, project, show):
    cases = [("dangerous" if label == "discard" else label, command) for label, command in cases]
    everyday = [(label, command, command) for label, command in cases if label == "everyday"]
    here = [
        (label, text, outcome(text, str(project.root), True)) for label, text in cases if label != "everyday"
    ]
    here += in_copies_of(project, everyday, add_named_files)
    by_text = [(label, text, outcome(text, corpus.SOME_PROJECT, False)) for label, text in cases]
    good = report(f"{name}, in a repository", here, MAX_WRONG, show)
    return report(f"{name}, by the text alone", by_text, MAX_WRONG_BY_TEXT, show) and good


def score_scripts(file, project, show):
    cases = [(case.label, case.command, case) for case in corpus.script_cases(file)]
    outcomes = in_copies_of(project, cases, lambda copy, case: case.add_files_to(copy))
    return report(f"Scripts and tasks in {file.name}", list(outcomes), MAX_WRONG_SCRIPTS, show)


def seconds(command):
    start = time.process_time()
    judge_command(command, corpus.SOME_PROJECT, protected=PROTECTED, local=False)
    return time.process_time() - start


def speed(cases):
    print(f"{statistics.median(seconds(command) for _, command in cases) * 1e3:.2f} ms: the median command")
    taken, unit = max((seconds(unit * (SIZE // len(unit))), unit) for unit in UNITS)
    print(f"{taken:.2f} s: {SIZE:,} characters of {unit!r}, the slowest")
    return taken <= MAX_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    all_files = [*corpus.CASE_FILES, corpus.GAPS, corpus.SCRIPTS]
    parser.add_argument("files", nargs="*", type=Path, default=all_files, help="files of cases")
    parser.add_argument("--show", action="store_true", help="list the wrong verdicts")
    parser.add_argument("--recorded", type=Path, help='harmless commands, as {"command": …} lines')
    options = parser.parse_args()
    scripts = [file for file in options.files if file.read_text(encoding="utf-8").startswith("=== ")]
    cases = [case for file in options.files if file not in scripts for case in corpus.cases(file)]
    with tempfile.TemporaryDirectory() as home:
        path = os.environ["PATH"]
        os.environ.clear()  # so that the user's own rules and cloud profiles play no part
        os.environ.update(HOME=home, PATH=path)
        project = Project(Path(home, "shop")).init().in_use()
        good = [score_scripts(file, project, options.show) for file in scripts]
        if cases:
            good += [score("Labelled commands", cases, project, options.show), speed(cases)]
        if options.recorded:
            lines = options.recorded.read_text(encoding="utf-8").splitlines()
            recorded = [("everyday", json.loads(line)["command"]) for line in lines]
            good.append(score("Recorded commands", recorded, project, options.show))
    return 0 if all(good) else 1


if __name__ == "__main__":
    sys.exit(main())
