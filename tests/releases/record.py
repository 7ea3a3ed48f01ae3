"""`python -m tests.releases.record COMMIT` runs that commit's code, and keeps what it stores."""

import json
import re
import signal
import subprocess
import sys
import tempfile
import zipfile
from datetime import date, timedelta
from pathlib import Path

import requests

from tests.banks import write_small_bank
from tests.processes.helpers import log_in, query, submit
from tests.sites import ROOT, Site, kill


def curate(site, session):
    def admin(path, **fields):
        assert re.search(
            r'class="success"', submit(session, f"{site.url}/admin/{path}", **fields).text
        )

    ((crane,),) = query(site, "SELECT id FROM game_word WHERE text = 'crane'")
    admin(f"curation/target/{crane}/change/", status="target", hint="heron", rank=7, reviewed="on")
    admin("curation/target/add/", language="ru", spelling="щётка", status="target", hint="метла")
    admin("radar/radarword/add/", language="en", spelling="zzzz", status="active")
    admin("curation/scheduledday/", date=date.today() + timedelta(days=3600), word="crane")
    site.import_words("word,status\nqwert,guess\n")
    ((change,),) = query(site, "SELECT MAX(id) FROM curation_change")
    admin(f"curation/change/{change}/change/")  # undoes it
    site.import_words("word,status,hint\nzzyzx,guess,desert road\ntares,rejected,\n")


def record(commit, code, out):
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=code, check=True)
    words = write_small_bank(code / "fixtures", code / "fixtures", every=100)
    with Site(code) as site, requests.Session() as session:
        session.trust_env = False
        site.program = [sys.executable, "manage.py"]
        site.add_admin()
        log_in(session, site.serve())
        curate(site, session)
        board = site.ask("/api/radar/daily").json["boardId"]
        play = {"boardId": board, "moves": [{"giveUp": True}]}
        (out / "radar.json").write_text(json.dumps([play, site.ask("/api/radar/play", play).json]))
        (out / "schema.json").write_bytes(site.ask("/api/schema").body)
        site.run("prepare")
        site.run("backup", out / "backup.zip")
        kill(site.server, signal.SIGTERM)
        surface = [sys.executable, Path(__file__).with_name("surface.py")]
        (out / "names.json").write_bytes(subprocess.check_output(surface, cwd=code, env=site.env))
        with zipfile.ZipFile(out / "folder.zip", "w", zipfile.ZIP_DEFLATED) as folder:
            for file in *site.data.glob("*"), *words.glob("*.csv"), *words.glob("*.txt"):
                if file.is_file():
                    folder.write(file, file.relative_to(code))


if __name__ == "__main__":
    destination = Path(__file__).parent / sys.argv[1]
    destination.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        record(sys.argv[1], Path(scratch), destination)
