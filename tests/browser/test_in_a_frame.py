"""A whole game in another site's page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.course_page import course_page
from tests.programs import need

BLOCK_COOKIES = {"profile": {"default_content_setting_values": {"cookies": 2}}}


@pytest.mark.parametrize("is_blocked", [False, True])
def test_with_the_keyboard_and_with_storage_blocked(browser, prepared, tmp_path, is_blocked):
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(
        json.dumps(BLOCK_COOKIES if is_blocked else {})
    )
    launch = browser.browser_type.launch_persistent_context
    with (
        course_page(prepared, tmp_path) as url,
        launch(tmp_path / "profile", executable_path=need("chromium")) as context,
    ):
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        game = page.frame_locator("iframe")

        game.get_by_role("button", name="Play", exact=True).click()
        page.keyboard.type("tares\n")
        expect(game.locator("#board [data-state=absent]")).to_have_count(4)
        page.keyboard.type("robin\n")

        expect(game.locator("#outcome")).to_have_text("Solved in 2 attempts.")
        expect(game.locator("#banner")).to_contain_text("not saving" if is_blocked else "")
        game.locator("#open-sharing").click()
        game.locator("#copy").click()
        assert "2/6" in game.locator("#share-text:focus").input_value()
        expect(game.locator("a[hreflang]").first).to_have_attribute("target", "_blank")
        assert not errors
