import re

from playwright.sync_api import expect

from game.rules import score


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
    player.sees("#next", player.say("Best opener", "Лучшее начало"))
    expect(page.locator("#candidates li")).to_have_count(200)
    expect(page.locator("#likely button")).to_have_count(20)
    expect(page.locator("#letters li")).to_have_count(15)

    for _ in range(6):
        guess = page.text_content("#suggestion")
        page.click("#suggestion")
        colour(player, score(guess, target))
        if guess == target:
            break

    player.sees("#total", player.say("Solved!", "Угадано!"))


def test_rows_are_checked_edited_and_removed(new_player):
    player = new_player().visit("solver")
    enter(player, "cat")
    player.sees("#entry-problem", "five letters")

    enter(player, "CRANE")
    colour(player, "ggggx")
    enter(player, "crown")
    player.sees("#total", "Row 2 rules out")
    player.button("Remove CROWN").click()
    player.sees("#candidates", "crank")
    player.button("Edit CRANE").click()
    enter(player, "plane")

    player.sees("#candidates", "plank")
    player.button("Edit PLANE").click()
    player.button("plank").last.click()
    expect(player.page.locator("#rows .row")).to_have_text(["plane", "plank"])


def test_the_review_loads_when_it_is_opened(player):
    loaded = []
    player.page.on("request", lambda request: loaded.append(request.url))
    player.begin().win(*player.misses[:2])
    assert not [url for url in loaded if "api/review" in url]

    player.page.click("#open-review")

    expect(player.page.locator(".review li")).to_have_count(3)
    player.sees(".review li >> nth=0", re.compile(r"\d → \d[\d\s,]*, \D+ \d+"))
    player.sees("#review", player.say("Luck is how kind", "Удача — насколько повезло"))
    assert all(0 <= int(mark) <= 99 for mark in player.figures("#review"))
