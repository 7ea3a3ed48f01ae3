"""How long a player waits for a review."""

import time
from statistics import median

from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import percentile, show
from benchmarks.requests import games
from tests.sites import Site


def timed(context: Context) -> None:
    """reviews of 120 games a language, a third of them all awkward; and FUZZY, then MAMMA"""
    with context.site(WORDLE_THROTTLE="off") as site:
        site.serve()
        for code, root in ROOTS.items():
            answers = sorted(shipped(code).targets)
            times = []
            site.ask(f"{root}api/openers")  # the first request builds the adviser
            for number, guesses in enumerate(games(code, 120)):
                answer = answers[number * 97 % len(answers)]
                if answer in guesses:
                    guesses = guesses[: guesses.index(answer) + 1]
                body = {"word": answer, "guesses": guesses, "hardMode": number % 4 == 0}
                times.append(_milliseconds(site, f"{root}api/review", body))
            slow = percentile(times, 0.95)
            show(f"{code}: median", median(times), "ms")
            show(f"{code}: 95th percentile", slow, "ms")
            show(f"{code}: the slowest over the 95th percentile", max(times) / slow, "x", most=3)
        worst = {"word": "other", "guesses": ["fuzzy", "mamma", "vivid", "jiffy", "puppy", "other"]}
        show("FUZZY, MAMMA and three more", _milliseconds(site, "/api/review", worst), "ms")
        rows = site.ask("/api/review", worst).json["rows"]
        show("Its rows that are estimates", sum(row["estimated"] for row in rows), least=1)


def _milliseconds(site: Site, path: str, body: object) -> float:
    start = time.perf_counter()
    if site.ask(path, body).status != 200:
        raise RuntimeError(f"{path} refused {body}")
    return 1000 * (time.perf_counter() - start)
