"""Inside a script or a task, the guard asks only on positive evidence."""

from sayso.guard.command import Command
from sayso.guard.finding import Finding
from sayso.guard.names import words_in
from sayso.guard.production import aims_at_production

_FOR_TESTS = {"test", "testing", "testdb", "e2e", "ci"}
_DATABASE_VARIABLES = ("DATABASE_URL", "PGDATABASE", "DB_NAME", "COMPOSE_FILE", "COMPOSE_PROJECT_NAME")


def is_evidence(finding: Finding, command: Command) -> bool:
    if finding.rule.startswith("unknown."):
        return False
    is_about_data = finding.rule.startswith("database.") or finding.rule == "containers.volumes"
    return not (
        is_about_data and _names_a_test_database(finding, command) and not aims_at_production(command)
    )


def _names_a_test_database(finding: Finding, command: Command) -> bool:
    names = [arg for arg in command.args if " " not in arg and not arg.endswith((".sql", ".js"))]
    names += [command.scope.assigned(name) or "" for name in _DATABASE_VARIABLES]
    if "DATABASE" in finding.reason:  # as in "Runs DROP DATABASE shop_test on a database."
        names += finding.reason.partition("DATABASE")[2].replace("IF EXISTS", "").split()[:1]
    return any(_FOR_TESTS.intersection(words_in(name.rpartition("/")[2])) for name in names)
