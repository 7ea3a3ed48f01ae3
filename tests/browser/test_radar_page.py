import re

import pytest
from playwright.sync_api import expect

from tests.browser.backups import export, import_file
from tests.browser.player import Player
from tests.browser.radar import cell, guess, layout_of
from tests.sites import wait_until


def test_a_whole_game_with_a_reload_a_share_and_a_backup(player, new_player, tmp_path):
    page = player.begin("radar").page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    layout = layout_of(player)
    taken = [place for word in layout for place in word["cells"]]
    empty = cell(
        player,
        *next([0, c] if [0, c] not in taken else [1, c] for c in range(12) if [0, c] not in taken),
    )
    empty.click()
    expect(empty).to_have_class("empty")

    for number, word in enumerate(layout):
        expect(page.locator(".pulse")).to_have_count(6 - number)
        expect(page.locator("[data-end]")).to_have_count(6 - number)
        expect(cell(player, *word["cells"][-1])).to_have_attribute("data-end", "")
        if number == 5:
            assert page.evaluate("document.documentElement.scrollHeight") <= 667
        cell(player, *word["cells"][-1]).click()
        expect(cell(player, *word["cells"][-1])).to_have_text(word["word"][-1])
        guess(player, word["word"].upper())
        expect(page.locator("#found li")).to_have_count(number + 1)
        if number == 2:
            page.reload()

    player.sees("#tier", player.say("Fantastic", "Блестяще"))
    player.sees("#final", player.say("54 points", "54 очка"))
    player.sees("#reason", player.say("all six words", "все шесть слов"))
    player.sees("#streak", "1")
    player.sees("#countdown", re.compile(r"\d\d:\d\d:\d\d"))
    expect(page.locator("#found li").first).to_have_text(f"{layout[0]['word'].upper()} 6+5")
    page.click("#copy")
    player.sees("#toast", player.say("Copied", "Скопировано"))
    shared = page.evaluate("navigator.clipboard.readText()").lower().split("\n")
    assert shared[1] == "🟩" * 6 + " 6/6" and len(shared) == 4
    other = new_player(player.language).begin("radar")
    import_file(other, export(player, tmp_path), "1")
    other.open("best")
    other.sees("#best tbody tr", "54")


def test_a_refused_guess_spends_nothing_and_a_wrong_one_does(new_player):
    player = new_player().begin("radar")
    first = layout_of(player)[0]

    cell(player, *first["cells"][0]).click()
    for word, message in (
        ("ab", "four to six"),
        ("zzzz", "ZZZZ is not on"),
        (first["word"], "Uncover a letter"),
    ):
        guess(player, word)
        player.sees("#toast", message)
    cell(player, *first["cells"][1]).click()
    for word, message in ("zzzz", "already tried"), (first["word"], "is right: +10"):
        guess(player, word)
        player.sees("#toast", message)
    expect(player.page.locator("#wrong")).to_have_text("Not on the board: ZZZZ")


def test_the_radar_is_oriented_like_the_board_and_the_board_fits_a_phone(new_player):
    player = new_player().begin("radar")
    scope = player.page.locator("#scope").bounding_box()

    def place(box):
        middle = box["y"] + box["height"] / 2 - scope["y"], box["x"] + box["width"] / 2 - scope["x"]
        return [int(12 * offset / scope["width"]) for offset in middle]

    pulses = [place(pulse.bounding_box()) for pulse in player.page.locator(".pulse").all()]

    assert sorted(pulses) == sorted(word["cells"][-1] for word in layout_of(player))
    corner = cell(player, 11, 11).bounding_box()
    assert corner["width"] >= 28 and corner["x"] + corner["width"] <= 375
    assert not player.page.evaluate("document.getAnimations().length")


def test_it_plays_by_keyboard_and_speaks(new_player):
    player = new_player().begin("radar")
    word = layout_of(player)[0]
    row, column = word["cells"][-1]

    cell(player, 0, 0).focus()
    for key in ["ArrowDown"] * row + ["ArrowRight"] * column + ["Enter"]:
        player.page.keyboard.press(key)
    spoken = f"{word['word'][-1].upper()}, a word ends here, row {row + 1}, column {column + 1}"
    expect(player.page.locator("#spoken")).to_contain_text(spoken)
    player.page.keyboard.type(f"{word['word']}\n")

    player.sees("#found", word["word"].upper())
    expect(cell(player, row, column)).to_be_focused()


def test_a_practice_board_is_shared_by_its_link_and_can_be_given_up(new_player):
    player = new_player().begin("radar")
    player.open("practice")
    for option in "Words may cross", "Mark first letters too":
        player.page.get_by_label(option).check()
    player.button("New board").click()
    expect(player.page.locator(".start")).to_have_count(6)

    friend = new_player().begin(player.page.url.rpartition("/")[2])
    friend.button("Give up").click()
    friend.button("Show the words").click()

    friend.sees("#tier", "Nice try")
    friend.sees("#reason", "You gave up.")
    expect(friend.page.locator("#countdown")).to_be_empty()
    friend.button("Statistics").click()
    expect(friend.page.locator("#best")).to_be_visible()
    friend.close()
    for word in layout_of(player):
        friend.sees("#words", word["word"].upper())


