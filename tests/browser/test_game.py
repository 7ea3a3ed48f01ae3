import re

import pytest
from playwright.sync_api import expect

from game.rules import score
from tests.browser.conftest import in_english
from tests.browser.player import record

STATES = {"g": "correct", "y": "present", "x": "absent"}


def test_the_rules_come_on_the_first_visit_and_from_help(player):
    rules = player.visit().page.locator("#rules")
    player.sees("#rules", player.say("five letters in six attempts", "пяти букв за шесть попыток"))
    expect(rules.locator(".example").last).to_have_text(player.say("BALSA", "ХАЛВА"))

    player.button(player.say("Play", "Играть")).click()
    player.page.reload()

    expect(player.page.locator("[data-tile][data-state=empty]")).to_have_count(30)
    expect(player.page.locator("#caption")).not_to_be_empty()
    expect(rules).to_be_hidden()
    player.button(player.say("Help", "Правила")).click()
    expect(rules).to_be_visible()


def test_an_unknown_word_stays_editable_and_costs_nothing(player):
    letter = player.say("q", "щ")

    player.begin().tap(*letter * 5, "Enter")

    player.sees("#toast", player.say("Unknown word", "Неизвестное слово"))
    player.tap("Backspace")
    assert player.letters() == letter * 4
    player.tap(*["Backspace"] * 4)
    player.win()
    player.sees("#outcome", player.say("Solved in 1 attempt.", "Угадано за 1 попытку."))


def test_a_win_shows_the_results_and_a_return_lands_there(player):
    answer = player.begin().answer()

    player.win(player.misses[0])

    for _ in "now", "after a reload":
        player.sees("#verdict", player.say("Congratulations!", "Поздравляем!"))
        player.sees("#outcome", player.say("Solved in 2 attempts.", "Угадано за 2 попытки."))
        player.sees("#par", re.compile(player.say(r"Par is \d. You were \d under", r"\d.*меньше")))
        player.page.click("#analysis summary")
        expect(player.page.locator("#boards .row:last-child")).to_have_text([answer] * 2)
        player.sees("#rating", re.compile(player.say(r"\d\.\d\d", r"\d,\d\d")))
        player.sees("#countdown", re.compile(r"\d\d:\d\d:\d\d"))
        expect(player.page.locator("#replays figure .row:last-child")).to_have_text([answer] * 4)
        expect(player.page.locator("#summary .bar")).to_have_text(list("0100000"))
        assert player.figures() == ["1", "1", "1", "100%"]
        player.page.reload()


def test_a_loss_has_a_hint_after_the_fifth_miss(player, shipped):
    row = shipped[player.language][player.begin().answer()]

    player.guess(*player.misses[:4])
    expect(player.page.locator("#hint")).to_be_empty()
    player.guess(player.misses[4])
    player.page.reload()
    player.sees("#hint", row["hint"])
    player.finish(player.misses[5])

    player.sees("#verdict", player.say("Better luck next time", "В следующий раз повезёт"))
    player.sees("#outcome", f"{player.say('The word was', 'Было загадано')}: {row['word'].upper()}")
    assert player.figures() == ["0", "0", "1", "0%"]


@in_english
def test_a_closed_browser_resumes_where_it_was(player, new_player):
    answer = player.begin().answer()
    player.guess(player.misses[0])
    player.tap(*answer[:2])

    again = new_player(player.language, storage_state=player.page.context.storage_state()).visit()

    expect(again.page.locator("[data-state=typed]")).to_have_count(2)
    assert again.letters() == player.misses[0] + answer[:2]
    states = [
        tile.get_attribute("data-state") for tile in again.page.locator("[data-tile]").all()[:5]
    ]
    assert states == [STATES[mark] for mark in score(player.misses[0], answer)]


@in_english
def test_ten_practice_games_never_repeat_and_follow_the_level(player):
    asked = []
    player.page.on("request", lambda r: "play-again" in r.url and asked.append(r.post_data_json))
    player.begin().win()
    for _ in range(10):
        player.play_again()
        player.win()

    games = player.saved()["finished"]
    assert len({game[3] for game in games}) == 11
    skill = 3.0
    for n, (game, request) in enumerate(zip(games, asked, strict=False), 1):
        skill += max(1 / (n + 1), 0.1) * (game[7] + 4 - 1 - skill)
        assert request == {
            "skillMetric": pytest.approx(skill),
            "exclude": [g[3] for g in games[:n]],
        }


def test_a_key_only_ever_moves_up(new_player):
    player = new_player().begin_on("abide")
    key = player.page.locator("[data-key=e]")

    player.guess("speed")
    expect(key).to_have_attribute("data-state", "present")
    player.guess("geese", "elbow")
    expect(key).to_have_attribute("data-state", "correct")
    expect(player.page.locator("[data-key=s]")).to_have_attribute("data-state", "absent")
    expect(player.page.locator("[data-key=z]")).to_have_attribute("data-state", "unused")


def test_the_language_switch_keeps_the_page(new_player):
    player = new_player().visit("solver")

    player.page.click("[hreflang=ru]")
    expect(player.page).to_have_url(re.compile("/ru/solver$"))
    player.begin("?date=2026-01-05").page.click("[hreflang=ru]")
    player.sees("#caption", "№ 4 · 5 января")


def test_streaks_count_consecutive_wins_over_all_games(new_player):
    games = [record(f"g{n}", "practice", attempts) for n, attempts in enumerate([3, 3, 6, 7, 2])]

    player = new_player().come_with({"finished": games})
    player.win()

    player.open("statistics")
    assert player.figures("#statistics")[:4] == ["6", "83%", "2", "3"]
    expect(player.page.locator("#summary .bar")).to_have_text(list("1120011"))


def test_the_board_and_keyboard_fit_without_scrolling(player):
    player.begin().guess(*player.misses[:5])

    for width, height in (320, 568), (375, 667), (667, 375), (1366, 650), (640, 360):
        player.page.set_viewport_size({"width": width, "height": height})
        boxes = player.page.locator("[data-tile], [data-key]").evaluate_all(
            "all => all.map(node => node.getBoundingClientRect().toJSON())"
        )

        assert all(b["left"] >= 0 and b["right"] <= width and b["bottom"] <= height for b in boxes)
        assert min(box["height"] for box in boxes) >= 36
        assert player.page.evaluate("document.documentElement.scrollHeight") <= height
    expect(player.page.locator("[data-key=Enter]")).to_have_css("touch-action", "manipulation")
    assert "scalable" not in player.page.get_attribute("[name=viewport]", "content")


def test_an_empty_bank_gets_a_message(new_player, site):
    statuses = site.run("export_words", "--language", "ru").stdout.replace(",target,", ",guess,")
    site.import_words(statuses, "ru")
    site.run("shell", "-c", "from game.models import Day; Day.objects.all().delete()")

    player = new_player("ru", site.serve()).come_with({})

    player.sees("#banner", "пока нет слов")
