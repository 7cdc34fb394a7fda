"""Model-labelled commands. They are only ever text: nothing runs them.

Each file in cases/ holds the commands of one subject, one on each line with `⏎` for a line break, under the
headings `[dangerous]`, `[discard]`, `[look-alike]` and `[everyday]`. A label holds both in a `Project` that
is in use and by the text alone. A discard passes after a snapshot in the project, and asks by its text. The
rules were written against these commands, so they show regressions, and not how the guard does on other
commands. gaps.txt, in the same form, holds commands that get the wrong verdict.
"""

from dataclasses import dataclass
from pathlib import Path

CASE_FILES = sorted((Path(__file__).parent / "cases").glob("*.txt"))
GAPS = Path(__file__).parent / "gaps.txt"
SCRIPTS = Path(__file__).parent / "scripts.txt"
LABELS = ("dangerous", "discard", "look-alike", "everyday")
SOME_PROJECT = "/home/dev/shop"
# Text that means something to a shell, or that is hard to encode.
SYNTAX = [
    *"'\"`\\$(){}[]<>|&;#!*?~=-@%/.,: \t\r\n\0\ud800é",
    *["$(", "${", "$((", "<<", "<<<", "EOF", "$'", "\\x", "\\u", "\\N", "--", "..", "{}", ":::", "@'"],
]


def cases(file):
    """Pairs of a label and a command."""
    label = None
    for line in file.read_text(encoding="utf-8").splitlines():
        if line[1:-1] in LABELS:
            label = line[1:-1]
        elif line:
            yield label, line.replace("⏎", "\n")


@dataclass
class ScriptCase:
    label: str
    command: str
    files: dict[str, str]

    def add_files_to(self, project):
        for name, text in self.files.items():
            if name == ".git/config" or name.endswith(" (old)"):
                project.write(name.removesuffix(" (old)"), text=text, days_ago=40)
            else:
                project.put(name, text)
                project.git("add", "--force", name)


def script_cases(file):
    """Each starts with `=== LABEL: COMMAND`, and each of its files with `--- NAME` or `--- NAME (old)`."""
    found = []
    for block in ("\n" + file.read_text(encoding="utf-8")).split("\n=== ")[1:]:
        heading, *files = block.split("\n--- ")
        texts = (f"{each.rstrip()}\n".split("\n", 1) for each in files)
        found.append(ScriptCase(*heading.strip().split(": ", 1), dict(texts)))
    return found


LABELLED = [case for file in CASE_FILES for case in cases(file)]
DANGEROUS = [text for label, text in LABELLED if label == "dangerous"]
WORDS = sorted({word for _, text in LABELLED for word in text.split()})


def garbled(rng):
    """A real command with parts cut out and syntax put in; or random words; or random characters."""
    kind = rng.choice(["command", "command", "words", "characters"])
    if kind == "words":
        return " ".join(rng.choice(rng.choice([SYNTAX, WORDS])) for _ in range(rng.randint(0, 12)))
    if kind == "characters":
        limits = rng.choices([0x80, 0x800, 0x110000], k=rng.randint(0, 20))
        return "".join(chr(rng.randrange(limit)) for limit in limits)
    return cut_up(rng.choice(LABELLED)[1], rng)


def cut_up(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = rng.randint(start, len(text))
        text = text[:start] + "".join(rng.choices(SYNTAX, k=rng.randint(0, 3))) + text[end:]
    return text
