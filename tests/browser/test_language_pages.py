"""Every language's pages, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from game.banks import languages
from tests.sites import PASSWORD, Site, wait_until

CUT_OFF = """() => [...document.querySelectorAll("body *")].filter(node => {
    if (!node.checkVisibility() || node.closest(".unseen, svg, .name")) return false;
    const {left, right} = node.getBoundingClientRect();
    const hasText = [...node.childNodes].some(child => child.data?.trim());
    const spills = hasText && node.clientWidth && node.scrollWidth > node.clientWidth + 1;
    return left < -0.5 || right > innerWidth + 0.5 || spills;
}).map(node => node.textContent.slice(0, 40))"""


OTHERS = sorted(languages.known().keys() - set(languages.FIRST))


def misses_in(code):
    """Accepted, and never an answer."""
    return sorted(languages.further_guesses(code))[100::150][:2]


@pytest.fixture(scope="module")
def games(prepared, tmp_path_factory, browser):
    """A site whose owner has ticked every language, and made two banks for classes."""
    with Site(tmp_path_factory.mktemp("languages"), prepared, WORDLE_THROTTLE="off") as site:
        site.add_bank("clase", ["árbol", "libro", "playa"], "--dictionary", "es")
        site.add_bank("birds", ["robin", "swift"], "--like", "en", "--interface", "tr")
        with browser.new_context(viewport={"width": 320, "height": 568}) as context:
            desk = context.new_page()
            desk.goto(f"{site.serve().url}/admin/")
            desk.fill("#id_username", "admin")
            desk.fill("#id_password", PASSWORD)
            desk.press("#id_password", "Enter")
            for code in OTHERS:
                desk.get_by_label(languages.get(code).config.english_name).check()
            desk.get_by_role("button", name="Add the ticked languages").click()
            expect(desk.locator(".messagelist a")).to_have_count(len(OTHERS))
        wait_until(lambda: len(site.ask("/healthz").json["languages"]) == 14)
        yield site


def tour(player):
    page, words = player.page, misses_in({"clase": "es"}.get(player.language, player.language))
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
    page.locator(".review summary").first.click()
    yield "review"
    player.close()
    for dialog in "menu", "statistics", "settings":
        player.open(dialog)
        yield dialog
        player.close()
    for path, ready in ("solver", "#suggestion"), ("archive", "#calendar a"), ("about", "h1"):
        player.visit(path).page.wait_for_selector(ready)
        yield path


@pytest.mark.parametrize(("code", "language"), [*zip(OTHERS, OTHERS, strict=True), ("clase", "es")])
def test_it_plays_with_no_key_off_the_screen_and_no_text_cut_off(new_player, games, code, language):
    player = new_player(code, games, viewport={"width": 320, "height": 568})

    cut = {screen: found for screen in tour(player) if (found := player.page.evaluate(CUT_OFF))}

    assert not cut and player.page.get_attribute("html", "lang") == language


@pytest.mark.parametrize(
    ("code", "locale", "offer"),
    [("en", "de-AT", "Deutsch"), ("fr", "es", "Español"), ("de", "de", ""), ("clase", "en", "")],
)
def test_a_visitor_is_offered_the_game_in_their_language(new_player, games, code, locale, offer):
    page = new_player(code, games, locale=locale).visit().page

    expect(page.locator("#rules")).to_be_visible()
    expect(page.locator("#switch a:visible")).to_have_text([f"{offer} →"] if offer else [])


def start(new_player, games, code):
    player = new_player(code, games).visit()
    player.page.click("#rules .primary")
    expect(player.page.locator("#caption")).not_to_be_empty()
    player.page.focus("#typing")
    return player


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [("fr", "cœur", "COEUR"), ("nl", "ĳzer", "IJZER"), ("birds", "light", "LIGHT")],
)
def test_tiles_follow_the_words_language(new_player, games, code, typed, tiles):
    page = start(new_player, games, code).page

    page.keyboard.insert_text(typed)

    expect(page.locator("[data-state=typed]")).to_have_text(list(tiles), use_inner_text=True)


@pytest.mark.parametrize("apostrophe", "'’ʼ")
def test_a_ukrainian_player_is_told_why_the_apostrophe_has_no_tile(new_player, games, apostrophe):
    player = start(new_player, games, "uk")

    player.page.keyboard.insert_text(f"м{apostrophe}")
    player.page.keyboard.insert_text("ясо")

    assert player.letters() == "мясо"
    player.sees("#banner", "апострофом")
    expect(player.page.locator("#rules")).to_contain_text("апострофом")


def test_the_solver_page_writes_accents(new_player, games):
    player = new_player("clase", games).visit("solver?rows=libro.yxgyy")

    player.sees("#likely", "árbol")
