import pytest
from playwright.sync_api import expect

from tests.browser.conftest import in_english
from tests.browser.player import record

SQUARES = str.maketrans("gyx", "🟩🟨⬜")


@pytest.mark.parametrize(
    ("language", "target", "first", "refused"),
    [
        ("en", "cynic", "cecum", {"candy": "contain C 2 times", "occur": "letter 1 must be C"}),
        ("en", "abide", "speed", {"whale": "must contain D."}),
        ("ru", "банан", "анонс", {"пална": "буква Н должна встречаться 2 раза"}),
    ],
)
def test_hard_mode_names_the_rule_and_costs_no_attempt(
    new_player, language, target, first, refused
):
    player = new_player(language).begin_on(target)
    player.set("hard")
    player.guess(first)

    for word, rule in refused.items():
        player.tap(*word, "Enter")
        player.sees("#toast", rule)
        player.tap(*["Backspace"] * 5)
    player.finish(target)

    assert player.saved()["finished"][0][4:9:4] == [first + target, 1]


def test_hard_mode_goes_off_at_any_time_but_on_only_at_the_start(new_player):
    player = new_player().begin_on("cynic")
    player.set("hard")
    player.guess("cecum")
    player.set("hard", False)
    player.guess("tares")

    player.button("Settings").click()
    player.page.get_by_role("switch", name="Hard mode").click()

    player.sees("#hard-later", "Hard mode starts with the next one")
    player.close()
    player.guess("lions")
    assert not player.saved()["playing"][-1]["hard"]


def test_preferences_apply_before_any_module_and_follow_the_player(new_player):
    player = new_player(color_scheme="light").begin()
    player.open("settings")
    player.page.get_by_label("Dark").check()
    player.page.get_by_label("Colour-blind palette").check()
    player.page.add_init_script(
        "new MutationObserver(() => document.body && "
        "(window.first ??= {...document.documentElement.dataset}))"
        ".observe(document, {childList: true, subtree: true})"
    )

    player.page.goto(f"{player.site.url}/ru/")

    assert player.page.evaluate("[first.theme, first.palette]") == ["dark", "marked"]
    marks = player.page.locator(".legend .tile").evaluate_all(
        "all => all.map(t => getComputedStyle(t, "
        "'::after')).map(s => s.content + s.backgroundColor)"
    )
    assert len(set(marks)) == 3


def test_the_system_theme_is_followed(new_player):
    page = new_player(color_scheme="dark").begin().page

    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_hints_can_be_switched_off(new_player):
    player = new_player().begin()
    player.set("hints", False)

    player.guess(*player.misses[:5])

    expect(player.page.locator("#hint")).to_be_empty()
    player.set("hints")
    player.sees("#hint", "Hint: ")


@in_english
def test_statistics_filter_chart_and_list_past_games(player):
    games = [record(f"g{n}", "practice", 7 if n % 5 == 0 else 4) for n in range(25)]
    player.come_with({"finished": games}).win(player.misses[0])

    player.open("statistics")

    assert player.figures("#statistics")[:5] == ["26", "81%", "5", "5", "1"]
    expect(player.page.locator(".chart :is(.ahead, .behind)")).to_have_count(20)
    player.button("Show earlier games").click()
    expect(player.page.locator(".past-game")).to_have_count(26)
    for kind, played in ("practice", "25"), ("daily", "1"):
        player.page.check(f"[value={kind}]")
        assert player.figures("#statistics")[0] == played
    player.page.click(".past-game summary")
    player.sees(".past-game .small-board", player.misses[0])
    player.page.click(".past-game .button")
    expect(player.page.locator(".review > li")).to_have_count(2)


def test_the_site_can_be_installed_and_previewed(player):
    page = player.begin().page

    manifest = player.site.ask(page.get_attribute("[rel=manifest]", "href")).json

    assert (manifest["start_url"], manifest["display"]) == (player.root, "standalone")
    preview = page.get_attribute("[property='og:image']", "content").removeprefix(player.site.url)
    for path in preview, *(icon["src"] for icon in manifest["icons"]):
        assert player.site.ask(path).body.startswith(b"\x89PNG")
    assert not page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]


@in_english
def test_the_first_load_is_all_our_own(player):
    urls = []
    player.page.on("request", lambda request: urls.append(request.url))

    player.begin()

    assert urls and all(url.startswith(player.site.url) for url in urls)
    assert not player.page.context.cookies()
