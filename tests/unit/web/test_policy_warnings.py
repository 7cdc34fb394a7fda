import pytest

from sayso.core.people import Token
from sayso.core.policy import Known, Policy, Terms
from sayso.core.request import Severity
from sayso.web.settings import policy_warnings

KNOWN = Known([], [Token("tok_1", "w", "ci", None, 0), Token("tok_2", "w", "prod", Severity.HIGH, 0)], 1)
LADDER = [{"after_seconds": 0}, {"after_seconds": "1h"}]


def warned(**stated):
    return [each.field for each in policy_warnings.of(Policy(**stated).filled_in(Terms()), KNOWN)]


@pytest.mark.parametrize(
    ("first", "second", "is_hidden"),
    [
        ({}, {"domain": "db"}, True),
        ({"severity": "low"}, {}, True),
        ({"severity": "high"}, {"severity": "critical", "domain": "db"}, True),
        ({"domain": "DB"}, {"domain": "db", "token": "ci"}, True),
        ({"token": "tok_1"}, {"token": "CI"}, True),
        ({"severity": "high"}, {"token": "prod"}, True),
        ({"severity": "critical"}, {"token": "prod"}, False),
        ({"severity": "critical"}, {"severity": "high"}, False),
        ({"domain": "db"}, {}, False),
        ({"token": "ci"}, {}, False),
        ({"token": "ci"}, {"token": "prod"}, False),
    ],
)
def test_a_rule_is_hidden_by_one_that_matches_all_its_wakes(first, second, is_hidden):
    rules = [{"when": first, "set": {}}, {"when": second, "set": {}}]
    assert warned(rules=rules) == (["rules.1.position"] if is_hidden else [])


@pytest.mark.parametrize(
    ("general", "changes", "fields"),
    [
        ({"ladder": LADDER, "timeout_seconds": "61m"}, {}, []),
        ({"ladder": LADDER, "timeout_seconds": "1h"}, {}, ["ladder.1.after_seconds"]),
        ({"ladder": [{"after_seconds": "2d"}]}, {}, ["ladder.0.after_seconds"]),
        ({"ladder": LADDER}, {"timeout_seconds": "5m"}, ["rules.0.set.timeout_seconds"]),
        ({"ladder": LADDER}, {"timeout_seconds": "5m", "ladder": []}, []),
        ({"timeout_seconds": "5m"}, {"ladder": LADDER}, ["rules.0.set.ladder.1.after_seconds"]),
        ({"timeout_seconds": "5m"}, {"ladder": LADDER, "timeout_seconds": "2h"}, []),
    ],
)
def test_a_step_is_late_under_the_deadline_that_applies_to_it(general, changes, fields):
    assert warned(**general, rules=[{"set": changes}]) == fields
