"""The results screen, and sharing from it."""

import re

import pytest
from playwright.sync_api import expect

from game.rules import score
from tests.browser.player import record

SQUARES = str.maketrans("gyx", "🟩🟨⬜")
PHONE = {"viewport": {"width": 375, "height": 667}}
SAFARI = "Object.defineProperty(Navigator.prototype, 'vendor', {get: () => 'Apple Computer, Inc.'})"


def test_skill_and_luck_arrive_later_and_move_nothing(new_player):
    player, held = new_player(**PHONE), []
    player.page.route("**/api/review", lambda route: held.append(route))
    player.begin().win(player.misses[0])
    parts = [player.page.locator(id) for id in ("#par", "#summary", "#actions")]
    before = [part.bounding_box() for part in parts]
    expect(player.page.locator("#marks")).to_be_empty()

    held[0].continue_()

    expect(player.page.locator("#marks dt")).to_have_text(["Skill", "Luck"])
    assert [part.bounding_box() for part in parts] == before
    player.button("Review my game").click()
    expect(player.page.locator(".review > li")).to_have_count(2)
    assert len(held) == 1


def test_with_no_review_the_screen_is_complete_and_the_review_can_be_asked_for_again(new_player):
    player = new_player(**PHONE)
    player.page.route("**/api/review", lambda route: route.abort(), times=1)

    player.begin().win(player.misses[0])

    player.sees("#par", "Par is")
    expect(player.page.locator("#marks, #toast, #banner")).to_have_text(["", "", ""])
    player.button("Review my game").click()
    expect(player.page.locator(".review > li")).to_have_count(2)


def test_the_mood_and_the_main_action_follow_the_game(new_player):
    player = new_player(**PHONE).begin()
    main = player.page.locator("#actions .primary:visible")

    player.win(player.misses[0])
    player.sees("#remark", "Brilliant!")
    expect(main).to_have_text(["Share"])
    player.play_again()
    player.win(*player.misses[:5])
    player.sees("#remark", "just in time")
    expect(main).to_have_text(["Play Again"])
    player.play_again()
    player.lose()
    expect(main).to_have_text(["Review my game"])


def test_sharing_uses_the_sheet_and_copying_the_clipboard(player):
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    answer = player.begin().answer()
    player.win(player.misses[0])
    puzzle = player.site.ask(f"{player.root}api/daily").json["puzzle"]
    skill = page.locator("#marks dd").first.inner_text()
    par = page.locator(".par-card dd").last.inner_text()

    page.click("#open-sharing")
    page.click("#share")
    player.set("inWords")
    page.click("#open-sharing")
    page.uncheck("#with-marks")
    page.click("#copy")

    heading, marks, *rest = page.evaluate("shared").split("\n")
    assert heading == f"Fivefold {player.say('#', '№ ')}{puzzle} 2/6"
    assert re.findall(r"\d+", marks) == [par, skill]
    assert rest == [
        "",
        score(player.misses[0], answer).translate(SQUARES),
        "🟩" * 5,
        "",
        f"{player.site.url}{player.root}?date={player.saved()['today']['date']}",
    ]
    player.sees("#toast", player.say("Copied", "Скопировано"))
    copied = page.evaluate("navigator.clipboard.readText()")
    assert player.say("Row 2: 5 correct, 0 elsewhere.", "Строка 2: на месте — 5") in copied
    assert marks not in copied


def test_with_no_clipboard_the_text_is_selectable_and_not_called_copied(new_player):
    player = new_player(color_scheme="dark")
    player.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    player.begin_on("crane").win("lions")

    player.page.click("#open-sharing")
    player.page.click("#copy")

    expect(player.page.locator("#share-text")).to_be_focused()
    assert "⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩" in player.page.input_value("#share-text")
    expect(player.page.locator("#toast")).to_be_empty()


@pytest.mark.parametrize(("games", "is_safari", "is_told"), [(4, 1, 1), (1, 1, 0), (4, 0, 0)])
def test_safari_is_warned_once_there_is_a_history(new_player, games, is_safari, is_told):
    player = new_player()
    if is_safari:
        player.page.add_init_script(SAFARI)
    player.come_with({"finished": [record(f"g{n}", "practice", 3) for n in range(games)]}).win()
    notice = player.page.locator("#safari-notice")

    expect(notice).to_be_visible(visible=bool(is_told))
    if is_told:
        with player.page.expect_download():
            notice.get_by_role("button", name="Export").click()
        player.page.reload()
        player.sees("#outcome", "Solved")
        expect(notice).to_be_hidden()
