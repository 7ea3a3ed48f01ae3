"""The statistics' answer to "Am I getting better?"."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import in_english
from tests.browser.player import record


def history(*attempts):
    return [record(f"g{i}", "practice", n, time=1_770_000_000 + i) for i, n in enumerate(attempts)]


@pytest.mark.parametrize(
    ("attempts", "average", "sentence"),
    [
        ([7, 6] * 5 + [2] * 9, "4.37", "Your guesses averaged 4.4"),
        (
            [5, 6] * 5 + [3, 4] * 5,
            "4.50",
            "getting better: against par, your last 10 games took 2.0",
        ),
        ([3, 4] * 6 + [4, 5] * 6, "4.00", "last 12 games took 1.0 more guesses each"),
        ([2, 7] * 5 + [2, 6] * 5, "4.25", "No clear change"),
    ],
)
def test_a_trend_is_told_only_when_the_games_support_it(new_player, attempts, average, sentence):
    player = new_player().come_with({"finished": history(*attempts)})

    player.open("statistics")

    assert player.figures("#statistics")[-1] == average
    trend = player.page.text_content("#trend")
    assert sentence in trend


@in_english
def test_a_review_gives_its_game_marks_that_last_and_merge(player, new_player, tmp_path):
    player.begin().win(player.misses[0])
    unreviewed = player.saved()
    player.open("statistics")
    player.page.click(".past-game summary")
    player.page.click(".past-game button")
    expect(player.page.locator(".review > li")).to_have_count(2)
    skill = re.search(r"skill was (\d+)", player.page.text_content(".review-help"))[1]
    player.close()
    player.sees(".chart-key .skill", skill)

    file = tmp_path / "games.json"
    languages = {player.language: player.saved()}
    file.write_text(json.dumps({"format": "fivefold-backup", "version": 1, "languages": languages}))
    other = new_player(player.language).come_with(unreviewed)
    other.open("settings")
    other.page.set_input_files("#backup-file", file)
    expect(other.page.locator("#backup-note")).not_to_be_empty()
    other.visit().open("statistics")

    other.sees(".chart-key .skill", skill)
