"""Midnight, the archive and challenges. "Yesterday" is the server's real one, served as today."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import in_english
from tests.browser.player import record


@pytest.fixture
def day(live):
    today = date.fromisoformat(live.ask("/api/daily").json["date"])
    return lambda ago: str(today - timedelta(days=ago))


def stay_in(player, day, seconds_left=3600):
    reply = player.site.ask(f"{player.root}api/daily?date={day}").json
    reply["nextAt"] = (datetime.now(UTC) + timedelta(seconds=seconds_left)).isoformat()
    brought = f'id="today" type="application/json">{json.dumps(reply)}'

    def page_of_that_day(route):
        fresh = route.fetch()
        route.fulfill(response=fresh, body=re.sub(r'id="today"[^<]*', brought, fresh.text()))

    player.page.route("**/api/daily", lambda route: route.fulfill(json=reply))
    player.page.route(player.site.url + player.root, page_of_that_day)


@in_english
def test_the_first_board_needs_no_word_from_the_api(player, day):
    player.page.route("**/api/daily", lambda route: route.abort())

    player.begin().win()

    assert player.saved()["finished"][0][0] == day(0)


@pytest.mark.parametrize("clock_is_slow", [False, True])
def test_a_kept_page_never_gives_its_day_as_today(new_player, live, day, clock_is_slow):
    player = new_player()
    made = datetime.now(UTC) - timedelta(days=1)
    old = live.ask(f"/api/daily?date={day(1)}").json
    old |= {"now": made.isoformat(), "nextAt": (made + timedelta(hours=5)).isoformat()}
    page = live.ask("/").body.decode()
    kept = re.sub(r'(?<=id="today" type="application/json">)[^<]*', json.dumps(old), page)
    player.page.route(
        f"{live.url}/", lambda route: route.fulfill(body=kept, content_type="text/html")
    )
    player.page.route("**/api/daily", lambda route: route.abort())
    if clock_is_slow:
        player.page.clock.set_system_time(made + timedelta(hours=1))

    player.visit().button("Play").click()
    player.sees("#banner", "Could not reach")
    expect(player.page.locator("#caption")).to_be_empty()
    player.page.unroute("**/api/daily")
    player.button("Try again").click()

    player.win()
    assert player.saved()["finished"][0][0] == day(0)


@in_english
def test_a_game_across_midnight_is_its_own_days_and_then_the_new_word_is_offered(player, day):
    stay_in(player, day(1), seconds_left=0)
    answer = player.begin().answer()
    player.guess(player.misses[0])

    player.page.unroute_all()
    expect(player.page.locator("#offer")).to_be_visible()
    player.page.reload()
    expect(player.page.locator("#offer")).to_be_visible()
    player.finish(answer)
    held = []
    player.page.route("**/api/play-again", lambda route: held.append(route))
    player.page.click("#play-again")  # whose late reply would take the place of today's game
    expect(player.page.locator("#play-today")).to_be_disabled()
    while not held:
        player.page.wait_for_timeout(10)
    held[0].abort()
    player.page.click("#play-today")
    player.win()

    assert [game[:2] for game in player.saved()["finished"]] == [
        [day(1), "daily"],
        [day(0), "daily"],
    ]


def test_a_tab_left_overnight_notices_the_new_day(new_player, day):
    player = new_player()
    stay_in(player, day(1))
    caption = player.begin().page.inner_text("#caption")

    player.page.unroute_all()
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(player.page.locator("#caption")).not_to_have_text(caption)
    assert player.saved()["current"] == day(0)


def test_a_return_on_the_next_day_gets_the_new_word(new_player, day):
    player = new_player()
    stay_in(player, day(1))
    player.begin().win()

    player.page.unroute_all()
    player.visit("archive").page.wait_for_selector(f"[data-date='{day(0)}']")
    player.visit()

    player.win()
    assert player.saved()["finished"][-1][0] == day(0)


def test_a_server_that_is_down_at_midnight_is_named_and_asked_again(new_player, day):
    player = new_player()
    player.page.clock.install()
    stay_in(player, day(1), seconds_left=0)
    player.begin().win()
    player.page.route("**/api/daily", lambda route: route.abort())

    player.page.clock.fast_forward(10_000)
    player.sees("#banner", "Could not reach the server")
    with player.page.expect_event("requestfailed"):
        player.open("statistics")  # which asks too, and must not cancel the retry
    player.close()
    player.page.unroute_all()
    player.page.clock.fast_forward(40_000)

    expect(player.page.locator("#play-today")).to_be_visible()
    expect(player.page.locator("#banner")).to_be_empty()


def test_a_wrong_clock_and_zone_change_nothing(new_player, live, day):
    player = new_player(timezone_id="Pacific/Kiritimati")
    player.page.clock.set_system_time(datetime(2001, 1, 1))

    player.begin().win()

    left = datetime.fromisoformat(live.ask("/api/daily").json["nextAt"]) - datetime.now(UTC)
    hours, minutes, _ = map(int, re.findall(r"\d+", player.page.inner_text("#countdown")))
    assert abs(timedelta(hours=hours, minutes=minutes) - left) < timedelta(minutes=5)
    assert player.saved()["finished"][0][0] == day(0)


@in_english
def test_the_archive_shows_every_day_and_does_not_feed_the_daily_streak(player, day):
    games = [record(day(4), "daily", 7), record(day(3), "daily", 3), record(day(1), "daily", 3)]
    player.come_with({"finished": games}, "archive")
    days = player.page.locator("#calendar a")
    expect(days).to_have_count((date.fromisoformat(day(0)) - date(2026, 1, 1)).days + 1)

    player.page.focus(f"[data-date='{day(1)}']")
    player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.press("Enter")
    player.win()
    player.play_again()
    player.lose()
    player.visit("archive").open("statistics")

    outcomes = [
        player.page.get_attribute(f"[data-date='{day(n)}']", "data-outcome") for n in range(5)
    ]
    assert outcomes == ["new", "won", "won", "won", "lost"]
    assert player.figures("#statistics")[4] == "1"


def test_a_challenge_gives_a_newcomer_the_rules_and_then_the_word(player, new_player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.begin().win()
    player.play_again()
    answer = player.answer()
    player.win()
    player.page.click("#open-sharing")
    player.page.click("#challenge")
    player.sees("#toast", player.say("Copied", "Скопировано"))
    link = player.page.evaluate("navigator.clipboard.readText()").split()[-1]

    friend = new_player(player.language).begin(link.removeprefix(player.site.url + player.root))
    friend.finish(answer)
    friend.page.reload()

    friend.sees("#verdict", player.say("Congratulations!", "Поздравляем!"))
    player.page.goto(link)  # the sender's own link is no second game
    player.sees("#verdict", player.say("Congratulations!", "Поздравляем!"))
    assert answer not in link and [game[1] for game in friend.saved()["finished"]] == ["challenge"]


@pytest.mark.parametrize(
    "query", ["challenge=zzzz", "challenge=%3Cb%3E", "date=2999-01-01", "date=2026-02-30"]
)
def test_an_unknown_link_gets_a_kind_message_and_todays_game(new_player, day, query):
    player = new_player().begin(f"?{query}")

    player.sees("#banner", "today’s")
    assert player.saved()["current"] == day(0)
