import pytest

from tests.integration.protocols.wire import A2a, Mcp


@pytest.fixture(params=A2a.VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def a2a(sayso, version):
    return A2a(sayso.agent, version)


@pytest.fixture(params=Mcp.REVISIONS)
def mcp(sayso, request):
    return Mcp(sayso.agent, request.param)
