"""Model-labelled cases, one on each line of the files in cases/, with `⏎` for a line break.

A line with a slot holds a secret there: `‹P›` a password, `‹K›` a machine's key, `‹B›` base64.
Any other line is a look-alike, in which `‹hex›` and `‹uuid›` stand for harmless ids.
"""  # noqa: RUF002

import base64
import random
import re
import string
import uuid
from pathlib import Path

CASE_FILES = sorted((Path(__file__).parent / "cases").glob("*.txt"))
PASSWORD_SLOT = "‹P›"
ALNUM = string.ascii_letters + string.digits
WORDS = ["walnut", "harbor", "tiger", "violet", "summer", "copper", "falcon", "meadow"]


def letters(rng, count, alphabet=ALNUM):
    return "".join(rng.choices(alphabet, k=count))


def fillings(rng, slot):
    if slot == "‹B›":
        return [base64.b64encode(rng.randbytes(size)).decode() for size in (24, 32)]
    made = [letters(rng, 24), rng.randbytes(16).hex()]
    if slot == "‹K›":
        return [*made, letters(rng, 20) + "-_" + letters(rng, 18), str(uuid.UUID(bytes=rng.randbytes(16)))]
    symbols = letters(rng, 6) + rng.choice("!*^~%#") + letters(rng, 4) + rng.choice("-_.+") + letters(rng, 3)
    return [*made, symbols, f"{rng.choice(WORDS).title()}{rng.choice(WORDS)}{rng.randint(10, 99)}"]


def cases(file, seed=0):
    """Pairs of a text and its secret, which is None for a look-alike."""
    for line in file.read_text(encoding="utf-8").splitlines():
        rng = random.Random(f"{seed} {line}")  # so that the secrets do not depend on the order of the lines
        text = line.replace("⏎", "\n").replace("‹hex›", rng.randbytes(20).hex())
        text = text.replace("‹uuid›", str(uuid.UUID(bytes=rng.randbytes(16))))
        if slot := re.search("‹[PKB]›", text):
            yield from ((text.replace(slot[0], secret), secret) for secret in fillings(rng, slot[0]))
        elif text:
            yield text, None


def leaked(secret, output):
    """Whether eight characters of the secret in a row survive."""
    return any(secret[at : at + 8] in output for at in range(len(secret) - 7))
