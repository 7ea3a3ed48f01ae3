"""One whole game in Firefox and in WebKit, which Selenium can drive from Debian's packages."""

import os
import subprocess
from functools import partial

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.course_page import course_page
from tests.browser.player import MISSES
from tests.programs import need

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # inside Selenium's own class
]


@pytest.fixture
def firefox(request):
    options = webdriver.FirefoxOptions()
    for name, value in getattr(request, "param", {}).items():
        options.set_preference(name, value)
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    with subprocess.Popen([need("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(need("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def shown(driver, selector):
    """The first such element that is displayed, once there is one."""
    return WebDriverWait(driver, 30).until(
        lambda _: next(
            (n for n in driver.find_elements("css selector", selector) if n.is_displayed()), None
        )
    )


@pytest.mark.parametrize(
    ("name", "root", "verdict"),
    [("firefox", "/ru/", "Поздравляем!"), ("webkit", "/", "Congratulations!")],
)
def test_a_whole_game(request, live, name, root, verdict):
    driver = request.getfixturevalue(name)
    answer = live.answer(live.ask(f"{root}api/daily").json["wordId"], root)

    find = partial(shown, driver)

    driver.get(live.url + root)
    find("#rules .primary").click()
    for row, word in enumerate([MISSES[root.strip("/") or "en"][0], answer], 1):
        find("#caption:not(:empty)")
        for key in *word, "Enter":
            find(f"[data-key='{key}']").click()
        if word != answer:
            find(f"#board .row:nth-child({row}) .tile:not([data-state=typed])")
            driver.refresh()

    assert find("#verdict").text == verdict
    find("#open-review").click()
    assert find(".review > li:nth-child(2) .row").get_attribute("textContent") == answer


@pytest.mark.parametrize("firefox", [{"network.cookie.cookieBehavior": 2}], indirect=True)
def test_a_whole_game_in_a_frame_with_storage_blocked(firefox, prepared, tmp_path):
    find = partial(shown, firefox)
    firefox.set_window_size(900, 900)
    with course_page(prepared, tmp_path) as url:
        firefox.get(url)
        firefox.switch_to.frame(find("iframe"))

        find("#rules .primary").click()
        webdriver.ActionChains(firefox).send_keys("tares", webdriver.Keys.ENTER).perform()
        find("#board [data-state=absent]")
        webdriver.ActionChains(firefox).send_keys("robin", webdriver.Keys.ENTER).perform()

        assert find("#outcome").text == "Solved in 2 attempts."
        assert "not saving" in find("#banner").text
        find("#open-sharing").click()
        find("#copy").click()
        assert find("#toast:not(:empty), #share-text")