def test_a_finished_practice_board_comes_back_by_its_link_after_many_others(new_player):
    player = new_player().begin("radar")
    new_board(player)
    link = player.page.url
    give_up(player)

    player.come_with(player.saved() | {"radarGames": []}).page.goto(link)

    player.sees("#reason", "You gave up.")
    assert len(player.saved()["radarScores"]) == 1


def give_up(player):
    player.button("Give up").click()
    player.button("Show the words").click()
    player.sees("#reason", "You gave up.")


def test_the_first_score_of_a_board_stands_even_with_no_moves(new_player):
    player = new_player().begin("radar")
    new_board(player)
    link, board = player.page.url, player.saved()["radarGames"][-1]
    score = {"id": board["id"], "mode": "practice", "time": 1, "score": 44, "found": 6}
    player.come_with({"radarRulesSeen": True, "radarScores": [score]}).page.goto(link)

    give_up(player)

    assert player.saved()["radarScores"] == [score]


def test_an_import_keeps_the_board_of_the_score_that_stands(new_player, tmp_path):
    theirs, ours = new_player().begin("radar"), new_player().begin("radar")
    give_up(theirs)
    state = theirs.saved()
    state["radarScores"][0]["time"] -= 100
    theirs.come_with(state, "radar")
    word = layout_of(ours)[0]
    cell(ours, *word["cells"][-1]).click()
    guess(ours, word["word"])
    expect(ours.page.locator("#found li")).to_have_count(1)
    give_up(ours)

    import_file(ours, export(theirs, tmp_path), "earlier one replaced yours")

    ours.sees("#final", re.compile(r"\b0 points"))


def test_a_reload_keeps_the_tabs_own_board(new_player):
    player = new_player().begin("radar")
    cell(player, 0, 0).click()
    wait_until(lambda: player.saved()["radarGames"][-1]["moves"])
    other = Player(player.page.context.new_page(), player.site, "en").visit("radar")
    new_board(other)
    cell(other, 0, 0).click()
    wait_until(lambda: other.saved()["radarGames"][-1]["moves"])

    player.page.reload()

    player.sees("#caption", "#")


def test_a_daily_board_finished_after_midnight_offers_todays_and_keeps_its_own_date(new_player):
    player = new_player().begin("radar")
    cell(player, 0, 0).click()
    wait_until(lambda: player.saved()["radarGames"][-1]["moves"])
    state = player.saved()
    state["radarGames"][-1]["id"] = "2026-01-05"
    player.come_with(state, "radar")

    give_up(player)

    expect(player.page.locator("#offer")).to_be_visible()
    expect(player.page.locator("#countdown")).to_be_empty()
    player.open("best")
    player.sees("#best tbody", "Jan 5, 2026")


@pytest.mark.parametrize("board", ["nonsense", "%00"])
def test_an_unknown_link_gets_todays_board(new_player, board):
    player = new_player().begin(f"radar?board={board}")

    player.sees("#banner", "today’s instead")
    player.sees("#caption", "#")


def new_board(player, seed=None):
    before = player.page.url
    player.open("practice")
    if seed:
        if player.page.locator("#seed").is_hidden():
            player.page.click("#more summary")
        player.page.fill("#seed", seed)
    player.button("New board").click()
    expect(player.page).not_to_have_url(before)


def test_new_boards_are_new_and_a_begun_one_is_kept(new_player):
    player = new_player().begin("radar")
    new_board(player, seed="friday")
    begun = player.page.url
    cell(player, *layout_of(player)[0]["cells"][0]).click()
    player.page.wait_for_selector("#grid .letter")

    for seed in None, *"abcd":  # this site's own draws are seeded, and so all alike
        new_board(player, seed)
    player.open("practice")
    player.page.click("#others button")

    expect(player.page).to_have_url(begun)
    expect(player.page.locator("#grid .letter")).to_have_count(1)
    player.visit("radar?today").sees("#caption", "#")


def test_a_link_whose_request_fails_can_be_tried_again(new_player):
    owner, friend = new_player().begin("radar"), new_player()
    new_board(owner)
    friend.page.route("**/api/radar/play", lambda route: route.abort(), times=1)

    friend.come_with({"radarRulesSeen": True}, owner.page.url.rpartition("/")[2])
    friend.button("Try again").click()

    friend.sees("#caption", "Practice")


def test_typing_follows_the_alphabet_and_starts_afresh_after_a_refusal(new_player):
    player = new_player("ru").begin("radar")
    cell(player, 0, 0).focus()

    player.page.keyboard.type("ckjdj\n")
    player.sees("#toast", "букву")
    player.page.keyboard.type("ckjdf")

    expect(player.page.locator("#word")).to_have_value("слова")
