"""Every rule's own examples, judged by their text alone."""

import pytest

from sayso.guard import rules
from sayso.guard.finding import SEVERITIES
from sayso.guard.rule import lines
from tests.support.guard import findings_on

RULES = rules.everything()


def rules_met_by(command):
    return [finding.rule for finding in findings_on(command, "/home/dev/app", local=False)]


@pytest.mark.parametrize(("rule", "command"), [(r.id, line) for r in RULES for line in lines(r.asks)])
def test_a_rule_asks_about_its_examples(rule, command):
    assert rule in rules_met_by(command)


@pytest.mark.parametrize("command", [line for rule in RULES for line in lines(rule.passes)])
def test_no_rule_asks_about_a_look_alike(command):
    assert rules_met_by(command) == []


def test_a_program_loads_every_subject_that_has_a_rule_for_it():
    for subject in rules.SUBJECTS:
        patterns = [line for rule in rules.book(subject).rules for line in lines(rule.commands)]
        programs = {program for line in patterns for program in line.split()[0].lower().split("|")}
        assert [program for program in programs if subject not in rules.subjects_for(program)] == []


def test_every_rule_has_its_own_id_a_severity_a_sentence_and_an_example():
    assert len({rule.id for rule in RULES}) == len(RULES)
    for rule in RULES:
        assert rule.severity in SEVERITIES
        assert rule.sentence.endswith((".", ":"))
        assert rule.asks or not rule.commands
