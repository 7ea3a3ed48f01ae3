"""deploy/nginx.conf and deploy/Caddyfile in the real programs, on other ports and paths."""

import http.client
import ssl
import subprocess
from urllib.parse import urlencode

import pytest

from tests.programs import need
from tests.sites import PASSWORD, ROOT, ask, free_port, is_listening, wait_until

HOST = "words.example.org"


def start_nginx(site, tmp_path, port, plain_port):
    """Returns the certificate to trust."""
    certificate = (
        f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(
        [need("openssl"), *certificate.split()], cwd=tmp_path, capture_output=True, check=True
    )
    lines = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8").splitlines()
    config = "\n".join(line for line in lines if "[::]" not in line)
    for old, new in {
        "127.0.0.1:8000": f"127.0.0.1:{site.port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        f"/etc/letsencrypt/live/{HOST}": str(tmp_path),
    }.items():
        config = config.replace(old, new)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = " ".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events "
        f"{{}} http {{ access_log off; {paths} {config} }}"
    )
    settings = [line.split("=") for line in (ROOT / "deploy/fivefold.env").read_text().splitlines()]
    site.env |= dict(
        pair for pair in settings if pair[0] in ("WORDLE_SITE_URL", "WORDLE_TRUSTED_PROXY")
    )
    site.serve().spawn(need("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr")
    return tmp_path / "fullchain.pem"


def start_caddy(site, tmp_path, port, plain_port):
    own = "admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"
    own += f"default_sni {HOST}", f"https_port {port}", f"http_port {plain_port}"
    config = (ROOT / "deploy/Caddyfile").read_text().replace("site:8000", f"127.0.0.1:{site.port}")
    (tmp_path / "Caddyfile").write_text("\n".join(["{", *own, "}", config]))
    site.env |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    site.env |= {"FIVEFOLD_HOST": HOST, "WORDLE_SITE_URL": f"https://{HOST}"}
    site.env["WORDLE_TRUSTED_PROXY"] = "10.0.0.5, 127.0.0.0/31"  # the visitors are past it
    site.serve().spawn(need("caddy"), "run", "--config", tmp_path / "Caddyfile")
    wait_until(lambda: "certificate obtained" in site.log.read_text())
    return tmp_path / "caddy/pki/authorities/local/root.crt"


@pytest.fixture(params=[start_nginx, start_caddy], ids=["nginx", "caddy"])
def visit(request, site, tmp_path):
    """Sends a request through the proxy, from a loopback address of the test's choice."""
    port, plain_port = free_port(), free_port()
    tls = ssl.create_default_context(cafile=request.param(site, tmp_path, port, plain_port))
    wait_until(lambda: is_listening(port))
    tls.check_hostname = False

    def send(path, body=None, source="127.0.0.2", way="https", **headers):
        options = {"source_address": (source, 0)}
        connection = (
            http.client.HTTPSConnection("127.0.0.1", port, context=tls, **options)
            if way == "https"
            else http.client.HTTPConnection(
                "127.0.0.1", plain_port if way == "http" else site.port, **options
            )
        )
        return ask(
            connection,
            path,
            body,
            {"Host": HOST} | {k.replace("_", "-").title(): v for k, v in headers.items()},
        )

    return send


def test_the_site_works_over_https_and_passes_the_deploy_check(site, visit):
    page = visit("/ru/")

    assert page.status == 200 and page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert f'content="https://{HOST}/static/'.encode() in page.body
    assert visit("/solver", way="http").headers["Location"] == f"https://{HOST}/solver"
    assert visit("/ru/api/guess", bytes(100_000)).json == {"error": "Запрос больше 32 КБ."}
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_limits_see_the_real_client_and_no_forged_one(visit):
    def solve(source, **options):
        return visit("/solver", {}, source, **options).status

    forged = [solve("127.0.0.2", x_forwarded_for=f"127.0.1.{n}") for n in range(121)]

    assert forged == [400] * 120 + [429]
    assert solve("127.0.0.2", way="direct", x_forwarded_for="127.0.1.200") == 429
    assert solve("127.0.0.3", x_forwarded_for="127.0.0.2") == 400


def test_the_lockout_sees_the_real_client_and_no_forged_one(visit):
    def log_in(password, source, forged):
        token = "a" * 32
        form = urlencode({"username": "admin", "password": password, "csrfmiddlewaretoken": token})
        headers = {
            "cookie": f"csrftoken={token}",
            "origin": f"https://{HOST}",
            "x_forwarded_for": forged,
        }
        return visit(
            "/admin/login/",
            form.encode(),
            source,
            content_type="application/x-www-form-urlencoded",
            **headers,
        )

    for n in range(5):
        log_in("wrong", "127.0.0.2", f"127.0.1.{n}")

    assert log_in(PASSWORD, "127.0.0.2", "127.0.1.9").status == 429
    welcome = log_in(PASSWORD, "127.0.0.3", "127.0.0.2")
    assert welcome.status == 302
    assert all("Secure" in cookie for cookie in welcome.headers.get_all("Set-Cookie"))


def test_only_the_last_forwarded_address_counts_even_from_a_trusted_network(site):
    site.env["WORDLE_TRUSTED_PROXY"] = "127.0.0.0/8,10.0.0.0/8"
    site.serve()

    def solve(forwarded):
        return site.ask("/solver", {}, {"X-Forwarded-For": forwarded}).status

    assert [solve(f"8.8.8.{n}, 10.0.0.1") for n in range(121)] == [400] * 120 + [429]
    assert solve("10.0.0.2") == 400
