"""PostgreSQL as hosts offer it: over TLS, behind a pooler, and at URLs written for other drivers."""

import traceback
from functools import partial

import pytest

from sayso.core.errors import CannotStart
from sayso.store.queries import key_values
from tests.support import postgres

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("engine", ["postgres"])]


@pytest.fixture
def authority(cluster, monkeypatch):
    """The cluster speaks TLS as 127.0.0.1. This file has its certificate, which nobody trusts yet."""
    for name in ("PGSSLMODE", "PGSSLROOTCERT", "SSL_CERT_FILE"):
        monkeypatch.delenv(name, raising=False)
    with cluster.tls() as certificate:
        yield certificate


async def is_encrypted(store):
    own = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    return await store.read(lambda tx: tx._cursor.execute(own, []).fetchall()[0][0])


async def refusal(opened, url, cluster):
    with pytest.raises(CannotStart, match=r"^SAYSO_DATABASE_URL: ") as raised:
        await opened(url)
    told = "".join(traceback.format_exception(raised.value, limit=0))
    assert told.count("\n") == 1 and cluster.password not in told
    return told


@pytest.mark.parametrize(
    "query", ["sslmode=verify-full", "sslrootcert=system", "sslmode=verify-full&sslrootcert=system&ssl=true"]
)
async def test_a_certificate_counts_once_this_machine_trusts_it(
    opened, location, cluster, authority, monkeypatch, query
):
    url = f"{location}?{query}"
    told = await refusal(opened, url, cluster)
    assert "certificate verify failed" in told and "sslrootcert=" in told
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))
    assert await is_encrypted(await opened(url))
    another_name = url.replace("127.0.0.1", "db.example") + "&hostaddr=127.0.0.1"
    assert "does not match host name" in await refusal(opened, another_name, cluster)


@pytest.mark.parametrize("named_in", ["url", "variable", "home"])
async def test_a_hosts_own_authority_can_be_named(opened, location, authority, monkeypatch, home, named_in):
    if named_in == "variable":
        monkeypatch.setenv("PGSSLROOTCERT", str(authority))
    if named_in == "home":
        (home / ".postgresql").mkdir()
        (home / ".postgresql/root.crt").write_bytes(authority.read_bytes())
    named = f"&sslrootcert={authority}" if named_in == "url" else ""
    assert await is_encrypted(await opened(f"{location}?sslmode=verify-full{named}"))


async def test_a_public_authority_is_not_trusted_without_the_hosts_name(
    opened, location, cluster, authority, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))
    assert "root certificate file" in await refusal(opened, f"{location}?sslmode=verify-ca", cluster)


@pytest.mark.parametrize(
    ("query", "encrypted"),
    [
        *((f"ssl={value}", True) for value in ("true", "True", "1", "require")),
        ("ssl=false", False),
        ("sslmode=no-verify", True),
        ("sslmode=require&channel_binding=require", True),
        ("sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&pool_timeout=0", True),
        ("schema=public&", True),
        ("options=-c%20geqo=off", True),
    ],
)
async def test_a_url_for_another_driver_works(opened, location, authority, query, encrypted):
    assert await is_encrypted(await opened(f"{location}?{query}")) == encrypted


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("schema=sayso", "parameter schema can only be public"),
        ("currentSchema=sayso", "parameter currentSchema is not"),
        ("application_name=me@work&sslaccept=strict", "parameter sslaccept is not"),
        ("ssl=perhaps", "parameter ssl must be"),
        ("sslmode=", "parameter sslmode must be"),
        ("ssl=true", "ssl= or sslmode="),
        ("pgbouncer", "must be name=value"),
    ],
)
async def test_a_parameter_that_cannot_work_is_named(opened, location, cluster, query, cause):
    assert cause in await refusal(opened, f"{location}?{query}", cluster)


@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_refused_before_any_change(opened, location, cluster, mode):
    with cluster.pooler(location, mode) as url:
        assert "session mode" in await refusal(opened, f"{url}?pgbouncer=true", cluster)
    assert postgres.run(location, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


async def test_a_pooler_in_session_mode_carries_signals(opened, location, cluster):
    with cluster.pooler(location, "session") as url:
        store, other = await opened(url), await opened(url)
        await store.write(lambda tx: (key_values.put(tx, "key", "value"), tx.signals.append("news")))
        assert (await other.heard.get(), await other.read(partial(key_values.get, key="key"))) == (
            "news",
            "value",
        )
