"""The bot at a real Fivefold site, through a real browser."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, Playwright, Response, sync_playwright
from playwright.sync_api import TimeoutError as TimedOut

from game.banks.config import BankConfig
from game.rules import ABSENT, CORRECT, PRESENT, WORD_LENGTH
from solver.bot.games import BotError, Crash, Game
from solver.bot.strategies import Rows

MARKS = {"correct": CORRECT, "present": PRESENT, "absent": ABSENT}
TIMEOUT = 15_000  # ms
PAGE_RETRY_TIME = 1500  # ms within which the page itself retries, a few times
PROGRAMS = "chromium", "chromium-browser"
HEADLESS = "chromium-headless-shell"  # takes a third of the CPU time of a full browser
QUIET = ["--disable-background-networking", "--disable-component-update"]


class BrowserGame(Game):
    def __init__(self, url: str, config: BankConfig, *, headed: bool) -> None:
        if not re.match(r"https?://[^/]", url):
            raise BotError("--url must be an address such as http://127.0.0.1:8000")
        root = url.rstrip("/").removesuffix(f"/{config.code}")
        # The bare root may lead to another bank.
        self._url = f"{root}/?today" if config.code == "en" else f"{root}/{config.code}/"
        self._headed = headed
        self._playwright: Playwright | None = None

    def start(self) -> None:
        with self._errors_as_crashes():
            if self._playwright is None:
                self._open()
            else:
                self._retry_while_throttled(
                    self._page.locator("#play-again").click, "api/play-again"
                )
            self._page.locator("#caption:not(:empty)").wait_for()

    def guess(self, word: str, attempt: int) -> str | None:
        page = self._page
        first = (attempt - 1) * WORD_LENGTH  # the index of the row's first tile
        with self._errors_as_crashes():
            for letter in word:
                page.locator(f"[data-key='{letter}']").click()
            self._last_response = self._retry_while_throttled(
                page.locator("[data-key=Enter]").click, "api/guess"
            )
            tiles = page.locator("[data-tile]")
            scored = tiles.nth(first).and_(page.locator(":not([data-state=typed])"))
            scored.or_(page.locator("#toast:not(:empty)")).first.wait_for(state="attached")
            states = [tiles.nth(first + i).get_attribute("data-state") for i in range(WORD_LENGTH)]
            if states[0] in MARKS:
                return "".join(MARKS[state or ""] for state in states)
            for _ in word:
                page.locator("[data-key=Backspace]").click()
            return None

    def answer(self) -> str:
        with self._errors_as_crashes():
            return str(self._last_response.json()["word"])

    def play_out(self, rows: Rows) -> None:
        """The page refuses a repeated word, so the bot gives up."""
        with self._errors_as_crashes():
            self._last_response = self._retry_while_throttled(self._give_up, "api/give-up")

    def _give_up(self) -> None:
        self._page.locator("#give-up").click()
        self._page.locator("#show-word").click()

    def close(self) -> None:
        playwright, self._playwright = self._playwright, None
        if playwright:
            with suppress(Exception):  # it may be dead already
                playwright.stop()  # and with it the browser

    def _open(self) -> None:
        self._playwright = sync_playwright().start()
        programs = PROGRAMS if self._headed else (HEADLESS, *PROGRAMS)
        browser = self._playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, programs)), None),
            headless=not self._headed,
            args=QUIET,
        )
        self._page = browser.new_page(reduced_motion="no-preference" if self._headed else "reduce")
        self._page.set_default_timeout(TIMEOUT)
        if "Fivefold" not in self._page.request.get(self._url).text():
            raise BotError(f"{self._url} is not a Fivefold site.")
        self._retry_while_throttled(lambda: self._page.goto(self._url), "api/daily")
        self._page.locator("#rules .primary").click()

    def _retry_while_throttled(self, action: Callable[[], object], route: str) -> Response:
        """Repeats the action for as long as the site asks to wait."""
        response = self._response_to(action, route)
        while response.status == 429:
            wait = 1000 * int(response.headers.get("retry-after", 5)) + PAGE_RETRY_TIME
            try:
                response = self._page.wait_for_event(
                    "response", lambda again: route in again.url, timeout=wait
                )
            except TimedOut:
                self._page.locator("#toast:empty").wait_for(state="attached")
                response = self._response_to(action, route)
        if not response.ok:
            raise Error(f"The site answered {route} with status {response.status}.")
        return response

    def _response_to(self, action: Callable[[], object], route: str) -> Response:
        with self._page.expect_response(lambda response: route in response.url) as expected:
            action()
        return expected.value

    @contextmanager
    def _errors_as_crashes(self) -> Iterator[None]:
        try:
            yield
        except BotError:
            raise
        except Exception as error:  # a dead browser or driver fails in many ways
            self.close()
            raise Crash(str(error).strip().partition("\n")[0] or repr(error)) from error
