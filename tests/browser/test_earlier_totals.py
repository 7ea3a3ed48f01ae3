"""Statistics that a player brings from another game."""

import pytest
from playwright.sync_api import expect

from tests.browser.backups import export, import_file

TOTALS = {"Won in 3": "400", "Won in 4": "590", "Lost": "10"}
STREAKS = {"Current streak": "70", "Longest streak": "90"}


def bring(player, totals):
    player.open("statistics")
    player.page.click("#open-earlier")
    for label, text in totals.items():
        player.page.locator("#earlier").get_by_label(label).fill(text)
    player.button("Save").click()


def figures(player):
    player.visit().open("statistics")
    return player.figures("#statistics")


def test_they_count_in_the_figures_and_not_in_the_charts_or_the_level(new_player):
    player = new_player().begin()
    bring(player, TOTALS | STREAKS)
    player.visit().win(player.misses[0])

    assert player.figures() == ["71", "90", "1,001", "99%"]
    assert figures(player) == ["1,001", "99%", "71", "90", "71", "3.63"]
    expect(player.page.locator(".chart .ahead")).to_have_count(1)
    player.page.check("[value=practice]")
    assert player.figures("#statistics")[0] == "0"
    levels = []
    for someone in player.visit(), new_player().come_with(player.saved() | {"earlier": None}):
        with someone.page.expect_request("**/api/play-again") as asked:
            someone.play_again()
        levels.append(asked.value.post_data_json["skillMetric"])
    assert levels[0] == levels[1]


@pytest.mark.parametrize(
    ("totals", "message"),
    [
        ({"Won in 3": "-4"}, "whole numbers"),
        ({"Won in 3": "3.5"}, "whole numbers"),
        ({"Won in 3": "1000000"}, "whole numbers"),
        ({"Won in 3": "9", "Current streak": "5", "Longest streak": "4"}, "current streak cannot"),
        ({"Won in 3": "9", "Lost": "5", "Longest streak": "10"}, "all your wins"),
    ],
)
def test_totals_that_cannot_be_true_get_a_message(new_player, totals, message):
    player = new_player().begin()

    bring(player, totals)

    player.sees("#earlier .problem", message)
    assert not player.saved()["earlier"]


def test_they_travel_in_the_backup_once_and_can_be_changed_or_removed(new_player, tmp_path):
    player, other = new_player().begin(), new_player().begin()
    bring(player, TOTALS)
    backup = export(player.visit(), tmp_path)

    import_file(other, backup, "Your totals from another game")
    import_file(other.visit(), backup, "No finished game in that file was new")
    assert figures(other)[0] == "1,000"

    bring(other.visit(), {"Won in 3": "1,400"})
    import_file(other.visit(), backup, "No finished game in that file was new")
    assert figures(other)[0] == "2,000"
    other.page.click("#open-earlier")
    other.button("Remove them").click()
    expect(other.page.locator("#open-earlier")).to_have_text("Bring your statistics")
    assert figures(other)[0] == "0"
