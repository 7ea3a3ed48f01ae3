"""deploy/nginx.conf and deploy/Caddyfile in the real programs, on other ports and paths."""

import http.client
import ssl
import subprocess
import sys
from urllib.parse import urlencode

import pytest

from tests.processes.helpers import query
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


def test_the_lockout_sees_the_real_client_and_no_forged_one(site, visit):
    def log_in(password, source, forged, way="https"):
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
            way,
            content_type="application/x-www-form-urlencoded",
            **headers,
        )

    for n in range(5):
        log_in("wrong", "127.0.0.2", f"127.0.1.{n}")

    assert log_in(PASSWORD, "127.0.0.2", "127.0.1.9").status == 429
    assert "WORDLE_TRUSTED_PROXY" not in site.log.read_text()
    assert log_in(PASSWORD, "127.0.0.2", "127.0.1.200", way="direct").status == 429
    welcome = log_in(PASSWORD, "127.0.0.3", "127.0.0.2")
    assert welcome.status == 302
    assert all("Secure" in cookie for cookie in welcome.headers.get_all("Set-Cookie"))


@pytest.mark.parametrize("server", ["serve", "gunicorn"])
def test_any_server_believes_a_trusted_proxy_and_reports_another_once(site, server):
    site.env["WORDLE_TRUSTED_PROXY"] = "127.0.0.1"
    if server == "serve":
        site.serve()
    else:
        command = "-m", "gunicorn", "wordle_site.wsgi", "--bind", f"127.0.0.1:{site.port}"
        site.server = site.spawn(sys.executable, *command, cwd=ROOT)
        site.await_server()

    def fail_to_log_in(peer, forwarded):
        token = "a" * 32
        form = urlencode({"username": "admin", "password": "wrong", "csrfmiddlewaretoken": token})
        headers = {"Cookie": f"csrftoken={token}", "X-Forwarded-For": forwarded}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        connection = http.client.HTTPConnection("127.0.0.1", site.port, source_address=(peer, 0))
        ask(connection, "/admin/login/", form.encode(), headers)

    fail_to_log_in("127.0.0.1", "203.0.113.1")
    fail_to_log_in("127.0.0.2", "203.0.113.2")
    fail_to_log_in("127.0.0.2", "203.0.113.3")

    seen = query(site, "SELECT ip_address FROM axes_accessattempt ORDER BY 1")
    assert seen == [("127.0.0.2",), ("203.0.113.1",)]
    assert site.log.read_text().count("set WORDLE_TRUSTED_PROXY=127.0.0.2") == 1


def test_another_server_knows_that_an_https_site_has_a_proxy(site):
    site.env["WORDLE_SITE_URL"] = f"https://{HOST}"
    command = "-m", "gunicorn", "wordle_site.wsgi", "--bind", f"127.0.0.1:{site.port}"
    site.server = site.spawn(sys.executable, *command, cwd=ROOT)
    site.await_server()

    connection = http.client.HTTPConnection("127.0.0.1", site.port)

    assert ask(connection, "/api/daily", None, {"Host": HOST}).status == 200
