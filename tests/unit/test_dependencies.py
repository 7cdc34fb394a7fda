"""pyproject.toml declares the libraries that the source imports, and no others."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.outside import ROOT

NEVER_IMPORTED = {"tzdata"}  # zoneinfo loads it on a system that has no time zones

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIREMENTS = list(map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["postgres"]))
DECLARED = {canonicalize_name(requirement.name) for requirement in REQUIREMENTS}


def imported_packages():
    modules = set()
    for file in ROOT.glob("src/sayso/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"sayso"}


@pytest.fixture(scope="module")
def providers():
    """For each imported package, the distributions that have it. Several share `google`."""
    known = packages_distributions()
    return {package: set(map(canonicalize_name, known.get(package, ()))) for package in imported_packages()}


def test_the_imports_and_the_dependencies_match(providers):
    undeclared = {package for package, names in providers.items() if names.isdisjoint(DECLARED)}
    unused = DECLARED.difference(NEVER_IMPORTED, *providers.values())
    assert (undeclared, unused) == (set(), set())


def test_every_dependency_has_a_lower_bound():
    unbounded = [
        requirement.name
        for requirement in REQUIREMENTS
        if not any(bound.operator in (">=", "==") for bound in requirement.specifier)
    ]
    assert unbounded == []
