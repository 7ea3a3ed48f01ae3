"""The results screen, and how games are counted, named and found again."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.backups import export, import_file
from tests.browser.player import record

DAY = "2026-01-05"


def challenge_on(player, day):
    word_id = player.site.ask(f"{player.root}api/daily?date={day}").json["wordId"]
    return word_id, f"?challenge={np.base_repr(word_id, 36).lower()}"


def test_the_results_fit_a_phone_and_the_daily_streak_leads(player):
    player.begin().win(*player.misses[:5])
    for part in "#outcome", "#par", "#summary", "#open-sharing", "#play-again", "#open-review":
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    player.visit("?practice").sees("#caption", player.say("Practice", "Тренировка"))
    player.lose()
    assert player.figures() == ["2", "50%", "0", "1"]

    player.visit("?today").sees("#outcome", "6")

    assert player.figures() == ["1", "1", "2", "50%"]


def test_a_shared_daily_result_leads_to_that_puzzle_past_a_practice_game(new_player):
    player = new_player().begin("?practice")
    player.guess("tares")

    player.visit(f"?date={player.saved()['today']['date']}").sees("#caption", "#")

    assert player.letters() == ""


def test_a_challenge_counts_once(new_player, tmp_path):
    player = new_player()
    word_id, link = challenge_on(player, DAY)
    earlier = [record(name, "challenge", 3, word_id=word_id) for name in ("one", "two")]
    other_device = new_player().come_with({"finished": earlier})
    player.begin(link).win()

    player.visit(f"?date={DAY}").sees("#result-caption", "#4")
    import_file(player, export(other_device, tmp_path), "Imported")

    assert player.played() == "1"


def test_a_challenge_stays_in_its_tab_when_another_opens_its_day(new_player):
    player = new_player()
    player.begin(challenge_on(player, DAY)[1]).guess("tares")

    player.page.context.new_page().goto(f"{player.site.url}/?date={DAY}")

    player.sees("#caption", "#4")
    assert player.letters() == "tares"


def test_skill_and_luck_come_with_the_review_after_a_failed_request(new_player):
    player = new_player().begin()
    player.page.route("**/api/review", lambda route: route.abort())
    with player.page.expect_event("requestfailed"):
        player.win()
    player.page.unroute("**/api/review")

    player.button("Review my game").click()
    player.sees(".verdict", "You took 1")
    player.close()

    player.sees("#marks", "Skill")


def test_an_import_names_what_it_replaced(new_player, tmp_path):
    theirs = new_player().come_with({"finished": [record(DAY, "daily", 7, time=100)]})
    ours = new_player().come_with({"finished": [record(DAY, "daily", 2, time=200)]})

    import_file(ours, export(theirs, tmp_path), "replaced yours for: #4 · January 5")


def test_past_and_begun_games_are_findable_and_named_rightly(new_player, shipped):
    player = new_player("ru")
    word = next(w for w, row in shipped["ru"].items() if "ё" in row["word"] and row["hint"])
    player.begin_on(word).guess(player.misses[0])
    state = player.saved()
    old = record(DAY, "archive", 1, word_id=state["playing"][-1]["wordId"])
    old[4] = old[6] = word
    state["playing"][-1]["wordId"], _ = challenge_on(player, "2026-01-06")

    player.come_with(state | {"finished": [old]}).open("statistics")

    player.sees(".past-game b", shipped["ru"][word]["word"].upper())
    player.sees(".past-game small", "Архив № 4 · 5 января")
    player.page.check("[value=practice]")
    expect(player.page.locator(".past-game")).to_have_count(0)
    player.page.check("[value=challenge]")
    player.page.click(".open-game")
    expect(player.page.locator("#board .row").first).to_have_text(player.misses[0])


def test_one_loss_in_two_hundred_shows(new_player):
    games = [record(f"g{n}", "practice", 3 if n else 7) for n in range(200)]
    player = new_player().come_with({"finished": games})

    player.open("statistics")

    assert player.figures("#statistics")[1] == "99%"


def test_reset_on_a_practice_result_leads_to_todays_word(new_player):
    player = new_player().begin("?practice")
    player.win()

    player.open("settings")
    player.open("reset")
    player.button("Erase").click()

    expect(player.page.locator("#caption")).to_contain_text("#")


@pytest.mark.parametrize("elsewhere", ["archive", "ru/archive"])
def test_the_hard_switch_says_that_a_begun_game_stays(new_player, elsewhere):
    player = new_player().begin()
    player.guess("tares")

    player.visit(elsewhere).open("settings")
    player.page.check("#hard")

    expect(player.page.locator("#hard-later")).to_be_visible()


def test_back_finds_its_place_in_the_archive(new_player):
    player = new_player().come_with({}, "archive")
    player.page.click(f"[data-date='{DAY}']")
    player.sees("#caption", "#4")

    player.page.go_back()

    expect(player.page.locator(f"[data-date='{DAY}']")).to_be_in_viewport()


def test_a_look_at_yesterday_does_not_take_the_place_of_todays_game(new_player):
    player = new_player().come_with({"finished": [record(DAY, "daily", 3)]})
    player.guess("tares")

    player.visit(f"?date={DAY}").sees("#outcome", "Solved in 3")
    player.visit()

    expect(player.page.locator("#board")).to_have_text("tares")


def test_a_day_whose_word_was_a_challenge_is_played_in_the_archive(new_player):
    player = new_player()
    player.begin(challenge_on(player, DAY)[1]).win()

    player.visit("archive")

    expect(player.page.locator(f"[data-date='{DAY}']")).to_have_attribute("data-outcome", "won")


def test_an_import_tells_the_truth_about_games_that_both_sides_have(new_player, tmp_path):
    given_up = record("2026-01-06", "daily", 1)
    given_up[5] = "xxxxx"
    begun = {
        "id": "2026-01-06",
        "mode": "daily",
        "wordId": 1,
        "hard": False,
        "typed": "",
        "hint": "",
    }
    begun |= {"guesses": ["tares", "lions"], "colors": ["xxxxx"] * 2}
    repeat = record("challenge-1", "challenge", 3, time=400)
    theirs = new_player().come_with({"finished": [record(DAY, "daily", 7, 300), given_up, repeat]})
    ours = new_player().come_with({"finished": [record(DAY, "daily", 2, 200)], "playing": [begun]})

    note = (
        "Imported 1 new game. "
        "The file’s game is over, so it replaced the one under way here: #5 · January 6. "
        "The first result stands, so yours stays and the file’s game is left out: #4"
    )

    import_file(ours, export(theirs, tmp_path), note)


def test_under_twenty_games_get_their_averages_and_the_chart_its_direction(new_player):
    player = new_player().come_with(
        {"finished": [record(f"g{n}", "practice", 3) for n in range(12)]}
    )

    player.open("statistics")

    player.sees("#trend", "Your guesses averaged 3.0, where par averaged 4.0.")
    player.sees("#progress-charts", "Lower is better")


def test_the_hard_switch_shows_the_setting_and_what_this_game_uses(new_player):
    player = new_player().begin()
    player.guess("tares")
    player.visit("archive").set("hard")

    player.visit().open("settings")

    expect(player.page.locator("#hard")).to_be_checked()
    expect(player.page.locator("#hard-later")).to_be_visible()
    player.page.uncheck("#hard")
    assert not player.saved()["prefs"]["hard"]
