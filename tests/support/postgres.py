"""A PostgreSQL cluster of our own, on loopback, which a test may stop, crash and start again."""

import base64
import hashlib
import hmac
import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from sayso.store.migrations import migrate
from sayso.store.postgres.connection import Database
from tests.support import outside
from tests.support.waiting import eventually, free_port

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)


class Cluster:
    """Without `durable` the cluster never waits for the disk. Only a crash of the machine shows that."""

    def __init__(self, *, durable=False):
        self._programs = Path(outside.program("initdb", *_DEBIAN)).resolve().parent
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self._durable = durable
        self._numbers = itertools.count(1)
        self.password = secrets.token_hex(12)
        self.port = free_port()
        self._has_template = False

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="sayso-postgres-"))
        (self._folder / "password").write_text(_cheap_verifier(self.password))
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        options = "--username=sayso --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale"
        assert self._run("initdb", "--pgdata=data", "--no-sync", *options.split()).wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def url(self, database="postgres"):
        return f"postgresql://sayso:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of a new, empty database."""
        name = f"sayso_{next(self._numbers)}"
        run(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def migrated_database(self):
        """The URL of a new database that has Sayso's tables, and no rows in them."""
        if not self._has_template:
            run(self.url(), "CREATE DATABASE migrated")
            with Database(self.url("migrated")).transaction() as connection:
                migrate(connection)
            self._has_template = True
        return self.new_database("TEMPLATE migrated")

    def tidy(self):
        """Start the cluster if a test stopped it, and drop the databases that the test made."""
        if self._server.poll() is not None:
            self.start()
        for (name,) in run(self.url(), "SELECT datname FROM pg_database WHERE datname LIKE 'sayso%'"):
            run(self.url(), f"DROP DATABASE {name} WITH (FORCE)")

    @contextmanager
    def configured(self, **settings):
        """Apply these settings inside the block, to open connections too."""
        with psycopg.connect(self.url(), autocommit=True) as admin:

            def reload(*changes):
                loaded = admin.execute("SELECT pg_conf_load_time()").fetchone()
                for statement in (*changes, "SELECT pg_reload_conf()"):
                    admin.execute(statement)
                eventually(lambda: admin.execute("SELECT pg_conf_load_time()").fetchone() != loaded)

            reload(*(f"ALTER SYSTEM SET {name} = '{value}'" for name, value in settings.items()))
            try:
                yield
            finally:
                reload("ALTER SYSTEM RESET ALL")

    @contextmanager
    def tls(self):
        """Offer TLS inside the block. Yields the file of the self-signed certificate for 127.0.0.1."""
        certificate, key = self._folder / "server.crt", self._folder / "server.key"
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -days 1 -subj /CN=127.0.0.1"
        files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
        assert self._run(outside.program("openssl"), *request.split(), *files).wait() == 0, self.log
        with self.configured(ssl="on", ssl_cert_file=certificate, ssl_key_file=key):
            yield certificate

    @contextmanager
    def pooler(self, url, mode):
        """The same database's URL through a real PgBouncer."""
        program, port = outside.program("pgbouncer", "/usr/sbin"), free_port()
        (self._folder / "users").write_text(f'"sayso" "{self.password}"\n')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = users\npool_mode = {mode}\ndefault_pool_size = 30\n"
        )
        pooled = url.replace(f":{self.port}/", f":{port}/")
        with self._run(program, "pgbouncer.ini") as pooler:
            try:
                eventually(lambda: _answers(pooled))
                yield pooled
            finally:
                pooler.kill()

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        self._server = self._run("postgres", "-D", "data", *(f"--{k}={v}" for k, v in settings.items()))
        eventually(self._answers, timeout=120)

    def stop(self):
        """Stop as an administrator would: connections are ended, and everything is written out."""
        self._server.send_signal(signal.SIGINT)
        self._server.wait()

    def crash(self):
        """Stop at once, with no checkpoint, so that the next start has to recover."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def _answers(self):
        if self._server.poll() is not None:
            raise RuntimeError(f"PostgreSQL did not start:\n{self.log}")
        return _answers(self.url())

    def _run(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            command = [self._programs / program, *arguments]
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)


def _cheap_verifier(password):
    """The password as SCRAM stores it, hashed once. The usual 4,096 rounds would slow every connection."""
    salt = secrets.token_bytes(16)
    key = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 1)
    stored_key = hashlib.sha256(hmac.digest(key, b"Client Key", "sha256")).digest()
    fields = (salt, stored_key, hmac.digest(key, b"Server Key", "sha256"))
    return "SCRAM-SHA-256$1:{}${}:{}".format(*(base64.b64encode(field).decode() for field in fields))


def _answers(url):
    with suppress(psycopg.OperationalError):
        return run(url, "SELECT 1")


def run(url, statement):
    """The rows of one statement, if it has any."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None
