"""The installed package, away from the checkout, started as the systemd units start it."""

import configparser
import re
import subprocess
import sys

import pytest

from tests.processes.helpers import log_in
from tests.programs import need
from tests.sites import ROOT, Site, kill, wait_until

pytestmark = pytest.mark.package


def unit_command(name, prefix, port):
    unit = configparser.ConfigParser()
    unit.read(ROOT / "deploy" / name)
    return (
        unit["Service"]["ExecStart"]
        .replace("8000", str(port))
        .replace("/opt/fivefold", str(prefix))
        .split()
    )


@pytest.mark.parametrize(("python", "source"), [("python3.11", "git"), ("python3.13", "wheel")])
def test_the_installed_command_serves_the_whole_site(tmp_path, redis, session, python, source):
    prefix = tmp_path / "venv"
    subprocess.run([need(python), "-m", "venv", prefix], check=True)
    pip = [prefix / "bin/pip", "--quiet", "--disable-pip-version-check"]
    package = f"git+file://{ROOT}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True
        )
        (package,) = tmp_path.glob("*.whl")
    subprocess.run(
        [*pip, "install", "--constraint", ROOT / "requirements.txt", package], check=True
    )

    with Site(tmp_path / "anywhere", HOME=str(tmp_path), XDG_DATA_HOME="", PYTHONPATH="") as site:
        del site.env["WORDLE_DATA_DIR"]
        site.program = [str(prefix / "bin/wordle-site")]
        site.add_admin()
        site.server = site.spawn(*unit_command("fivefold.service", prefix, site.port))
        site.await_server()

        assert (tmp_path / ".local/share/fivefold/fivefold.sqlite3").exists()
        for path in "/ru/", "/ru/solver", "/ru/archive", "/ru/radar":
            page = site.ask(path).body.decode()
            assert "Настройки" in page
            assert {site.ask(file).status for file in re.findall(r'"(/static/[^"]+)"', page)} == {
                200
            }
        assert site.ask("/ru/api/radar/daily").status == 200
        log_in(session, site)

        site.import_words("word,status\nzzyzx,target\n")
        wait_until(lambda: site.ask("/healthz").json["languages"]["en"]["ranking"] == "done")
        kill(site.server)
        site.env["REDIS_URL"] = redis.url
        site.spawn(
            *unit_command("fivefold-worker.service", prefix, site.port), "--loglevel", "INFO"
        )
        wait_until(lambda: " ready." in site.log.read_text())
        assert "zzyzx" in site.run("rank_words", "--language", "en").stdout
        assert "Traceback" not in site.log.read_text()
