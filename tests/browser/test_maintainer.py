"""The desk in a browser, as its maintainers use it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import press
from tests.processes.helpers import query
from tests.sites import wait_until

UNREVIEWED = "/admin/curation/target/?language__exact=en&reviewed__exact=0"
WORDS = "SELECT text, status, hint FROM game_word"


def row(page, number):
    line = page.locator("#result_list tbody tr").nth(number)
    return line.locator("th").inner_text(), line.locator("select"), line.locator("[type=text]")


def test_thirty_reviews_on_a_phone_take_thirty_taps(at_desk, site):
    page, decided = at_desk(has_touch=True, is_mobile=True), {}
    page.locator("#bank-en").get_by_role("link", name="Review words").tap()
    statuses = {"Keep": "target", "Demote": "guess", "Hide": "hidden", "Reject": "rejected"}

    for name in ["Keep"] * 7 + [*statuses] * 5 + ["Keep"] * 3:
        button = page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_in_viewport(ratio=1)
        expect(page.locator("#review [type=text]")).to_be_in_viewport(ratio=1)
        decided[page.text_content("#review h1").lower()] = statuses[name]
        with page.expect_navigation():
            button.tap()

    assert len(decided) == 30
    assert dict(query(site, "SELECT text, status FROM game_word WHERE reviewed")) == decided
    expect(page.locator("#progress")).to_contain_text("15 of")


def test_reviewing_by_keys_with_a_step_taken_back(at_desk, site):
    page = at_desk("/admin/review/en/", viewport={"width": 1280, "height": 800})
    before, first = query(site, WORDS), page.text_content("#review h1").lower()

    def key(name):
        expect(page.get_by_role("button", name="Keep")).to_be_enabled()
        with page.expect_navigation():
            page.keyboard.press(name)

    key("4")
    key("z")
    assert page.text_content("#review h1").lower() == first and query(site, WORDS) == before
    page.keyboard.press("e")
    page.keyboard.type("1 of 4 zz")
    key("Enter")
    assert set(query(site, WORDS)) - set(before) == {(first, "target", "1 of 4 zz")}
    page.go_back()
    expect(page.locator("#review")).to_contain_text("Already decided")


def test_back_and_save_reaches_no_other_word(at_desk, site):
    page, before = at_desk(UNREVIEWED), query(site, WORDS)
    (first, status, _), (second, _, hint) = row(page, 0), row(page, 1)
    status.select_option("rejected")
    hint.fill("my clue")
    press(page, "Save")
    saved = query(site, WORDS)

    page.go_back()
    press(page, "Save")

    assert query(site, WORDS) == saved
    assert {word[0] for word in set(saved) - set(before)} == {first, second}


def test_two_curators_on_one_list(at_desk, site):
    mine, theirs = at_desk(UNREVIEWED), at_desk(UNREVIEWED)
    row(theirs, 0)[1].select_option("guess")  # so that every row moves up
    row(theirs, 1)[2].fill("their clue")
    press(theirs, "Save")
    (contested, _, first), (free, _, second) = row(mine, 1), row(mine, 2)
    first.fill("my clue")
    second.fill("my other clue")
    mine.check(".action-select >> nth=3")
    mine.select_option("[name=action]", "reject")

    with mine.expect_navigation():
        second.press("Enter")

    hints = {text: hint for text, _, hint in query(site, WORDS)}
    assert (hints[contested], hints[free]) == ("their clue", "my other clue")
    expect(mine.locator(".refused")).to_contain_text(re.compile(f"{contested}.*their clue"))
    press(mine, "Save")
    assert (contested, "target", "my clue") in query(site, WORDS)
    assert not query(site, f"{WORDS} WHERE status = 'rejected'")


def test_an_import_with_remapped_columns_and_its_undo(at_desk, site, tmp_path):
    page, before = at_desk("/admin/import/"), site.run("export_words", "--language", "en").stdout
    (tmp_path / "mine.csv").write_text("Day,Answer,Remark\n1,crane,big wader\n2,zzyzx,a road\n")
    page.set_input_files("#id_file", tmp_path / "mine.csv")
    press(page, "Preview")
    expect(page.locator(".counts")).to_have_text("1 new 1 unchanged")

    for label, value in ("Remark", "hint"), ("a new word is", "target"):
        with page.expect_navigation():
            page.get_by_role("combobox", name=label).select_option(value)
    expect(page.locator(".counts")).to_have_text("1 overwritten 1 new 0 unchanged")
    with page.expect_navigation():
        page.get_by_role("button", name="Import").dblclick()

    expect(page.locator(".messagelist")).to_contain_text("1 new, 1 changed")
    assert {("crane", "target", "big wader"), ("zzyzx", "target", "a road")} < set(
        query(site, WORDS)
    )
    page.get_by_role("link", name="Imported mine.csv").click()
    page.get_by_role("link", name="Undo…").click()
    expect(page.locator("#content")).to_contain_text("Would go back: 2")
    press(page, "Undo")
    assert site.run("export_words", "--language", "en").stdout == before


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_every_page_fits_a_phone_in_its_language(at_desk, site, locale):
    site.import_words("word,status,hint\nzzyzx,target,a road\n")
    page = at_desk(locale=locale, viewport={"width": 320, "height": 568})
    ((crane,),) = query(site, "SELECT id FROM game_word WHERE text = 'crane'")
    lists = "target/", "guessableword/?q=qwert", "scheduledday/", "change/", "change/1/change/?undo"
    paths = [f"curation/{path}" for path in (*lists, f"target/{crane}/change/")]
    paths += "game/site/1/change/", "game/bank/ru/change/", "game/bank/", "add-languages/"

    for path in "", "review/ru/", "import/", "radar/radarword/", *paths:
        page.goto(f"{site.url}/admin/{path}")

        assert page.evaluate("document.querySelector('#content').scrollWidth") <= 320, path
        assert page.get_attribute("html", "lang") == locale[:2]


def test_a_maintainers_round(at_desk, site, tmp_path):
    page = at_desk(viewport={"width": 1280, "height": 900})
    file = tmp_path / "new.csv"
    file.write_text("Word;Hint\nzzyzx;desert road\nqwert;\nabc;\n", encoding="utf-16")

    def go(link):
        page.locator(".desk-nav").get_by_role("link", name=link).click()

    def search(text):
        page.fill("#searchbar", text)
        page.press("#searchbar", "Enter")
        expect(page.locator("#result_list tbody tr")).to_have_count(1)

    def valid(text):
        return site.ask(f"/api/validate/{text}").json["valid"]

    go("Import")
    page.set_input_files("#id_file", file)
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".counts")).to_have_text("2 new 0 unchanged 1 refused")
    page.get_by_label("Skip the refused rows").check()
    page.get_by_role("button", name="Import").click()
    wait_until(lambda: valid("qwert"))

    go("Guessable")
    search("zzyzx")
    page.fill("#result_list [type=text]", "remote desert road")
    press(page, "Save")
    page.check(".action-select")
    page.select_option("[name=action]", "promote")
    page.get_by_role("button", name="Go", exact=True).click()
    expect(page.locator(".messagelist")).to_have_text("Promoted 1 word.")

    go("Desk")
    expect(page.locator("#bank-en .ranking")).to_contain_text("Up to date", timeout=90_000)
    go("Targets")
    search("zzyzx")
    page.get_by_role("link", name="zzyzx").click()
    expect(page.locator(".replays figure")).to_have_count(5)

    page.get_by_role("link", name="Pin to a day").click()
    page.get_by_role("button", name="Pin").click()
    tomorrow = page.locator("tr.today + tr")
    expect(tomorrow.get_by_text("zzyzx")).to_be_hidden()
    tomorrow.get_by_text("Pinned word").click()
    expect(tomorrow.get_by_text("zzyzx")).to_be_visible()

    go("History")
    page.get_by_role("link", name="Imported new.csv").click()
    page.get_by_role("link", name="Undo…").click()
    press(page, "Undo in part")

    wait_until(lambda: not valid("qwert"))
    assert "zzyzx,target,remote desert road," in site.run("export_words", "--language", "en").stdout
    assert "Traceback" not in site.log.read_text()
