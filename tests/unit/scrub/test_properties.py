import random
import re

from sayso.scrub import scrub
from tests.support.examples import examples
from tests.unit.scrub.corpus import CASE_FILES, cases

TEXTS = [text for file in CASE_FILES for text, _ in cases(file)]
NOISE = [*" \n\t\"'`\\=:;&|<>()$@/,\0\ud800İ", "\\n", "[redacted:token]", "[redacted:", "]", "\x1b[0m", "eyJ"]


def spliced(rng):
    """Cases and parts of cases, run together with the characters that the rules turn on."""
    parts = []
    for text in rng.choices(TEXTS, k=rng.randint(1, 5)):
        cut = rng.randrange(len(text))
        parts += [rng.choice([text, text[:cut], text[cut:]]), *rng.choices(NOISE, k=rng.randint(0, 2))]
    return "".join(parts)


def check(text):
    output = scrub(text)
    assert scrub(output) == output
    at = 0
    for kept in re.split(r"\[redacted:[a-z0-9-]+\]", output):  # all else is the input, in order
        at = text.index(kept, at) + len(kept)


def test_scrubbing_spliced_cases_twice_changes_nothing_more():
    rng = random.Random(0)
    for _ in range(examples(4000)):
        check(spliced(rng))


def test_scrubbing_a_long_text_twice_changes_nothing_more():
    rng = random.Random(1)
    for _ in range(examples(5)):
        check("\n".join(spliced(rng) for _ in range(200)))


def test_scrubbing_a_repeated_fragment_twice_changes_nothing_more():
    rng = random.Random(2)
    for text in rng.sample(TEXTS, examples(1000)):
        start = rng.randrange(len(text))
        end = start + rng.randint(1, 40)
        check(text[:start] + (text[start:end] + rng.choice(["", *NOISE])) * 30 + text[end:])


def test_scrubbing_a_long_chain_of_values_twice_changes_nothing_more():
    check('variable "db_password" {\n' + '  default = "6494c1a2bd5076919147"\n' * 30 + "}")


def test_no_text_crashes_it():
    rng = random.Random(4)
    for _ in range(examples(300)):
        characters = [chr(rng.randrange(limit)) for limit in rng.choices([0x80, 0x800, 0x110000], k=40)]
        check("".join(rng.choices([*characters, *NOISE, "password=", "://"], k=rng.randint(0, 40))))
