"""A birthday, and a friend's word that the site refused."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.player import press
from tests.processes.helpers import query, set_clock
from tests.sites import wait_until

NOTE = "Happy birthday, <b>Priya</b>!"


def test_a_name_with_a_note_is_won_on_its_day(request, new_player, site):
    set_clock(site, 0)
    desk = request.getfixturevalue("at_desk")("/admin/curation/scheduledday/")
    day, today = desk.get_by_label("Date").first.input_value(), site.ask("/api/daily").json
    desk.get_by_label("Word:").fill("Priya")
    desk.get_by_label("Note").fill(NOTE)
    press(desk, "Pin")
    expect(desk.locator(".messagelist")).to_contain_text("the answer on that day alone")
    eve = new_player(site=site).begin()
    eve.tap(*"priya", "Enter")
    eve.sees("#toast", "Unknown word")

    set_clock(site, 1)
    pinned = query(site, "SELECT own_id FROM game_day WHERE pinned")[0][0]
    wait_until(lambda: site.ask("/api/daily").json["wordId"] == pinned != today["wordId"])
    player = new_player(site=site, permissions=["clipboard-read", "clipboard-write"]).begin()
    player.guess("crane")
    assert "birthday" not in player.page.content() + str(player.saved())
    player.finish("priya")

    expect(player.page.locator("#note")).to_have_text(NOTE)
    expect(player.page.locator("#open-sharing")).to_be_in_viewport(ratio=1)
    player.page.click("#open-sharing")
    player.page.click("#copy")
    player.sees("#toast", "Copied")
    assert "birthday" not in player.page.evaluate("navigator.clipboard.readText()")
    player.page.click("#open-review")
    expect(player.page.locator(".review > li")).to_have_count(2)
    player.close()
    player.play_again()
    player.win()
    expect(player.page.locator("#note")).to_be_empty()
    player.visit(f"?date={day}").sees("#note", NOTE)


def test_a_refused_word_is_accepted_from_the_desk_and_then_played(at_desk, new_player, site):
    desk = at_desk("/admin/game/site/1/change/")
    desk.get_by_label("Count games").check()
    press(desk, "Save")
    wait_until(lambda: b'id="counting"' in site.ask("/about").body)
    player = new_player(site=site).begin()
    player.tap(*"zzyzx", "Enter")
    player.sees("#toast", "Unknown word")
    wait_until(lambda: query(site, "SELECT 1 FROM game_refusedword"))

    desk.goto(f"{site.url}/admin/")
    desk.get_by_role("link", name="to accept or dismiss: 1").click()
    press(desk, "Accept")
    wait_until(lambda: site.ask("/api/validate/zzyzx").json["valid"])
    player.tap("Enter")

    wait_until(lambda: player.saved()["playing"][0]["guesses"] == ["zzyzx"], 15)
    player.win()
    player.play_again()
    player.win("tares")
    with player.page.expect_response("**/api/guess"):  # for the first game's details
        player.visit("?today")
    last = {"wordId": player.saved()["today"]["wordId"], "guess": "tares", "tryNo": 6}
    site.ask("/api/guess", last)
    games = "SELECT outcome, SUM(games) FROM game_daycount GROUP BY 1 ORDER BY 1"
    # The test learnt each answer by claiming a sixth try. Once this third is in, all before it is.
    wait_until(lambda: (7, 3) in query(site, games))
    assert query(site, games) == [(0, 2), (2, 2), (7, 3)]


def test_back_after_a_paste_shows_the_schedule(at_desk):
    desk = at_desk("/admin/curation/scheduledday/")
    desk.get_by_text("Paste words for several days").click()
    desk.locator("textarea").fill("priya maria")
    press(desk, "Preview")
    press(desk, "Pin them")

    desk.go_back()

    expect(desk.locator(".schedule")).to_be_visible()


def test_a_pin_is_moved_by_its_date_and_a_stale_tab_overwrites_nothing(at_desk, site):
    desk = at_desk("/admin/curation/scheduledday/")
    desk.get_by_label("Word:").fill("Priya")
    desk.get_by_label("Note").fill(NOTE)
    press(desk, "Pin")
    with desk.expect_navigation():
        desk.locator(".schedule .pinned th a").click()
    other = at_desk(desk.url.removeprefix(site.url))
    other.get_by_label("Hint for that day").fill("our friend")
    press(other, "Save")

    desk.get_by_label("Date").first.fill(later := str(date.today() + timedelta(100)))
    press(desk, "Save")

    decided = "SELECT date, pinned, hint, note FROM game_day WHERE pinned OR note != ''"
    expect(desk.locator(".errorlist")).to_contain_text("is now “our friend”")
    ((day, *pin),) = query(site, decided)
    assert day != later
    assert pin == [1, "our friend", NOTE]

    desk.get_by_label("Hint for that day").fill("our friend")
    press(desk, "Save")

    assert query(site, decided) == [(later, 1, "our friend", NOTE)]
