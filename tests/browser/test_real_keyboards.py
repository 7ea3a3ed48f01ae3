"""The system's own layouts, typed by key code into Chromium on a virtual screen."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.player import Player
from tests.programs import need
from tests.sites import Site

pytestmark = pytest.mark.other_browsers

# X's key codes, by what an American keyboard has in each place.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"}
CODES = {key: first + n for first, keys in ROWS.items() for n, key in enumerate(keys)}
CODES |= {"Enter": 36, "Backspace": 22, "Tab": 23, "Shift": 50, "AltGr": 108, "Ctrl": 37}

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

    def press(keys):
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
        return player, press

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
        ("persia", "ir", "a d v d k", "شیرین"),
        ("ru", "us", "` [ ; , q", "ехжбй"),
        ("ru", "fr", "q m [ a z", "йьхфя"),
        ("en", "ru", "q [ w Ctrl+a e", "qwe"),
        ("en", "fr", "q m ; w", "amz"),
    ],
)
def test_the_board_shows_what_was_typed(sit_down, bank, layout, keys, typed):
    player, press = sit_down(bank, layout)

    press(keys)

    expect(player.page.locator("#board")).to_have_text(typed, ignore_case=True)


@pytest.mark.parametrize(("bank", "layout"), [("serbia", "us"), ("persia", "us"), ("france", "ru")])
def test_with_a_layout_that_we_do_not_know_the_player_is_told_to_switch(sit_down, bank, layout):
    player, press = sit_down(bank, layout)

    press("[ k o l a")

    player.sees("#toast", "Switch your keyboard")
    assert player.letters() == ""


def test_a_game_is_won_and_tab_reaches_the_keys(sit_down):
    player, press = sit_down("serbia", "rs")

    press("[ Tab Enter")
    expect(player.page.locator("#board")).to_have_text("шљ")
    press("Backspace k o l a Enter")

    player.sees("#verdict", "Congratulations!")
