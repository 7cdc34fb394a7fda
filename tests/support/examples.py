"""How many generated cases a property test tries."""

import os


def examples(count):
    """`scripts/test quick` tries a tenth of them."""
    return max(1, count // 10) if os.environ.get("SAYSO_TEST_QUICK") else count
