"""Every language pack's pages, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from game.banks import packs
from tests.sites import Site

CUT_OFF = """() => [...document.querySelectorAll("body *")].filter(node => {
    if (!node.checkVisibility() || node.closest(".unseen, svg, .name")) return false;
    const {left, right} = node.getBoundingClientRect();
    const hasText = [...node.childNodes].some(child => child.data?.trim());
    const spills = hasText && node.clientWidth && node.scrollWidth > node.clientWidth + 1;
    return left < -0.5 || right > innerWidth + 0.5 || spills;
}).map(node => node.textContent.slice(0, 40))"""


def words_of(code):
    """Six misses, and then twenty answers."""
    return sorted(packs.dictionary(code))[100::150][:26]


@pytest.fixture(scope="module")
def classes(prepared, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("packs"), prepared, WORDLE_THROTTLE="off") as site:
        for code in packs.known():
            site.add_bank(code, words_of(code)[6:], "--dictionary", code)
        yield site.serve()


def tour(player):
    page, words = player.page, words_of(player.language)
    player.visit()
    yield "rules"
    page.click("#rules .primary")
    player.set("hard")
    player.guess(words[0])
    for key in page.locator("[data-key]").all()[-12:]:
        expect(key).to_be_in_viewport(ratio=1)
    yield "game"
    page.click("#give-up")
    yield "giving up"
    page.click("#show-word")
    page.wait_for_selector("#results")
    yield "loss"
    player.play_again()
    player.set("hard", on=False)
    word_id = player.saved()["playing"][-1]["wordId"]
    end = {"wordId": word_id, "guess": words[0], "tryNo": 6}
    player.finish(*words[:2], player.site.ask(f"{player.root}api/guess", end).json["word"])
    yield "win"
    page.click("#open-review")
    page.click(".review-figures summary")
    yield "review"
    player.close()
    for dialog in "menu", "statistics", "settings":
        player.open(dialog)
        yield dialog
        player.close()
    for path, ready in ("solver", "#suggestion"), ("archive", "#calendar a"), ("about", "h1"):
        player.visit(path).page.wait_for_selector(ready)
        yield path


@pytest.mark.parametrize("code", packs.known())
def test_it_plays_with_no_key_off_the_screen_and_no_text_cut_off(new_player, classes, code):
    player = new_player(code, classes, viewport={"width": 320, "height": 568})

    cut = {screen: found for screen in tour(player) if (found := player.page.evaluate(CUT_OFF))}

    assert not cut and player.page.get_attribute("html", "lang") == code
