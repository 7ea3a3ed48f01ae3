from playwright.sync_api import expect

from tests.sites import PASSWORD, wait_until


def test_a_maintainers_round(new_player, site, tmp_path):
    page = new_player(site=site.serve(), viewport={"width": 1280, "height": 900}).page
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

    page.goto(f"{site.url}/admin/")
    page.fill("#id_username", "admin")
    page.fill("#id_password", PASSWORD)
    page.get_by_role("button", name="Log in").click()

    go("Import")
    page.set_input_files("#id_file", file)
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".counts")).to_have_text("2 new 0 changed 0 unchanged 1 refused")
    page.get_by_label("Skip the refused rows").check()
    page.get_by_role("button", name="Import").click()
    wait_until(lambda: valid("qwert"))

    go("Guessable")
    search("zzyzx")
    page.fill("#id_form-0-hint", "remote desert road")
    page.get_by_role("button", name="Save").click()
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
    page.get_by_role("button", name="Undo").click()

    wait_until(lambda: not valid("qwert"))
    assert "zzyzx,target,remote desert road," in site.run("export_words", "--language", "en").stdout
    assert "Traceback" not in site.log.read_text()
