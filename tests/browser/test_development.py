"""A newcomer's first hour, in a copy of the source."""

import os
import shutil
import sys
import time

from playwright.sync_api import expect

from tests.sites import ROOT, wait_until

SOURCE = "wordle_site", "curation", "solver", "radar", "game", "templates", "fixtures"


def test_runserver_shows_an_edit_on_refresh_and_a_styled_debug_page(new_player, site):
    clone = site.folder / "clone"
    for folder in SOURCE:
        shutil.copytree(ROOT / folder, clone / folder)
    for file in clone.rglob("*.[jc]s*"):  # a browser keeps an old file longest
        os.utime(file, (time.time() - 10**7,) * 2)
    site.program = [sys.executable, shutil.copy(ROOT / "manage.py", clone)]
    site.server = site.start("runserver", site.port)
    page = new_player(site=site.await_server(), service_workers="allow").begin().page
    page.wait_for_function("caches.match('/static/game/js/dom.js', {ignoreVary: true})")
    page.reload()

    for name, addition in {
        "templates/header.html": "<p id='edited'>Hello</p>",
        "game/static/game/js/dom.js": "document.title = 'Edited';",
        "game/static/game/css/site.css": "#edited { width: 77px; }",
    }.items():
        with (clone / name).open("a") as file:
            file.write(addition)
    wait_until(lambda: os.utime(clone / "templates/header.html") or b"Hello" in site.ask("/").body)
    page.reload()

    expect(page).to_have_title("Edited")
    expect(page.locator("#edited")).to_have_css("width", "77px")
    page.goto(f"{site.url}/nothing")
    expect(page.locator("#summary")).to_have_css("background-color", "rgb(255, 255, 204)")
