import pytest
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
    player.sees(".verdict", player.say("You chose well", "хорошо"))


def test_a_double_click_on_the_suggestion_adds_one_row(new_player):
    player = new_player(viewport={"width": 1100, "height": 800}).visit("solver?rows=crane.xxxxg")

    player.page.dblclick("#suggestion")

    expect(player.page.locator("#rows > *")).to_have_count(2)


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

    player.sees("#total", "Now tap the tiles to colour them.")
    expect(player.page.locator("#total")).not_to_contain_text("No word fits")
    expect(player.page.locator(".at-fault")).to_have_count(0)


def test_an_answer_that_does_not_fit_or_is_unknown_is_questioned(new_player):
    words = ["slate", "batch", "catch", "hatch", "match", "patch"]
    rows = "-".join(f"{word}.{score(word, 'watch')}" for word in words)
    player = new_player().visit(f"solver?rows={rows}")

    enter(player, "wathc")
    player.sees("#entry-problem", "WATHC does not fit row 2.")
    enter(player, "zatch")
    player.sees("#entry-problem", "We do not know ZATCH.")
    enter(player, "zatch")

    player.sees(".verdict", "You ran out, which counts as 7.")


def test_after_a_sixth_miss_nothing_is_suggested_and_the_game_is_reviewed(new_player):
    words = ["crane", "slate", "share", "shake", "shame", "shade"]
    rows = "-".join(f"{word}.{score(word, 'shave')}" for word in words)
    player = new_player().visit(f"solver?rows={rows}")
    player.sees("#last-word", "the last attempt")
    expect(player.page.locator("#next")).to_be_hidden()

    player.button("shave").click()

    player.sees(".verdict", "You ran out")
    player.sees(".review", "Several answers fitted SHA_E.")


def test_a_failed_request_can_be_tried_again_and_help_is_the_solvers_own(new_player):
    player = new_player()
    player.page.route("**/solver", lambda r: r.abort() if r.request.post_data else r.continue_())
    player.visit("solver").sees("#total", "Could not reach")
    player.page.unroute("**/solver")

    player.page.click("#ask-again")

    player.page.fill("#opener", "Fuzzy")
    player.button("Rate it").click()
    player.sees("#opener-verdict", "FUZZY takes 3.97 guesses on average, and SLATE takes 3.43.")
    player.page.check("#solver-hard")
    player.sees("#opener-verdict", "PLATE takes 3.53.")
    player.open("rules")
    player.sees("#rules", "How to use the solver")


def test_the_review_opens_with_its_account_and_a_row_can_be_looked_into(new_player):
    words = ["audio", "ahead", "share", "shame", "shave", "shake"]
    rows = "-".join(f"{word}.{score(word, 'shake')}" for word in words)
    page = new_player().visit(f"solver?rows={rows}").page

    page.click("#review-rows")

    expect(page.locator(".account b")).to_have_text(["3.4", "+1.8", "+0.8", "6.0"])
    expect(page.locator(".decisive > .row")).to_have_text("ahead")
    row = page.locator(".review > li").nth(3)
    expect(row.locator("dd")).to_have_text(["+0.40", "+0.40"])
    expect(row.locator(".groups").first).to_be_hidden()
    row.get_by_text("Look closer").click()
    expect(row.locator("h3")).to_contain_text(["5 answers", "SHAME sorts them into 2", "into 4"])


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_on_a_phone_the_suggestion_comes_first_and_nothing_is_too_wide(new_player, text_size):
    player = new_player("ru", viewport={"width": 320, "height": 568})
    page = player.visit("solver?rows=океан.yxxxx").page
    page.click("#candidates-title")

    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)

    suggestion, likely = (page.locator(id).bounding_box() for id in ("#suggestion", "#likely"))
    assert suggestion["y"] < likely["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
