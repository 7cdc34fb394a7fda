"""The client checks the certificate of an https address, and reads none for a plain one."""

import ssl
import subprocess
import sys

from tests.support import outside
from tests.support.fakes.proxy import Proxy


def notify(url, token):
    code = f"import sayso; sayso.Client({url!r}, {token!r}).notify('Deployed')"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_an_https_address_needs_a_trusted_certificate(sayso, tmp_path, monkeypatch):
    certificate, key = tmp_path / "server.crt", tmp_path / "server.key"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -days 1 -subj /CN=127.0.0.1"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([outside.program("openssl"), *request.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with Proxy(sayso, tls) as proxy:
        with monkeypatch.context() as trusting:
            trusting.setenv("SSL_CERT_FILE", str(certificate))
            assert notify(proxy.url, sayso.token).returncode == 0
        proxy.seen.clear()
        assert "CERTIFICATE_VERIFY_FAILED" in notify(proxy.url, sayso.token).stderr
        assert proxy.seen == []


def test_a_plain_address_reads_no_certificates(sayso, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing"))
    assert notify(sayso.url, sayso.token).returncode == 0
