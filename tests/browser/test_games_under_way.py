"""Giving up, and all that might replace or alter a begun game."""

import json

from playwright.sync_api import expect


def test_giving_up_asks_and_is_a_loss_that_can_be_shared_and_reviewed(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    answer, give_up = player.begin().answer(), player.page.locator("#give-up")
    expect(give_up).to_be_hidden()
    player.guess(*player.misses[:2])

    give_up.click()
    player.page.keyboard.press("Enter")  # the focus is on Cancel
    assert not player.saved()["finished"]
    give_up.click()
    player.page.click("#show-word")
    expect(player.page.locator("#results")).to_be_visible()
    player.page.reload()

    player.sees("#verdict", player.say("Better luck next time", "повезёт"))
    assert answer in player.page.inner_text("#outcome").lower().replace("ё", "е")
    assert player.played() == "1" and player.saved()["finished"][0][6] == answer
    player.page.click("#open-sharing")
    player.page.click("#copy")
    player.sees("#toast", player.say("Copied", "Скопировано"))
    assert "X/6" in player.page.evaluate("navigator.clipboard.readText()")
    player.page.click("#open-review")
    expect(player.page.locator(".review > li")).to_have_count(2)


def test_giving_up_with_no_server_keeps_the_game(new_player):
    player = new_player().begin()
    player.guess("tares")
    player.page.route("**/api/give-up", lambda route: route.abort())

    player.button("Give up").click()
    player.button("Show the word").click()

    player.sees("#toast", "Could not reach")
    player.win()


def bring(player, other):
    """Imports the other's games."""
    backup = {"format": "fivefold-backup", "version": 1, "languages": {"en": other.saved()}}
    file = {"name": "games.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    player.page.set_input_files("#backup-file", file)


def test_an_import_keeps_the_game_that_is_further_on_and_says_so(new_player):
    here, there = new_player().begin(), new_player().begin()
    here.guess("tares", "lions")
    there.guess("chums")
    here.open("settings")

    bring(here, there)
    here.sees("#backup-note", "the one under way here stays")
    assert here.letters() == "tareslions"

    there.guess("wings", "books")
    bring(here, there)
    here.sees("#backup-note", "replaced the one under way here")
    assert here.letters() == "chumswingsbooks"


def test_a_short_win_in_the_file_shows_as_that_games_result(new_player):
    here, there = new_player().begin_on("crane"), new_player().begin_on("crane")
    here.guess("tares", "lions")
    there.finish("crane")
    here.open("settings")

    bring(here, there)

    here.sees("#backup-note", "replaced the one under way here: Challenge")
    here.sees("#outcome", "Solved in 1 attempt.")


def begun(player, *guesses):
    word_id = player.site.ask("/api/play-again", {"skillMetric": 4}).json["wordId"]
    game = {"mode": "practice", "wordId": word_id, "colors": ["xxxxx"], "typed": "", "hint": ""}
    return {"playing": [game | {"id": word, "guesses": [word], "hard": True} for word in guesses]}


def test_each_begun_game_has_a_link_of_its_own(new_player):
    player = new_player()
    player.come_with(begun(player, "tares", "lions"))

    for word in "lions", "tares":
        player.open("statistics")
        player.page.locator(".open-game", has_text=word).click()
        expect(player.page.locator("#board")).to_have_text(word)
        player.page.reload()
        expect(player.page.locator("#board")).to_have_text(word)


def test_hard_mode_goes_off_for_this_game_and_new_ones_only(new_player):
    player = new_player()
    player.come_with(begun(player, "tares", "lions"), "?game=tares").open("settings")

    player.button("Switch it off").click()

    saved = player.saved()
    assert {game["id"]: game["hard"] for game in saved["playing"]} == {
        "tares": False,
        "lions": True,
    }
    assert not saved["prefs"]["hard"]


def test_the_language_button_says_that_it_left_a_challenge_and_back_returns(new_player):
    player = new_player().begin_on("crane")

    player.page.click("header a[hreflang]")
    player.sees("#banner", "Вернитесь назад")
    player.page.go_back()

    player.finish("crane")


def test_words_and_letters_are_kept_from_a_browsers_translator(new_player):
    player = new_player().begin()
    player.lose()
    player.page.click("#open-review")
    player.page.wait_for_selector(".review > li")

    parts = player.page.locator(".tile:not(:empty), [data-key], #outcome span span")
    assert parts.count() > 100 and not parts.evaluate_all("all => all.some(n => n.translate)")
