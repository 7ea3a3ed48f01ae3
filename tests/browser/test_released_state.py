"""What a release left in a player's browser, and in their backup file, opens whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.backups import export, import_file
from tests.browser.player import Player
from tests.releases import folders
from tests.sites import ROOT, Site

RELEASES = sorted(path.parent for path in ROOT.glob("tests/releases/*/browser.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def upgraded(release, tmp_path, prepared):
    """That release's site, served by today's code."""
    words = folders.unpack(release, tmp_path)
    with Site(tmp_path, **prepared.settings | {"TEST_WORDS": str(words)}) as site:
        yield site.serve()


def test_stored_games_keep_their_marks_and_can_be_finished(release, upgraded, new_player):
    stored = json.loads((release / "browser.json").read_text())
    page = new_player(site=upgraded).visit("about").page
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)

    for code in "de", "birds", "any", "en":
        player = Player(page, upgraded, code).visit("?practice")
        then = json.loads(stored[player.key])
        (finished,), (begun,) = then["finished"], then["playing"]
        expect(page.locator("#board")).to_have_text(begun["guesses"][0], ignore_case=True)
        player.open("statistics")
        player.sees(".chart-key .skill", str(finished[-1][0]))
        player.close()

        player.finish(upgraded.ask(f"/{code}/api/give-up", begun).json["word"])

        assert player.saved()["finished"][0] == finished
        assert len(player.saved()["finished"]) == 2


def test_a_backup_file_imports_whole(release, upgraded, new_player, tmp_path):
    backup = (release / "games.json").read_bytes()
    player = new_player(site=upgraded).visit("solver")

    import_file(player, backup, "Imported")

    imported = json.loads(export(player, tmp_path))["languages"]
    for code, then in json.loads(backup)["languages"].items():
        assert imported[code]["finished"] == then["finished"]
        assert imported[code]["playing"] == then["playing"]
