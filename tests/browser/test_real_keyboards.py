"""The system's own layouts, typed by key code into Chromium on a virtual screen."""

import os
import re
import subprocess

import openpyxl
import polib
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.player import Player, press
from tests.own_lists import GERMAN
from tests.programs import need
from tests.sites import PASSWORD, ROOT, Site, wait_until

pytestmark = pytest.mark.other_browsers

# X's key codes, by what an American keyboard has in each place.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"}
CODES = {key: first + n for first, keys in ROWS.items() for n, key in enumerate(keys)}
CODES |= {"Enter": 36, "Backspace": 22, "Tab": 23, "Shift": 50, "AltGr": 108, "Ctrl": 37}
SCORED = re.compile(",")  # a row that has its colours names each letter's

BANKS = {
    "brazil": ("qwertyuiop asdfghjklç zxcvbnm áâãé", "", "avião sábio águas"),
    "france": ("azertyuiop qsdfghjklm wxcvbn", "é=e ê=e î=i", "rêver école"),
    "germany": ("qwertzuiopü asdfghjklöä yxcvbnmß", "", "größe zügel"),
    "poland": ("ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm", "", "żółty"),
    "sweden": ("qwertyuiopå asdfghjklöä zxcvbnm", "", "måste"),
    "ukraine": ("йцукенгшщзхї фівапролджєґ ячсмитьбю", "", "ґанок їжаки"),
    "arabia": ("ضصثقفغعهخحجد شسيبلاتنمكطذ ئءؤرىةوزظ", "", "سلامة"),
    "persia": ("ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ", "", "شیرین"),
    "serbia": ("љњертзуиопшђ асдфгхјклчћж џцвбнм", "", "школа"),
}


@pytest.fixture(scope="module")
def banks(prepared, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("keyboards"), copy_of=prepared) as site:
        for code, (keyboard, folding, words) in BANKS.items():
            site.add_bank(code, words.split(), "--keyboard", keyboard, "--folding", folding)
        site.add_bank("french", ["école"], "--dictionary", "fr", "--interface", "en")
        yield site.serve()


@pytest.fixture(scope="module")
def screen():
    command = [need("Xvfb"), "-displayfd", "1", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "LANG": "C.UTF-8"}
            # The first key makes X take its test keyboard's layout, which would undo ours.
            subprocess.run([need("xdotool"), "key", "Shift_L"], env=env, check=True)
            yield env
        finally:
            server.terminate()


@pytest.fixture
def sit_down(browser, banks, screen):
    """Gives a player at a bank, and their keyboard."""
    windows = []

    def xdotool(*args):
        subprocess.run([need("xdotool"), *args], env=screen, check=True)

    def strike(keys):
        for chord in keys.split():
            codes = [str(CODES[key]) for key in chord.split("+")]
            xdotool("keydown", *codes, "keyup", *reversed(codes))

    def at(bank, layout, path=""):
        subprocess.run([need("setxkbmap"), layout], env=screen, check=True)
        options = {"executable_path": need("chromium"), "headless": False, "args": QUIET}
        windows.append(browser.browser_type.launch(**options, env=screen))
        player = Player(windows[-1].new_page(), banks, bank).visit(path)
        xdotool("search", "--sync", "--onlyvisible", "--name", "Fivefold", "windowfocus", "--sync")
        player.page.click("#rules .primary")
        return player, strike

    yield at
    for window in windows:
        window.close()


