import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.programs import find, need
from tests.sites import PASSWORD

expect.set_options(timeout=15_000)

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]


@pytest.fixture(scope="package")
def browser():
    program = find("chromium-headless-shell") or need("chromium")  # a third of the CPU time
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET + NO_GPU)


@pytest.fixture
def new_player(browser, live):
    """Each is a new browser profile. A script error or a broken CSP rule fails the test."""
    contexts, errors = [], []

    def make(language="en", site=live, **options):
        defaults = {"viewport": {"width": 375, "height": 667}, "reduced_motion": "reduce"}
        defaults["service_workers"] = "block"  # or each profile would fetch every script again
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        contexts.append(context)
        return Player(context.new_page(), site, language)

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(params=["en", "ru"])
def player(request, new_player):
    return new_player(request.param)


# For a test in which the language makes no difference.
in_english = pytest.mark.parametrize("player", ["en"], indirect=True)


@pytest.fixture
def at_desk(new_player, site):
    """Each is another browser, logged in, on a phone unless told otherwise."""
    site.serve()

    def log_in(path="/admin/", **options):
        page = new_player(site=site, **options).page
        page.goto(site.url + path)
        page.fill("#id_username", "admin")
        page.fill("#id_password", PASSWORD)
        with page.expect_navigation():
            page.press("#id_password", "Enter")
        return page

    return log_in
