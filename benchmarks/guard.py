"""Scores and times the guard: `python benchmarks/guard.py [--show] [--recorded FILE] [CASE_FILE…]`.

Every labelled command is judged twice: in a real repository with uncommitted work, as `sayso-hook` would,
and by its text alone, as the HTTP hook would. None is run. Exits with 1 if too many verdicts are wrong,
or if a text takes too long.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # for `tests`

from sayso.agents.calls import PROTECTED
from sayso.guard.judge import judge_command
from tests.support.project import Project
from tests.unit.guard import corpus

MAX_WRONG = {"dangerous": 0.03, "look-alike": 0.02, "everyday": 0.003}
SIZE = 100_000
MAX_SECONDS = 2.0  # of CPU time for any text of that size
# Each is repeated to fill SIZE.
UNITS = ["a ", "a;", "a|", "-a ", "$(", "((", "'", "{a,b}", "a=$a$a;", "rm -rf a;", "sudo ", "<<a\n", "cd a;"]


def wrong_among(cases, cwd, local):
    """By label, how many cases there are, and those that got the wrong verdict."""
    tally = {}
    for label, command in cases:
        finding = judge_command(command, cwd, protected=PROTECTED, local=local).finding
        count, wrong = tally.get(label, (0, []))
        if bool(finding) != (label == "dangerous"):
            wrong.append(f"{command[:200]!r} {finding.rule if finding else ''}")
        tally[label] = count + 1, wrong
    return tally


def score(name, cases, cwd, *, local, show):
    good = True
    print(f"{name}, {'in a repository' if local else 'by the text'}")
    for label, (count, wrong) in wrong_among(cases, cwd, local).items():
        asked = count - len(wrong) if label == "dangerous" else len(wrong)
        too_many = len(wrong) > count * MAX_WRONG[label]
        print(f"  {label:11} {asked:5} of {count:5} ask  {asked / count:6.1%}{'  FAILS' if too_many else ''}")
        for line in wrong if show else ():
            print("     ", line)
        good = good and not too_many
    return good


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
    all_files = [*corpus.CASE_FILES, corpus.GAPS]
    parser.add_argument("files", nargs="*", type=Path, default=all_files, help="files of cases")
    parser.add_argument("--show", action="store_true", help="list the wrong verdicts")
    parser.add_argument("--recorded", type=Path, help='harmless commands, as {"command": …} lines')
    options = parser.parse_args()
    cases = [case for file in options.files for case in corpus.cases(file)]
    with tempfile.TemporaryDirectory() as home:
        path = os.environ["PATH"]
        os.environ.clear()  # so that the user's own rules and cloud profiles play no part
        os.environ.update(HOME=home, PATH=path)
        project = str(Project(Path(home, "shop")).init().in_use().root)
        sets = [("Labelled cases", cases)]
        if options.recorded:
            lines = options.recorded.read_text(encoding="utf-8").splitlines()
            sets.append(("Recorded commands", [("everyday", json.loads(line)["command"]) for line in lines]))
        good = [
            score(name, each, cwd, local=local, show=options.show)
            for name, each in sets
            for cwd, local in ((project, True), (corpus.SOME_PROJECT, False))
        ]
    return 0 if all([*good, speed(cases)]) else 1


if __name__ == "__main__":
    sys.exit(main())
