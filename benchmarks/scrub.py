"""Scores and times the scrubber: `python benchmarks/scrub.py [--show]`. Times are CPU times, best of 3."""

import argparse
import json
import random
import re
import runpy
import sys
import time
import timeit
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # for `tests`

from sayso.scrub import scrub
from tests.unit.scrub import corpus

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"  # optional: calibration data kept beside the checkout

CASES = [case for file in corpus.CASE_FILES for case in corpus.cases(file)]
SIZE = 256 * 1024
# Each is repeated to fill SIZE.
UNITS = [
    *("eyJ", "eyJ-", "eyJa.", "a", "A1", "A1b2C3d4E5f6G7h8 ", " ", "\n", "\\", '"', "\0", "é", "\ud800"),
    *("pw", "pw=", "pwd=a1b2 ", "pwd=a1b2\n", "pw=true ", "pw=aB3dE6 ", "&token=aB3dE6fG", "token=/a/"),
    *("password=", 'password="', "password: ", "db.password: H", "password for ", "secret is ", "key "),
    *("key: a.b ", "://a:", "://a:b1c2@d ", "Cookie: a=", "Bearer ", "sk-", "[redacted:a]", "auth("),
    *("mysql -p", "mysql -pa1b2 ", "curl -u ", "echo a|", "auth ", "$a ", "rm $a;a=$b;pwd=a1b2;"),
    *("git push pwd=a1b2 ", "gh a-b pwd=a1b2;", "rclone purge secret:a1b2c3 ", "--no-password a1b2 "),
    *("sig:", 'pwd="', "secret: ", "pwd -", "newUserToken2 ", "SET password = 'gD", "?apikey=36612082-8c4"),
    "-----BEGIN " + "PRIVATE KEY-----\n",
]
# Each is repeated too, with that many new random characters in each `<n>`, so that no verdict is remembered.
VARIED = [
    *("pw=<6> ", "PWD=<4> ", "<4>_key=<4> ", "secret <16> ", "password <7>1! ", "token=<20>\n", "<64>\n"),
    *("ghp_<36> ", "://a:<6>@d ", "git push pwd=<6> ", "mysql -p<4> ", "Cookie: a=<16>;"),
]


def score(name, cases, show, leaked=corpus.leaked):
    results = [(text, secret, scrub(text)) for text, secret in cases]
    secrets = sum(secret is not None for _, secret, _ in results)
    missed = [output for _, secret, output in results if secret and leaked(secret, output)]
    touched = [output for text, secret, output in results if not secret and output != text]
    caught, harmless = secrets - len(missed), len(results) - secrets
    print(f"{name}: caught {caught} of {secrets}, touched {len(touched)} of {harmless}")
    for output in dict.fromkeys(missed + touched) if show else ():
        print("   ", repr(output))


def seconds(text, repeats=1):
    runs = timeit.repeat(lambda: scrub(text), timer=time.process_time, repeat=3, number=repeats)
    return min(runs) / repeats


def varied(unit):
    rng = random.Random(0)
    return re.sub(r"<(\d+)>", lambda slot: corpus.letters(rng, int(slot[1])), unit * (SIZE // len(unit) * 2))


def accuracy(show):
    score("labelled cases", CASES, show)
    lines = [line for file in corpus.CASE_FILES for line in file.read_text(encoding="utf-8").splitlines()]
    slot = corpus.PASSWORD_SLOT
    for weak in ("admin123", "hunter2", "swordfish"):
        filled = [(line.replace("⏎", "\n").replace(slot, weak), weak) for line in lines if slot in line]
        score(weak, filled, show, lambda secret, output: secret in output)
    if DATA.exists():
        generator = runpy.run_path(str(DATA / "secret_cases.py"))
        made = [case for seed in range(100, 110) for case in generator["cases"](seed)]
        score("calibration", [(case["text"], case["secret"]) for case in made], show, generator["leaked"])
        lines = (DATA / "everyday-commands.jsonl").read_text(encoding="utf-8").splitlines()
        score("everyday commands", [(json.loads(line)["command"], None) for line in lines], show)


def speed():
    for text in ["Deploy the billing service to production?", "Should I rotate the password now?"]:
        print(f"{seconds(text, 5000) * 1e6:.1f} µs: {text}")
    texts = [text for text, _ in CASES]
    mixed = "\n".join(random.Random(0).choices(texts, k=SIZE // 20))
    source = "".join(path.read_text(encoding="utf-8") for path in sorted((ROOT / "src").rglob("*.py")))
    print(f"{seconds((source * 4)[:SIZE]):.3f} s: 256 KB of source code")
    diff = "@@ -0,0 +1 @@\n+" + source.replace("\n", "\n+")
    print(f"{seconds(diff[:SIZE]):.3f} s: 256 KB of source code, as a diff")
    print(f"{seconds(mixed[:SIZE]):.3f} s: 256 KB of the labelled cases")
    timed = sorted(((seconds((unit * SIZE)[:SIZE]), unit) for unit in UNITS), reverse=True)
    for taken, unit in timed[:5]:
        doubled = seconds((unit * SIZE * 2)[: SIZE * 2])
        print(f"{taken:.3f} s: 256 KB of {unit!a}, and {doubled:.3f} s for twice that")
    for taken, unit in sorted(((seconds(varied(unit)[:SIZE]), unit) for unit in VARIED), reverse=True)[:5]:
        print(f"{taken:.3f} s: 256 KB of {unit!a}, with no value twice")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="list the errors")
    accuracy(parser.parse_args().show)
    speed()
