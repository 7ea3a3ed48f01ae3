import json

import pytest
from playwright.sync_api import expect

from tests.browser.backups import export, import_file
from tests.browser.player import Player, record
from tests.sites import ROOT

GOOD = record("a", "practice", 3)


@pytest.mark.parametrize(
    ("raw", "kept"),
    [
        ('{"version": 1, "finished": [', 0),
        ("null", 0),
        (
            json.dumps(
                {"version": 1, "prefs": 5, "playing": [None], "finished": [GOOD, ["x"], None]}
            ),
            1,
        ),
        (json.dumps({"version": 2, "finished": [GOOD], "trophies": [1]}), 1),
    ],
    ids=["cut off", "null", "partly sound", "newer"],
)
def test_what_is_sound_is_kept_and_the_rest_set_aside(new_player, raw, kept):
    player = new_player().come_with(raw)

    player.button("Play").click()
    player.sees("#banner", "set aside")
    player.win()

    stored = player.page.evaluate("({...localStorage})")
    assert [value for key, value in stored.items() if key != player.key] == [raw]
    assert player.played() == str(kept + 1)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}",
    ],
    ids=["blocked", "full"],
)
def test_with_no_storage_play_goes_on_from_memory(new_player, live, script):
    player = new_player()
    player.page.add_init_script(script)

    player.begin().finish("tares", live.answer(live.ask("/api/daily").json["wordId"]))

    player.sees("#banner", "not saving")
    assert player.played() == "1"


def test_two_tabs_share_a_game_and_count_it_once(new_player, live):
    first = new_player().begin()
    second = Player(first.page.context.new_page(), live, "en").visit()
    third = Player(first.page.context.new_page(), live, "en").visit("?date=2026-01-02")
    third.win()
    answer = live.answer(live.ask("/api/daily").json["wordId"])

    first.guess("tares")
    expect(second.page.locator("#board .row").first).to_have_text("tares")
    held = []
    for tab in first, second:
        tab.page.route("**/api/guess", lambda route: held.append(route))
        tab.tap(*answer, "Enter")
    second.page.wait_for_timeout(300)
    for tab, route in zip((first, second), held, strict=True):
        route.continue_()
        tab.sees("#outcome", "Solved in 2 attempts.")

    assert first.played() == second.played() == "2"


def test_a_reload_keeps_a_tabs_own_game(new_player, live):
    first = new_player().begin()
    first.guess("tares")
    second = Player(first.page.context.new_page(), live, "en").visit("?date=2026-01-02")
    second.win()
    second.play_again()

    first.page.reload()

    expect(first.page.locator("#board .row").first).to_have_text("tares")


def test_a_reload_in_mid_animation_loses_nothing(new_player):
    player = new_player(reduced_motion="no-preference").begin()

    player.guess("tares", player.answer())
    assert player.page.evaluate("document.getAnimations().length")
    player.page.reload()

    player.sees("#outcome", "Solved in 2 attempts.")
    assert player.played() == "1"


def test_a_backup_merges_by_id_and_today_cannot_be_replayed(player, new_player, tmp_path):
    player.come_with({"finished": [record("2026-01-05", "daily", 2, time=100), GOOD]}).win()
    backup = export(player, tmp_path)
    ours = [record("2026-01-05", "daily", 7, time=200), record("b", "practice", 4, time=300)]
    other = new_player(player.language).come_with({"finished": ours})
    other.guess(other.misses[0])

    import_file(other, backup, player.say("Imported 2 new games.", "Импортированы 2 новые партии."))
    import_file(other, backup, player.say("No finished game", "Новых законченных"))

    expect(other.page.locator("#results")).to_be_visible()
    assert other.figures() == ["1", "1", "4", "100%"]


def test_a_wrong_or_damaged_file_changes_nothing_and_says_why(new_player, tmp_path):
    backup = export(
        new_player().come_with({"finished": [GOOD, record("b", "practice", 2)]}), tmp_path
    )
    player = new_player().begin()
    before = player.saved()

    for data, why in [
        (b"\x89PNG", "not a backup of games"),
        (b'{"games": []}', "not a backup of games"),
        (backup[:-40], "damaged"),
        (backup.replace(b"xxxxxggggg", b"xxxxx<img>", 1), "damaged"),
        (backup.replace(b'"version":1', b'"version":2', 1), "newer version"),
    ]:
        import_file(player, data, why)
        assert player.saved() == before


def test_the_first_releases_backup_opens_whole(new_player, tmp_path):
    backup = (ROOT / "tests/browser/backup-v1.json").read_bytes()
    player = new_player().visit("solver")

    import_file(player, backup, "Imported 4 new games.")

    theirs, ours = (
        json.loads(backup)["languages"],
        json.loads(export(player, tmp_path))["languages"],
    )
    for language in "en", "ru":
        for part in "finished", "playing", "radarScores", "radarGames":
            assert ours[language][part] == theirs[language][part]


def test_reset_asks_first(new_player):
    player = new_player().begin()
    player.win()
    player.open("settings")

    for answer, left in ("Cancel", 1), ("Erase", 0):
        player.button("Reset").click()
        player.button(answer).click()
        player.page.wait_for_function(
            "n => JSON.parse(localStorage['wordle-state-en']).finished.length === n", arg=left
        )

    player.close()
    expect(player.page.locator("[data-state=empty]")).to_have_count(30)
    player.lose()
    player.sees("#verdict", "Better luck next time")


def test_ten_thousand_games_in_each_language_fit(new_player, live):
    english = new_player()
    russian = Player(english.page, live, "ru")
    for player, word in (english, "crane"), (russian, "слово"):
        games = [
            record(f"{n:013}", "practice", 7, rating=4.25, word_id=2**53 - 1) for n in range(10_000)
        ]
        state = {"version": 1, "rulesSeen": True, "finished": games}
        player.come_with(json.dumps(state, separators=(",", ":")).replace("crane", word)).win()

    for player in english, russian:
        player.visit().open("statistics")
        assert player.figures("#statistics")[0].replace(",", "") == "10001"
        expect(player.page.locator(".past-game")).to_have_count(20)
        expect(player.page.locator("#banner")).to_be_empty()


def test_it_asks_for_persistent_storage(new_player):
    player = new_player()
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")

    player.begin().win()

    assert player.page.evaluate("window.asked")


def test_with_no_network_it_shows_the_saved_game_and_goes_on_later(new_player, site):
    player = new_player(site=site.serve(), service_workers="allow").begin()
    answer = player.answer()
    player.guess("tares")
    player.await_offline_copy()

    site.server.terminate()
    site.server.wait()
    player.page.context.set_offline(True)
    player.page.reload()

    player.sees("#banner", "You are offline")
    expect(player.page.locator("#board .row").first).to_have_text("tares")
    player.open("statistics")
    player.close()
    site.serve()
    player.page.context.set_offline(False)
    expect(player.page.locator("#banner")).to_be_empty()
    player.finish(answer)
