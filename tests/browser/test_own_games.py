"""Banks of one's own, from the admin to the review, on the smallest phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import press, record
from tests.own_lists import WORDS
from tests.processes.helpers import query
from tests.sites import wait_until

SMALL = {"viewport": {"width": 320, "height": 568}}
# The first word of each, as it is played and as its tiles look from the left.
TRAPS = {
    "birds": ("robin", "ROBIN"),
    "tr": ("ışıma", "IŞIMA"),
    "he": ("שולחנ", "ןחלוש"),
    "ka": ("წიგნი", "წიგნი"),
    "de": ("größe", "GRÖẞE"),
}


def await_bank(site, code):
    wait_until(lambda: site.ask(f"/{code}/api/daily").status == 200)


def seen(tiles):
    look = "all => all.sort((a, b) => a.offsetLeft - b.offsetLeft).map(t => t.innerText).join('')"
    return tiles.evaluate_all(look)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("code", TRAPS)
def test_from_a_list_to_the_review(at_desk, new_player, site, tmp_path, code):
    desk = at_desk("/admin/new-bank/", **SMALL)
    (tmp_path / "list.txt").write_text("\n".join(WORDS[code]), encoding="utf-8")
    desk.get_by_label("Name").fill("The words of our whole class")
    desk.get_by_label("Code").fill(code)
    desk.get_by_label("Answers:").set_input_files(tmp_path / "list.txt")
    desk.get_by_label("Language").select_option("English" if code == "birds" else "another")
    if code != "birds":
        desk.get_by_label("Only the answers").check()
    press(desk, "Preview")
    assert fits(desk)
    press(desk, "Make the word bank")
    expect(desk.locator("#link")).to_have_text(f"{site.url}/{code}/")
    wait_until(lambda: query(site, "SELECT ranked FROM game_bank WHERE language = ?", code)[0][0])

    first, tiles = TRAPS[code]
    others = "SELECT text FROM game_word WHERE language = ? AND text != ? ORDER BY text"
    answer = query(site, others, code, first)[0][0]
    player = new_player(code, site, permissions=["clipboard-read", "clipboard-write"], **SMALL)
    page = player.begin_on(answer).page
    player.set("hard")
    player.guess(first)
    page.reload()
    expect(page.locator("[data-tile]").first).not_to_be_empty()
    assert seen(page.locator("#board .row").first.locator("[data-tile]")) == tiles
    for part in "[data-key=Enter]", "[data-key=Backspace]", "[data-opens=settings]":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    player.finish(answer)
    page.click("#open-sharing")
    page.click("#copy")
    player.sees("#toast", "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "The words of our whole class" in shared and "2/6*" in shared and f"/{code}/?" in shared
    assert "people" not in page.inner_text("#results")
    page.click("#open-review")

    expect(page.locator(".review > li")).to_have_count(2)
    assert seen(page.locator(".review .row").first.locator(".tile")) == tiles and fits(page)
    expect(page.locator("#banner")).to_be_empty()
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize(
    ("code", "text", "typed"), [("tr", "Iiİ1ğ", "ıiiğ"), ("he", "שןל", "שנל"), ("el", "ήςλ", "ησλ")]
)
def test_typed_text_is_folded_as_the_bank_folds_it(new_player, site, code, text, typed):
    site.add_bank(code, WORDS[code])
    player = new_player(code, site.serve()).begin()

    player.page.keyboard.type(text)

    wait_until(lambda: player.saved()["playing"][0]["typed"] == typed, 10)


def test_the_rules_offer_a_ready_made_game_in_the_browsers_language(new_player, site):
    for code in "tr", "he", "de", "fr":
        site.add_bank(code, WORDS[code])
    site.serve()

    def offers(locale, code="en"):
        page = new_player(code, site, locale=locale, **SMALL).visit().page
        expect(page.locator("#rules")).to_be_visible()
        assert fits(page)
        return page.locator("#switch a:visible")

    expect(offers("en-GB")).to_have_count(0)
    expect(offers("en-US", "tr")).to_have_count(0)
    expect(offers("tr-TR")).to_have_count(0)  # that bank is somebody's own
    link = offers("ru-RU")
    link.click()
    expect(link.page.locator("#rules-title")).to_have_text("Как играть")


def test_a_new_bank_gets_the_players_settings_and_one_made_again_a_new_game(
    at_desk, new_player, site
):
    player, desk = new_player("en", site), at_desk()
    player.begin().set("colorBlind")
    player = type(player)(player.page, site, "birds")

    for _ in range(2):
        site.add_bank("birds", ["crane"], "--like", "en")
        await_bank(site, "birds")
        player.visit()
        expect(player.page.locator("html")).to_have_attribute("data-palette", "marked")
        expect(player.page.locator("#caption")).to_contain_text("#0")
        player.close()
        expect(player.page.locator("#game")).to_be_visible()
        player.finish("crane")
        desk.goto(f"{site.url}/admin/game/bank/birds/change/")
        desk.get_by_role("link", name="Delete").click()
        press(desk, "Yes, I’m sure")
        wait_until(lambda: site.ask("/birds/").status == 404)

    assert player.saved()["prefs"]["colorBlind"]


def test_a_game_outlasts_its_banks_time_off_the_site(at_desk, new_player, site):
    desk, player = at_desk("/admin/game/bank/ru/change/"), new_player("ru", site).begin()
    player.guess("слово")

    desk.get_by_label("Off the site").check()
    press(desk, "Save")
    wait_until(lambda: site.ask("/ru/").status == 404)
    player.tap(*"книга", "Enter")

    expect(player.page.locator("#toast")).not_to_be_empty()
    assert player.saved()["playing"][0]["guesses"] == ["слово"]


def test_a_backup_with_a_bank_that_the_site_lacks_imports_the_rest(new_player, tmp_path):
    state = {"version": 1, "finished": [record("2026-02-01", "daily", 3)]}
    languages = {"en": state, "latin": state, "unplayed": {"version": 1}}
    file = tmp_path / "games.json"
    file.write_text(json.dumps({"format": "fivefold-backup", "version": 1, "languages": languages}))
    player = new_player().begin()

    player.open("settings")
    player.page.set_input_files("#backup-file", file)

    expect(player.page.locator("#backup-note")).to_have_text(
        "Imported 1 new game. Left out, since this site has no such game: latin."
    )
