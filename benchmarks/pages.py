"""The game page, in Chromium."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Response, sync_playwright

from benchmarks.context import ROOTS, Context
from benchmarks.report import show
from tests.programs import find
from tests.sites import Site

WHEN_READY = """
new MutationObserver(() => {
  if (document.getElementById("caption")?.textContent) window.readyAt ??= performance.now();
}).observe(document, {childList: true, subtree: true});
"""


@contextmanager
def _visiting(context: Context) -> Iterator[tuple[Site, Browser]]:
    with context.site() as site, sync_playwright() as playwright:
        yield site.serve(), playwright.chromium.launch(executable_path=find("chromium"))


def first_load(context: Context) -> None:
    """the bodies of every response to a first visit, as sent (gzip)"""
    with _visiting(context) as (site, browser):
        for code, root in ROOTS.items():
            page = browser.new_page()
            responses: list[Response] = []
            page.on("response", responses.append)
            page.goto(site.url + root, wait_until="networkidle")
            sizes = [int(response.headers["content-length"]) for response in responses]
            show(f"{code}: {len(sizes)} responses", sum(sizes) / 1000, "KB")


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
