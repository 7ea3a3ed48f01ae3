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
from playwright.sync_api import sync_playwright

from tests.banks import write_small_bank
from tests.browser.backups import export
from tests.browser.player import Player
from tests.own_lists import GERMAN, WORDS
from tests.processes.helpers import log_in, query, submit
from tests.programs import need
from tests.sites import ROOT, Site, kill, wait_until

COUNTS = "daycount", "wordcount", "refusedword"


def curate(site, session):
    def admin(path, **fields):
        assert re.search(
            r'class="success"', submit(session, f"{site.url}/admin/{path}", **fields).text
        )

    def pin(days, word, language="en", **fields):
        day = date.today() + timedelta(days)  # so far ahead that the tests find it still to come
        path, fields = f"curation/scheduledday/?language={language}", fields | {"date": day}
        asked = submit(session, f"{site.url}/admin/{path}", word=word, **fields).text
        if "Pin it anyway" in asked:
            admin(path, word=word, shown=re.search(r'"shown" value="(\w+)"', asked)[1], **fields)

    def id_of(text):
        return query(site, "SELECT id FROM game_word WHERE text = ?", text)[0][0]

    def undo_last():
        ((change,),) = query(site, "SELECT MAX(id) FROM curation_change")
        admin(f"curation/change/{change}/change/")

    site.add_bank("tr", WORDS["tr"], "--time-zone", "Europe/Istanbul")
    site.add_bank("birds", ["robin", "heron", "eagle"], "--like", "en")
    site.add_bank("de", GERMAN, "--dictionary", "de")
    site.add_bank("any", ["fight", "light", "might", "night", "sight"], "--accept-any")
    crane = f"curation/target/{id_of('crane')}/change/"
    admin(crane, status="target", hint="heron", rank=7, reviewed="on")
    admin("curation/target/add/", language="ru", spelling="щётка", status="target", hint="метла")
    admin("radar/radarword/add/", language="en", spelling="zzzz", status="active")
    pin(3600, "crane")
    pin(3601, "first")
    pin(3601, "crane")
    pin(3602, "Maria", hint="our friend", note="Happy birthday!")
    pin(3603, "tares", "birds", note="For the weeds")
    pin(3604, "qwert")
    pin(3605, "Jürgi", "de", hint="unser Freund")
    site.import_words("word,status,hint\nqwert,target,top row\n")  # a guest becomes a target
    site.import_words("word,status\nyuiop,guess\n")
    undo_last()
    site.import_words("word,status,hint\nzzyzx,guess,desert road\ntares,rejected,\n")

    admin("game/site/1/change/", front="en", name="Our words", counting="on")
    wait_until(lambda: b'id="counting"' in site.ask("/about").body)
    for guess in "xxxxx", "crane":
        site.ask("/api/guess", {"wordId": id_of("crane"), "guess": guess, "tryNo": 1})
    wait_until(lambda: all(query(site, f"SELECT 1 FROM game_{table}") for table in COUNTS))


def play(site, out):
    """Keeps what a browser stores after a reviewed game and a begun one, in each of four banks."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium"))
        page = browser.new_page(reduced_motion="reduce")
        for code, miss in {"de": "haben", "birds": "first", "any": "crane", "en": "zzyzx"}.items():
            player = Player(page, site, code).visit()
            page.click("#rules .dialog-foot button")
            player.finish(miss, answer_of(player))
            page.click("#open-review")
            page.wait_for_selector(".review li")
            player.close()
            player.play_again()
            player.guess(miss)
        (out / "games.json").write_bytes(export(player, site.folder))
        (out / "browser.json").write_text(page.evaluate("JSON.stringify(localStorage)"))


def answer_of(player):
    player.page.wait_for_selector("#caption:not(:empty)")
    return player.site.ask(
        f"{player.root}api/give-up", {"wordId": player.saved()["playing"][-1]["wordId"]}
    ).json["word"]


def record(commit, code, out):
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=code, check=True)
    words = write_small_bank(code / "fixtures", code / "fixtures", every=40)
    with Site(code) as site, requests.Session() as session:
        session.trust_env = False
        site.program = [sys.executable, "manage.py"]
        site.add_admin()
        log_in(session, site.serve())
        curate(site, session)
        board = site.ask("/api/radar/daily").json["boardId"]
        game = {"boardId": board, "moves": [{"giveUp": True}]}
        (out / "radar.json").write_text(json.dumps([game, site.ask("/api/radar/play", game).json]))
        play(site, out)
        (out / "schema.json").write_bytes(site.ask("/api/schema").body)
        site.run("prepare")
        site.run("backup", out / "backup.zip")
        kill(site.server, signal.SIGTERM)
        script = [sys.executable, Path(__file__).with_name("flags.py")]
        (out / "flags.json").write_bytes(subprocess.check_output(script, cwd=code, env=site.env))
        with zipfile.ZipFile(out / "folder.zip", "w", zipfile.ZIP_DEFLATED) as folder:
            for file in (
                *site.data.glob("*"),
                *words.glob("*/words.csv"),
                *words.glob("*/radar.txt"),
            ):
                if file.is_file():
                    folder.write(file, file.relative_to(code))


if __name__ == "__main__":
    destination = Path(__file__).parent / sys.argv[1]
    destination.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        record(sys.argv[1], Path(scratch), destination)
