"""This code beside the first release's, in alternating rounds of one run."""

import subprocess
import sys
import time
from statistics import median

from benchmarks.context import ROOTS, Context
from benchmarks.report import cost_of, percentile, show
from benchmarks.requests import games
from tests.sites import ROOT, Site

COMMIT = "1eaee57"


def _released(context: Context) -> Site:
    code = context.folder / COMMIT
    if not code.exists():
        code.mkdir()
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=code, check=True)
    site = Site(code, WORDLE_THROTTLE="off")
    site.program = [sys.executable, str(code / "manage.py")]
    site.run("prepare")
    return site


def reviews(context: Context) -> None:
    """reviews of 120 games a language, a third of them all awkward; and FUZZY, then MAMMA"""
    with context.site(WORDLE_THROTTLE="off") as now, _released(context) as then:
        sites = now.serve(), then.serve()
        for code, root in ROOTS.items():
            ids = [_ids(site, code) for site in sites]
            answers = sorted(ids[0].keys() & ids[1].keys())
            times: list[list[float]] = [[], []]
            for number, guesses in enumerate(games(code, 120)):
                answer = answers[number * 97 % len(answers)]
                guesses = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
                for site, known, taken in zip(sites, ids, times, strict=True):
                    body = {
                        "wordId": known[answer],
                        "guesses": guesses,
                        "hardMode": number % 4 == 0,
                    }
                    taken.append(_milliseconds(site, f"{root}api/review", body))
            ours, theirs = (percentile(taken, 0.95) for taken in times)
            show(f"{code}: median", median(times[0]), "ms")
            show(f"{code}: 95th percentile", ours, "ms")
            show(f"{code}: that over the release's", ours / theirs, "x", most=1.5)
            show(f"{code}: the slowest over the 95th percentile", max(times[0]) / ours, "x", most=3)
        worst = {"word": "other", "guesses": ["fuzzy", "mamma", "vivid", "jiffy", "puppy", "other"]}
        show("FUZZY, MAMMA and three more", _milliseconds(now, "/api/review", worst), "ms")
        rows = now.ask("/api/review", worst).json["rows"]
        show("Its rows that are estimates", sum(row["estimated"] for row in rows), least=1)


def _ids(site: Site, code: str) -> dict[str, int]:
    words = f"Word.objects.filter(language='{code}', status='target')"
    said = site.run("shell", "-v0", "-c", f"for w in {words}: print(w.text, w.id)").stdout
    return {text: int(id) for text, id in map(str.split, said.splitlines())}


def _milliseconds(site: Site, path: str, body: object) -> float:
    start = time.perf_counter()
    if site.ask(path, body).status != 200:
        raise RuntimeError(f"{path} refused {body}")
    return 1000 * (time.perf_counter() - start)


def searches(context: Context) -> None:
    """CPU time over the release's: a ranking of both languages, and hard-mode best play"""
    with context.site() as now, _released(context) as then:
        rounds = [
            [cost_of(*site.program, "rank_words", env=site.env).cpu for site in (now, then)]
            for _ in range(7)
        ]
        show("A ranking, median of seven", median(a / b for a, b in rounds), "x", most=1.05)
        targets, guesses = context.lists
        command = [sys.executable, "-P", "-m", "solver.engine", "--targets", targets]
        command += ["--guesses", guesses, "--strategy", "optimal", "--opener", "salet"]
        command += ["--hard", "--width", "1000"]
        rounds = [
            [cost_of(*command, env={"PYTHONPATH": str(code)}).cpu for code in (ROOT, then.folder)]
            for _ in range(15)
        ]
        ratio = median(a / b for a, b in rounds)
        show(
            "Hard mode from SALET, median of 15", ratio, "x", most=0.5 if context.classic else None
        )
