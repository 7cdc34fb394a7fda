"""Each distribution declares the libraries that its source imports, and the two keep in step."""

import ast
import sys
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.distributions import CLIENT, FULL, LEFT_OUT, is_in_the_client
from tests.support.outside import ROOT

NEVER_IMPORTED = {"tzdata"}  # zoneinfo loads it on a system that has no time zones
# Whoever imports an adapter has its framework.
FRAMEWORKS = {"agents", "langchain", "langchain_core", "langgraph", "openai", "pydantic_ai"}


def requirements(settings, extra):
    lines = settings["project"]["dependencies"] + settings["project"]["optional-dependencies"][extra]
    return {canonicalize_name(each.name): each.specifier for each in map(Requirement, lines)}


OF_FULL, OF_CLIENT = requirements(FULL, "postgres"), requirements(CLIENT, "mcp")


def imported_by(file):
    modules = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"sayso"}
    return packages - FRAMEWORKS if file.is_relative_to(ROOT / "src/sayso/adapters") else packages


@pytest.fixture(scope="module")
def imports():
    return {file.relative_to(ROOT / "src"): imported_by(file) for file in ROOT.glob("src/sayso/**/*.py")}


@pytest.mark.parametrize(
    ("declared", "has"), [(OF_FULL, lambda path: True), (OF_CLIENT, is_in_the_client)], ids=["full", "client"]
)
def test_the_imports_and_the_dependencies_match(imports, declared, has):
    known = packages_distributions()  # several share `google`
    packages = {package for path, found in imports.items() if has(path) for package in found}
    providers = {package: set(map(canonicalize_name, known.get(package, ()))) for package in packages}
    undeclared = {package for package, names in providers.items() if names.isdisjoint(declared)}
    unused = set(declared).difference(NEVER_IMPORTED, *providers.values())
    assert (undeclared, unused) == (set(), set())


def bound(specifier, *operators):
    return next((Version(each.version) for each in specifier if each.operator in operators), None)


@pytest.mark.parametrize("declared", [OF_FULL, OF_CLIENT], ids=["full", "client"])
def test_every_dependency_has_a_lower_bound(declared):
    assert [name for name, specifier in declared.items() if not bound(specifier, ">=", "==")] == []


@pytest.mark.parametrize("name", OF_CLIENT)
def test_the_client_takes_every_version_that_the_full_distribution_takes(name):
    client, full = OF_CLIENT[name], OF_FULL[name]
    assert bound(client, ">=", "==") <= bound(full, ">=", "==")
    if highest := bound(client, "<", "=="):
        assert bound(full, "<", "==") <= highest


def test_the_distributions_have_the_same_programs_python_and_licence():
    for key in "scripts", "requires-python", "license":
        assert CLIENT["project"][key] == FULL["project"][key]
    assert (ROOT / "clients/python/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_the_client_leaves_out_what_the_agents_side_may_not_import():
    contracts = {each["name"]: each for each in FULL["tool"]["importlinter"]["contracts"]}
    assert set(contracts["The agent's side loads nothing of the server"]["forbidden_modules"]) == set(
        LEFT_OUT
    )
