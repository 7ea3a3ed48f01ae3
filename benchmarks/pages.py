"""The game page, in Chromium."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.context import ROOTS, Context
from benchmarks.report import show
from tests.programs import find
from tests.sites import Site

WHEN_READY = """
new MutationObserver(() => {
  if (document.getElementById("caption")?.textContent) window.readyAt ??= performance.now();
}).observe(document, {childList: true, subtree: true});
"""
SIZES = """performance.getEntries()
  .filter(entry => entry.encodedBodySize && entry.responseEnd <= readyAt)
  .map(entry => entry.encodedBodySize)"""
LATENCY = 300


@contextmanager
def _visiting(context: Context) -> Iterator[tuple[Site, Browser]]:
    with context.site() as site, sync_playwright() as playwright:
        yield site.serve(), playwright.chromium.launch(executable_path=find("chromium"))


def first_load(context: Context) -> None:
    """a first visit, until the board is playable: gzipped bodies, and round trips at 300 ms"""
    with _visiting(context) as (site, browser):
        for code, root in ROOTS.items():
            visits = {
                latency: [_first_visit(browser, site.url + root, latency) for _ in range(3)]
                for latency in (0, LATENCY)
            }
            quick, slow = (median(time for time, _ in results) for results in visits.values())
            sizes = visits[LATENCY][0][1]
            show(f"{code}: {len(sizes)} responses", sum(sizes) / 1000, "KB", most=45)
            show(f"{code}: round trips", (slow - quick) / LATENCY, most=3.5)


def show_first_visits(site: Site, codes: list[str]) -> None:
    """The heaviest first visit to any of these banks of a running site."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find("chromium"))
        sizes = {code: sum(_first_visit(browser, f"{site.url}/{code}/", 0)[1]) for code in codes}
    heaviest = max(sizes, key=sizes.__getitem__)
    show(f"The heaviest first visit, to {heaviest}", sizes[heaviest] / 1000, "KB", most=45)


def _first_visit(browser: Browser, url: str, latency: int) -> tuple[float, list[int]]:
    with browser.new_page() as page:
        page.add_init_script(WHEN_READY)
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", unlimited | {"latency": latency})
        page.goto(url)
        return page.wait_for_function("window.readyAt").json_value(), page.evaluate(SIZES)


def long_history(context: Context) -> None:
    """from navigation to a playable board, with finished games in storage, median of five"""
    with _visiting(context) as (site, browser):
        for count in 0, 10_000:
            games = [
                [
                    f"{n:013}",
                    "practice",
                    1_770_000_000 + n,
                    2**53 - 1,
                    "слово" * 6,
                    "gyxxx" * 6,
                    "слово",
                    4.25,
                    0,
                ]
                for n in range(count)
            ]
            state = json.dumps(
                {"version": 1, "rulesSeen": True, "finished": games}, ensure_ascii=False
            )
            page = browser.new_page()
            page.add_init_script(WHEN_READY)
            page.goto(f"{site.url}/healthz")
            for code in ROOTS:
                page.evaluate(f"state => localStorage['wordle-state-{code}'] = state", state)
            times = []
            for _ in range(5):
                page.goto(f"{site.url}/ru/")
                times.append(page.wait_for_function("window.readyAt").json_value())
            show(f"{count:,} games in each language", median(times), "ms")
