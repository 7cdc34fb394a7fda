import pytest

from tests.integration.protocols.stdio import Stdio
from tests.integration.protocols.wire import A2a, Mcp


@pytest.fixture(params=A2a.VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def a2a(sayso, version):
    return A2a(sayso.agent, version)


@pytest.fixture(params=Mcp.REVISIONS)
def mcp_door(sayso, request):
    return Mcp(sayso.agent, request.param)


@pytest.fixture(scope="session")
def _stdio(new_folder):
    """One process serves every test, as it takes a second to start and reads its settings for each call."""
    with Stdio(new_folder()) as stdio:
        yield stdio


@pytest.fixture
def stdio(sayso, _stdio):
    _stdio.aim_at(sayso.url, sayso.token)
    return _stdio


@pytest.fixture(params=[*Mcp.REVISIONS, "stdio"])
def mcp(sayso, request):
    """The tools, over each transport."""
    if request.param == "stdio":
        return request.getfixturevalue("stdio")
    return Mcp(sayso.agent, request.param)
