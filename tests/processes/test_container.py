"""The compose file, as Compose reads it, and the image, as buildah builds and runs it."""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess

import psutil
import pytest

from tests.programs import need
from tests.sites import ROOT, Site, wait_until


def project(folder, settings):
    shutil.copy(ROOT / "compose.yaml", folder)
    if settings:
        (folder / ".env").write_text("\n".join(settings))
    command = need("docker-compose"), "config", "--format", "json"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def services(folder, settings):
    return project(folder, settings)["services"]


def test_with_no_settings_it_is_one_service_with_one_volume(tmp_path):
    (site,) = services(tmp_path, []).values()

    given = [name for name, value in site["environment"].items() if value]
    assert given == ["WORDLE_COMMAND", "WORDLE_IN_COMPOSE"]
    assert site["read_only"]
    assert [volume["target"] for volume in site["volumes"]] == ["/data"]
    assert [port["host_ip"] for port in site["ports"]] == ["127.0.0.1"]


@pytest.mark.parametrize("https", [[], ["FIVEFOLD_HOST=words.example.org"]], ids=["plain", "https"])
@pytest.mark.parametrize("address", ["127.0.0.1:8000", "127.0.0.1:9000", "0.0.0.0:8000"])
def test_one_setting_says_where_the_port_is_published(tmp_path, https, address):
    (port,) = services(tmp_path, [*https, f"FIVEFOLD_PORT={address}"])["site"]["ports"]

    assert f"{port['host_ip']}:{port['published']}" == address


def test_the_released_volumes_keep_their_names(tmp_path):
    volumes = project(tmp_path, ["COMPOSE_PROFILES=https,workers"])["volumes"].values()

    names = {volume["name"] for volume in volumes}
    assert names == {"fivefold_data", "fivefold_certificates", "fivefold_postgres"}


def test_caddy_takes_http3_and_sees_ipv6_visitors(tmp_path):
    config = project(tmp_path, ["COMPOSE_PROFILES=https"])
    caddy = config["services"]["caddy"]

    assert (443, "udp") in [(port["target"], port["protocol"]) for port in caddy["ports"]]
    assert "public" in caddy["networks"] and config["networks"]["public"]["enable_ipv6"]
    assert list(project(tmp_path, ["WORDLE_BACKUPS=3"])["networks"]) == ["default"]


def test_each_profile_takes_one_variable(tmp_path):
    profiles = "COMPOSE_PROFILES=https,workers"
    own = "FIVEFOLD_HOST=words.example.org", "POSTGRES_PASSWORD=f00d", "WORDLE_BACKUPS=3"

    found = services(tmp_path, [profiles, *own])

    assert found.keys() == {"site", "caddy", "worker", "redis", "postgres"}
    settings = found["site"]["environment"]
    assert settings == found["worker"]["environment"] and settings["WORDLE_BACKUPS"] == "3"
    assert settings["WORDLE_SITE_URL"] == "https://words.example.org"
    assert "172.16.0.0/12" in settings["WORDLE_TRUSTED_PROXY"].split(",")
    assert settings["DATABASE_URL"] == "postgres://fivefold:f00d@postgres/fivefold"
    assert settings["REDIS_URL"] and found["site"]["ports"][0]["host_ip"] == "127.0.0.1"


@pytest.fixture
def buildah(tmp_path):
    """With a store of its own, and in a chroot, which needs no container engine."""
    store = "--root", tmp_path / "store", "--runroot", tmp_path / "run", "--storage-driver", "vfs"
    yield ["env", "BUILDAH_ISOLATION=chroot", "BUILDAH_FORMAT=docker", need("buildah"), *store]
    shutil.rmtree(tmp_path / "store", ignore_errors=True)


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def debian_base(buildah, folder):
    """For a machine that reaches no registry. Its pip trusts the certificates that ours does."""
    output(need("debootstrap"), "--variant=minbase", "--include=python3-venv", "bookworm", folder)
    shutil.rmtree(folder / "var/cache/apt")
    shutil.copy(ssl.get_default_verify_paths().cafile, folder / "etc/ssl/certs/ca-certificates.crt")
    container = output(*buildah, "from", "scratch")
    output(*buildah, "add", container, folder, "/")
    output(*buildah, "config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin", container)
    output(*buildah, "commit", "--quiet", "--rm", container, "base")
    return "localhost/base"


@pytest.mark.image
def test_the_image_plays_stops_cleanly_and_keeps_its_data(buildah, tmp_path):
    base = os.environ.get("BASE") or debian_base(buildah, tmp_path / "debian")
    output(*buildah, "bud", "--build-arg", f"BASE={base}", "--tag", "fivefold", ROOT)
    image = json.loads(output(*buildah, "inspect", "--type", "image", "fivefold"))["Docker"][
        "config"
    ]
    with Site(tmp_path / "site") as site:
        container = output(*buildah, "from", "fivefold")
        inside = [*buildah, "run", container, "--"]  # which gives it a volume for /data
        site.program = [*map(str, inside), *image["Entrypoint"]]

        elsewhere = "env", "WORDLE_DATA_DIR=/opt", "wordle-site", "prepare"
        refused = subprocess.run([*inside, *elsewhere], capture_output=True, text=True).stderr
        assert "chown -R 1000:1000" in refused.splitlines()[0]

        def start():
            site.server = site.start(*image["Cmd"], "--port", site.port)
            return site.await_server().ask("/api/daily").json["wordId"]

        def stop():
            children = psutil.Process(site.server.pid).children(recursive=True)
            (server,) = (child for child in children if child.name() == "wordle-site")
            assert server.uids().real == 1000
            server.send_signal(signal.SIGTERM)
            assert site.server.wait(30) == 0

        word_id = start()
        reply = site.ask("/api/guess", {"wordId": word_id, "guess": "tares", "tryNo": 6}).json
        probe = [part.replace("8000", str(site.port)) for part in image["Healthcheck"]["Test"][1:]]
        assert subprocess.run([*inside, *probe]).returncode == 0
        link = wait_until(lambda: re.search(r"/admin/first/\S+", site.log.read_text()))[0]
        stop()
        assert subprocess.run([*inside, *probe], capture_output=True).returncode == 1

        assert start() == word_id and site.answer(word_id) == reply["word"]
        assert site.ask(link).status == 200
        backup = subprocess.check_output([*site.program, "backup", "-"])
        stop()
        subprocess.run([*site.program, "restore", "-"], input=backup, check=True)
        assert start() == word_id
        stop()
        assert (
            output(*inside, "id") == "uid=1000(fivefold) gid=1000(fivefold) groups=1000(fivefold)"
        )
        assert "Traceback" not in site.log.read_text()
        # Nothing outside the volume was written, so the root can be read-only.
        search = "find", "/", "-xdev", "-user", "1000", "-not", "-path", "/data*"
        assert not output(*buildah, "run", "--user", "0", container, "--", *search)
