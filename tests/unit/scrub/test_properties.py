import random
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.scrub import scrub
from tests.unit.scrub.corpus import BATCHES, cases

TEXTS = [text for batch in BATCHES for text, _ in cases(batch)]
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
    for _ in range(4000):
        check(spliced(rng))


def test_scrubbing_a_long_text_twice_changes_nothing_more():
    rng = random.Random(1)
    for _ in range(5):
        check("\n".join(spliced(rng) for _ in range(200)))


def test_scrubbing_a_repeated_fragment_twice_changes_nothing_more():
    rng = random.Random(2)
    for text in rng.sample(TEXTS, 1000):
        start = rng.randrange(len(text))
        end = start + rng.randint(1, 40)
        check(text[:start] + (text[start:end] + rng.choice(["", *NOISE])) * 30 + text[end:])


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.text(st.characters(codec=None)) | st.sampled_from([*NOISE, "password=", "://"])))
def test_no_text_crashes_it(parts):
    check("".join(parts))
