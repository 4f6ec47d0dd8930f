import socket
import ssl
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from loopback import Site

from lexmine import Project
from lexmine.crawler.sites import politeness


@pytest.fixture(autouse=True)
def resolver(monkeypatch):
    """Every name under .test is loopback and no other exists, so no test can reach another host."""
    real = socket.getaddrinfo

    def stand_in(host, port, *args, **kwargs):
        if host != "127.0.0.1" and not host.endswith(".test"):
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return real("127.0.0.1", port, socket.AF_INET, socket.SOCK_STREAM)

    monkeypatch.setattr(socket, "getaddrinfo", stand_in)
    monkeypatch.setattr(aiohttp.AsyncResolver, "resolve", None)  # it would pass the stand-in by
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(politeness, "BACKOFF", 0.002)


@pytest.fixture
def serve():
    sites = []
    yield lambda *args, **kwargs: sites.append(Site(*args, **kwargs)) or sites[-1]
    for site in sites:
        site.close()


@pytest.fixture
def open_project(tmp_path):
    """Opens the test's project anew, as each command does. Keywords are those of `[crawl]`."""
    opened = []

    def open_(name="p.db", job=None, **crawl):
        job = {"workers": 1, "score": {"encoder": "none"}} | (job or {})
        opened.append(Project(tmp_path / name, crawl={"delay": 0} | crawl, **job))
        return opened[-1]

    yield open_
    for project in opened:
        project.close()


@pytest.fixture
def project(open_project):
    return open_project()


@pytest.fixture
def certificate(tmp_path):
    """A server's TLS context for shop.test, and the file by which a client can trust it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=shop.test")
    hosts = [x509.DNSName("shop.test"), x509.DNSName("www.shop.test")]
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName(hosts), False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (path := tmp_path / "site.pem").write_bytes(secret + signed.public_bytes(pem))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(path)
    return tls, path
