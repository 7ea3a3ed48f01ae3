import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.player import record
from tests.browser.radar import cell, guess, layout_of


def violations(page):
    """Axe is loaded once a page, and its long list of passes stays in the browser."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")


def tour(player):
    """Puts every screen and dialog on show in turn, and yields its name."""
    page = player.page

    def dialogs(*names):
        for name in names:
            player.open(name)
            yield name
            player.close()

    player.guess(*player.misses[:5])
    player.tap(player.misses[5][0], "Enter")
    yield "game"
    player.tap("Backspace")
    player.win()
    page.click("#analysis summary")
    yield "results"
    yield from dialogs("rules", "menu", "settings")
    player.open("settings")
    yield from dialogs("reset")
    player.close()
    player.open("statistics")
    page.click(".past-game summary >> nth=0")
    yield "statistics"
    page.click(".past-game .button >> nth=0")
    page.wait_for_selector(".review")
    yield "review"
    player.visit("archive").page.wait_for_selector("#calendar a")
    yield "archive"
    player.visit("solver").page.click("#suggestion")
    page.click("#rows .tile >> nth=1")
    page.wait_for_selector("#advice:not([aria-busy])")
    yield "solver"
    player.visit("radar").page.wait_for_selector(".pulse")
    yield "radar rules"
    player.close()
    first, second, *_ = layout_of(player)
    cell(player, *first["cells"][0]).click()
    guess(player, first["word"])
    cell(player, *second["cells"][0]).click()
    page.wait_for_selector("#grid .letter")
    yield "radar"
    yield from dialogs("practice", "surrender")
    player.open("surrender")
    page.click("#show-words")
    page.wait_for_selector("#ending")
    yield "radar ending"
    yield from dialogs("best")
    player.visit("nothing")
    yield "not found"


@pytest.mark.parametrize(
    ("language", "theme", "marked", "width"),
    [
        ("en", "light", False, 1280),
        ("ru", "dark", False, 320),
        ("ru", "light", True, 640),
        ("en", "dark", True, 375),
    ],
)
def test_every_screen_passes_axe_fits_and_is_in_its_language(
    new_player, language, theme, marked, width
):
    player = new_player(language, viewport={"width": width, "height": 360 if width == 640 else 667})
    prefs = {"theme": theme, "colorBlind": marked, "hints": True, "hard": False}
    games = [record("2026-01-02", "daily", 7), record("2026-01-03", "daily", 2)]
    for game in games if language == "ru" else ():
        game[4], game[6] = game[4].replace("crane", "слово"), "слово"
    player.come_with({"prefs": prefs, "finished": games}).answer()

    for screen in tour(player):
        assert not violations(player.page), screen
        assert player.page.evaluate("document.documentElement.scrollWidth") <= width, screen
        if language == "ru":
            spoken = player.page.evaluate(
                "document.title + ' ' + document.body.innerText "
                "+ [...document.querySelectorAll('[aria-label]')]"
                ".map(node => ' ' + node.ariaLabel)"
            )
            assert set(re.findall("[A-Za-z]+", spoken)) <= {"Fivefold", "EN", "English"}, screen


def test_a_row_is_announced_once_and_the_keys_are_labelled(new_player):
    player = new_player().begin_on("abide")

    player.guess("speed")

    spoken = "S absent, P absent, E elsewhere, E absent, D elsewhere."
    expect(player.page.locator("#spoken")).to_have_text(spoken)
    expect(player.button("E elsewhere")).to_be_visible()
    expect(player.page.get_by_role("img", name="Row 2: empty")).to_be_visible()


def test_dialogs_take_and_return_the_focus_and_results_take_it(new_player):
    player = new_player().visit()
    keyboard = player.page.keyboard
    keyboard.press("Enter")

    for name in "menu", "rules", "statistics", "settings":
        opener = player.page.locator(f"[data-opens={name}]")
        opener.focus()
        keyboard.press("Enter")
        expect(player.page.locator(f"#{name} :focus")).to_have_count(1)
        keyboard.press("Escape")
        expect(opener).to_be_focused()
    keyboard.type(f"{player.answer()}\n")

    expect(player.page.locator("#verdict")).to_be_focused()
    for key in "Tab", "Tab", "Enter":  # past Share
        keyboard.press(key)
    player.sees("#caption", "Practice")
