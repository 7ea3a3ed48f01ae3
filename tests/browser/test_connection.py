"""A poor connection, an upgrade and an old browser."""

import re
import shutil

from playwright.sync_api import expect

from game.api.errors import too_many_requests
from tests.browser.conftest import in_english
from tests.sites import ROOT, kill


def hold(player, pattern):
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return held


def release(player, held):
    while not held:
        player.page.wait_for_timeout(20)
    held.pop(0).continue_()


@in_english
def test_a_saved_game_and_its_results_show_before_the_api_answers(player):
    answer = player.begin().answer()
    player.guess(*player.misses[:5])
    held = hold(player, "**/api/daily")

    player.page.reload(wait_until="domcontentloaded")
    assert player.letters() == "".join(player.misses[:5])
    player.finish(answer)
    player.page.reload(wait_until="domcontentloaded")

    player.sees("#outcome", "6")
    for route in held:
        route.abort()


@in_english
def test_what_is_typed_during_a_guess_goes_into_the_next_row_and_waits_for_its_own_enter(player):
    first, second = player.misses[:2]
    held = hold(player.begin(), "**/api/guess")

    player.tap(*first, "Enter", *second, "Enter")
    player.sees("#hint", player.say("Waiting for the server", "Ждём ответа"))
    release(player, held)

    expect(player.page.locator("[data-state=typed]")).to_have_count(5)
    expect(player.page.locator("#hint")).to_be_empty()
    assert player.saved()["playing"][0]["guesses"] == [first] and not held
    assert player.letters() == first + second


def test_a_guess_typed_during_a_network_cut_never_plays_itself(new_player):
    player = new_player().begin()
    player.page.context.set_offline(True)

    player.page.keyboard.type("tares\nlions\n")
    player.sees("#toast", "Could not reach")
    banner, toast = (player.page.locator(part).bounding_box() for part in ("#banner", "#toast"))
    player.page.context.set_offline(False)
    expect(player.page.locator("#hint")).to_be_empty()
    player.tap("Enter")

    expect(player.page.locator("[data-state=typed]")).to_have_count(0)
    assert player.letters() == "tares" and player.saved()["playing"][0]["guesses"] == ["tares"]
    assert banner["height"] and 0 <= toast["y"] <= banner["y"] - toast["height"] + 2


def test_a_script_that_never_came_is_named(new_player):
    player = new_player()
    player.page.route("**/statistics.*.js", lambda route: route.abort())

    player.begin().page.click("[data-opens=statistics]")

    player.sees("#banner", "reload it")


def test_an_open_tab_and_the_offline_copy_survive_an_upgrade(new_player, site):
    player = new_player(site=site.serve(), service_workers="allow").begin()
    answer = player.answer()
    player.guess("tares")
    player.await_offline_copy()
    old = player.page.get_attribute("script[type=module]", "src")

    kill(site.server)
    shutil.copytree(ROOT / "game/static", site.folder / "new")
    with (site.folder / "new/game/js/dom.js").open("a") as script:
        script.write("// Every script imports this one, so all get new names.\n")
    module = site.env.get("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    upgraded = f"from {module} import *\nSTATICFILES_DIRS = [{str(site.folder / 'new')!r}]\n"
    (site.folder / "upgraded.py").write_text(upgraded)
    site.env |= {"DJANGO_SETTINGS_MODULE": "upgraded", "PYTHONPATH": str(site.folder)}
    assert site.serve().ask(old).status == 404

    player.finish(answer)
    player.page.click("#open-review")
    expect(player.page.locator(".review > li")).to_have_count(2)
    player.page.reload()
    player.await_offline_copy(player.page.get_attribute("script[type=module]", "src"))
    kill(site.server)
    player.page.context.set_offline(True)
    player.page.reload()

    player.sees("#outcome", "Solved in 2 attempts.")


def test_it_plays_without_what_ios_15_lacks(new_player):
    def as_on_ios_15(route):
        text = route.fetch().text()
        assert not re.search(r"@media[^{]*[<>]", text)
        kind = "text/css" if route.request.url.endswith(".css") else "text/html"
        route.fulfill(body=re.sub(r"(?<=\d)cq", "no", text), content_type=kind)

    player = new_player("ru", viewport={"width": 320, "height": 568})
    player.page.add_init_script("delete AbortSignal.timeout")
    player.page.route(re.compile(r"(\.css|/ru/)$"), as_on_ios_15)
    player.begin()

    assert player.page.locator("[data-tile]").first.bounding_box()["height"] >= 36
    assert player.page.evaluate("document.documentElement.scrollHeight") <= 568
    player.win()


def test_an_older_browser_is_told_so(player):
    player.page.add_init_script("delete window.HTMLDialogElement")

    player.visit().sees("#too-old", "Safari 15.4")

    expect(player.page.locator("#game")).to_be_hidden()


def test_a_home_screen_app_says_how_to_bring_ones_games(new_player):
    player = new_player()
    player.page.add_init_script("navigator.standalone = true")

    player.visit().sees("#own-storage", "Export")


@in_english
def test_a_short_wait_is_waited_out_and_a_long_one_is_named(player):
    waits = [2, 40]

    def refuse(route):
        wait = waits.pop(0)
        body = {"error": too_many_requests(wait)}
        route.fulfill(status=429, json=body, headers={"Retry-After": str(wait)})

    player.begin().page.route("**/api/guess", refuse, times=1)
    player.guess(player.misses[0])
    expect(player.page.locator("#toast")).to_be_empty()

    player.page.route("**/api/guess", refuse, times=1)
    player.tap(*player.misses[1], "Enter")
    player.sees("#toast", "try again in 40 s")