@pytest.mark.parametrize(
    ("bank", "layout", "keys", "typed"),
    [
        ("brazil", "br", "a v i ' a o", "avião"),
        ("brazil", "br", "s [ a b i o", "sábio"),
        ("brazil", "br", "[ Shift+a g u a s", "águas"),
        ("france", "fr", "r [ e v e r", "rever"),
        ("france", "fr", "2 m q ; z", "eamw"),
        ("germany", "de", "g r ; - e", "größe"),
        ("germany", "de", "y Shift+[ z Backspace g", "züg"),
        ("germany", "us", "y ; [ z", "yz"),
        ("sweden", "se", "m = a [ s", "mås"),
        ("ukraine", "ua", "\\ f y j r", "ґанок"),
        ("poland", "pl", "AltGr+z AltGr+o AltGr+Shift+l t y", "żółty"),
        ("ukraine", "us", "] ; f \\ b", "їжаґи"),
        ("arabia", "ara", "s b l m", "سلامة"),
        ("serbia", "us", "[ k o l a", "школа"),
        ("persia", "ir", "a d v d k", "شیرین"),
        ("french", "ru", "q w a ; z", "azqmw"),
        ("ru", "us", "` [ ; , q", "ехжбй"),
        ("ru", "fr", "q m [ a z", "йьхфя"),
        ("en", "ru", "q [ w Ctrl+a e", "qwe"),
        ("en", "fr", "q m ; w", "amz"),
    ],
)
def test_the_board_shows_what_was_typed(sit_down, bank, layout, keys, typed):
    player, strike = sit_down(bank, layout)

    strike(keys)

    expect(player.page.locator("#board")).to_have_text(typed, ignore_case=True)


@pytest.mark.parametrize(("bank", "layout"), [("sweden", "ru"), ("persia", "us"), ("france", "ru")])
def test_with_a_layout_that_we_do_not_know_the_player_is_told_to_switch(sit_down, bank, layout):
    player, strike = sit_down(bank, layout)

    strike("[ k o l a")

    player.sees("#toast", "Switch your keyboard")
    assert player.letters() == ""


def test_a_game_is_won_and_tab_reaches_the_keys(sit_down):
    player, strike = sit_down("serbia", "rs")

    strike("[ Tab Enter")
    expect(player.page.locator("#board")).to_have_text("шљ")
    strike("Backspace k o l a Enter")

    player.sees("#verdict", "Congratulations!")


def test_forty_german_words_go_from_a_spreadsheet_to_a_review(
    new_player, banks, sit_down, tmp_path
):
    book = openpyxl.Workbook()
    for row in ["Wort", "Hinweis"], *([word, f"Nummer {n}"] for n, word in enumerate(GERMAN)):
        book.active.append(row)
    book.save(tmp_path / "klasse.xlsx")
    desk = new_player(site=banks, viewport={"width": 320, "height": 568}).page
    desk.goto(f"{banks.url}/admin/new-bank/")
    desk.fill("#id_username", "admin")
    desk.fill("#id_password", PASSWORD)
    press(desk, "Log in")
    desk.get_by_label("Language").select_option("Deutsch")
    desk.get_by_label("Name").fill("Klasse 5b")
    desk.get_by_label("Code").fill("klasse")
    desk.get_by_label("Answers:").set_input_files(tmp_path / "klasse.xlsx")
    press(desk, "Preview")
    desk.get_by_label("Misses before the hint").select_option("2")
    press(desk, "Make the word bank")
    desk.goto(f"{banks.url}/admin/curation/target/?language__exact=klasse&q=größe")
    desk.get_by_role("link", name="größe").click()
    link = desk.locator("#link").inner_text()
    wait_until(lambda: banks.ask("/klasse/").status == 200)

    player, strike = sit_down("klasse", "de", link.removeprefix(f"{banks.url}/klasse/"))
    page, read = player.page, []
    page.set_viewport_size({"width": 320, "height": 568})
    for row, keys in enumerate(["h e u t e", "q u ' l t"], 1):  # neither is in her list
        strike(f"{keys} Enter")
        expect(page.locator("#board .row").nth(row - 1)).to_have_attribute("aria-label", SCORED)
    player.sees("#hint", "Nummer")
    read.append(page.locator("body").aria_snapshot())
    strike("g r ; - e Enter")
    page.click("#open-review")

    expect(page.locator(".review > li")).to_have_count(3)
    read += page.locator("body").aria_snapshot(), page.text_content("body")
    assert len(GERMAN) == 40 and not english_in(" ".join(read))


def english_in(text):
    """The source's sentences, or pieces of them, where German has others."""
    files = (ROOT / "fixtures/de/LC_MESSAGES").glob("*.po")
    entries = [
        entry for file in files for entry in polib.pofile(file) if entry.msgstr != entry.msgid
    ]
    pieces = {piece.strip() for e in entries for piece in re.split(r"{\w+}|%\(\w+\)s", e.msgid)}
    return [piece for piece in pieces if len(piece) > 7 and piece in text]
