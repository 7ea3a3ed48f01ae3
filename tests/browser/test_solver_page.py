import re

from playwright.sync_api import expect

from game.rules import score
from tests.browser.conftest import in_english


def colour(player, feedback):
    tiles = player.page.locator("#rows li").last.locator(".tile").all()
    for tile, mark in zip(tiles, feedback, strict=True):
        wanted = {"g": "correct", "y": "present", "x": "absent"}[mark]
        while tile.get_attribute("data-state") != wanted:
            tile.press("Space")
    expect(player.page.locator("#advice")).not_to_have_attribute("aria-busy", "true")


def enter(player, word):
    player.page.fill("#word", word)
    player.page.press("#word", "Enter")


def test_tapping_the_suggestions_solves_a_word(player):
    target, page = player.say("watch", "чайка"), player.visit("solver").page
    player.sees("#next", player.say("Best openers", "Лучшие первые слова"))
    expect(page.locator("#alternatives li")).to_have_count(3)
    expect(page.locator("#candidates")).to_be_hidden()
    expect(page.locator("#letters li")).to_have_count(15)

    for _ in range(6):
        guess = page.text_content("#suggestion")
        page.wait_for_timeout(450)  # sooner, it would be half of a double tap
        page.click("#suggestion")
        colour(player, score(guess, target))
        if guess == target:
            break

    player.sees("#total", player.say("Solved!", "Угадано!"))
    page.click("#review-rows")
    player.sees(".verdict", player.say("Well played", "Отличная игра"))


def test_rows_are_checked_edited_and_removed(new_player):
    player = new_player().visit("solver")
    enter(player, "cat")
    player.sees("#entry-problem", "five letters")

    enter(player, "CRANE")
    colour(player, "ggggx")
    enter(player, "knots")
    player.sees("#total", "Now tap the tiles")
    player.button("Remove KNOTS").press("Enter")
    enter(player, "crank")
    colour(player, "gggxx")
    player.sees("#total", "Row 1 says that N is fourth, but row 2 says that it is not.")
    expect(player.page.locator(".at-fault")).to_have_count(2)
    player.button("Remove CRANK").click()
    player.sees("#likely", "crank")
    player.button("Edit CRANE").press("Enter")
    enter(player, "plane")

    player.sees("#likely", "plank")
    player.button("Edit PLANE").press("Enter")
    player.page.click("#cancel")
    expect(player.page.locator("#word")).to_have_value("")
    player.page.locator("#likely").get_by_text("plank").click()
    expect(player.page.locator("#rows .row")).to_have_text(["plane", "plank"])


@in_english
def test_the_rows_survive_a_reload_and_back_and_a_double_tap_removes_one(player):
    page = player.visit("solver").page
    for word in player.misses[:3]:
        enter(player, word)
    page.click("#rows .tile >> nth=1")

    page.reload()
    page.goto(f"{player.site.url}/healthz")
    page.go_back()

    expect(page.locator("#rows .tile >> nth=1")).to_have_attribute("data-state", "present")
    page.locator("#rows li .icon >> nth=1").dblclick()
    expect(page.locator("#rows .row")).to_have_text(player.misses[1:3])


def test_only_the_player_says_that_a_word_was_right(new_player):
    player = new_player().visit("solver?rows=slate.gxxxx-porch.xyxxy")
    player.sees("#plausible", "shown")

    player.page.click("#likely button")
    expect(player.page.locator("#rows li")).to_have_count(3)
    expect(player.page.locator("#advice")).not_to_have_attribute("aria-busy", "true")
    expect(player.page.locator("#total")).not_to_have_text("Solved!")
    player.button("That was the word").press("Enter")

    player.sees("#total", "Solved!")


def test_a_double_tap_on_add_keeps_the_row_and_a_grey_row_is_checked(new_player):
    player = new_player().visit("solver?rows=crane.xxxxy")
    player.page.fill("#word", "zzzzq")

    player.page.dblclick("#add")
    expect(player.page.locator("#rows .row")).to_have_text(["crane", "zzzzq"])
    expect(player.page.locator("#entry-problem")).to_be_empty()
    for word in "moist", "dully", "phweb":
        enter(player, word)

    player.sees("#total", "As they stand: No word fits.")


def test_an_answer_that_does_not_fit_or_is_unknown_is_questioned(new_player):
    words = ["slate", "batch", "catch", "hatch", "match", "patch"]
    rows = "-".join(f"{word}.{score(word, 'watch')}" for word in words)
    player = new_player().visit(f"solver?rows={rows}")

    enter(player, "wathc")
    player.sees("#entry-problem", "WATHC does not fit row 2.")
    enter(player, "zatch")
    player.sees("#entry-problem", "We do not know ZATCH.")
    enter(player, "zatch")

    player.sees(".verdict", "This one got away.")


def test_after_a_sixth_miss_nothing_is_suggested_and_the_game_is_reviewed(new_player):
    words = ["crane", "slate", "share", "shake", "shame", "shade"]
    rows = "-".join(f"{word}.{score(word, 'shave')}" for word in words)
    player = new_player().visit(f"solver?rows={rows}")
    player.sees("#last-word", "the last attempt")
    expect(player.page.locator("#next")).to_be_hidden()

    player.button("shave").click()

    player.sees(".verdict", "It turned on guess 5, SHAME")
    player.sees(".review", "A trap: 5 answers fit SHA_E.")


def test_a_failed_request_can_be_tried_again_and_help_is_the_solvers_own(new_player):
    player = new_player()
    player.page.route("**/solver", lambda r: r.abort() if r.request.post_data else r.continue_())
    player.visit("solver").sees("#total", "Could not reach")
    player.page.unroute("**/solver")

    player.page.click("#ask-again")

    player.page.fill("#opener", "Fuzzy")
    player.button("Rate it").click()
    player.sees("#opener-verdict", "FUZZY: 3.97 guesses on average, against 3.43 for SLATE.")
    player.page.check("#solver-hard")
    player.sees("#opener-verdict", "against 3.53 for PLATE.")
    player.open("rules")
    player.sees("#rules", "How to use the solver")


def test_the_review_loads_when_it_is_opened_with_words_first_and_figures_folded(player):
    loaded, page = [], player.page
    page.on("request", lambda request: loaded.append(request.url))
    player.begin().win(*player.misses[:2])
    assert not [url for url in loaded if "api/review" in url]

    page.click("#open-review")

    expect(page.locator(".review li")).to_have_count(3)
    expect(page.locator(".review .decisive")).to_have_count(1)
    player.sees(".review li >> nth=0", re.compile(player.say("opener|SLATE", "начало|КАТЕР")))
    expect(page.locator(".review-figures table")).to_be_hidden()
    page.click(".review-figures summary")
    *skills, mean = map(int, page.locator(".review-figures td:nth-child(4)").all_text_contents())
    assert mean == round(sum(skills) / 3)
