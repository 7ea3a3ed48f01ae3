"""The management commands, as whole processes."""

import re
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean, median

import openpyxl

from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import cost_of, show
from tests.sites import kill

GAMES = 20_392


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def start(context: Context) -> None:
    """from `serve` to the first page, median of three"""
    first, later = [], []
    for _ in range(3):
        with context.empty_site() as site:
            first.append(seconds(site.serve))
            kill(site.server)
            later.append(seconds(site.serve))
    show("Empty data folder", median(first), "s")
    show("Later start", median(later), "s")


def ranking(context: Context) -> None:
    """`rank_words` for one language, with par and best play, median of three"""
    with context.site() as site:
        for code in ROOTS:
            cost = cost_of(*site.program, "rank_words", "--language", code, env=site.env, runs=3)
            show(f"{code}: CPU", cost.cpu, "s")
            show(f"{code}: memory", cost.memory, "MB", most=300)


def importing(context: Context) -> None:
    """`import_words` with 30,000 new Russian rows, each with a hint; and refusals"""
    random = Random(0)
    known = sorted(shipped("ru").ranks)
    words = {"ъ" + "".join(random.choices("абвгдежзиклмнопрстуф", k=4)) for _ in range(40_000)}
    rows = [["word", "status", "hint", "rank"]]
    rows += [
        [word, "guess", " ".join(random.sample(known, 2)), "9000"]
        for word in sorted(words)[:30_000]
    ]
    (context.folder / "words.csv").write_text("\n".join(map(",".join, rows)), encoding="utf-8")
    (context.folder / "long.csv").write_text("слово\n" * 200_001, encoding="utf-8")
    for name, sheet_rows in ("words.xlsx", rows), ("long.xlsx", [["слово"]] * 250_000):
        book = openpyxl.Workbook()
        sheet = book.worksheets[0]
        for row in sheet_rows:
            sheet.append(row)
        book.save(context.folder / name)

    def run(name: str, expected: str) -> float:
        with context.site() as site:
            start = time.perf_counter()
            process = site.run(
                "import_words", context.folder / name, "--language", "ru", "--skip-bad", check=False
            )
            if not re.search(expected, process.stderr):
                raise RuntimeError(process.stderr)
            return time.perf_counter() - start

    for kind in "csv", "xlsx":
        times = [run(f"words.{kind}", r"Imported: (29,9\d\d|30,000) new") for _ in range(3)]
        show(f"{kind}: import, median of three", median(times), "s")
        show(f"{kind}: refusal past 200,000 rows", run(f"long.{kind}", "more than 200,000"), "s")


BULK = """
import time
from django.db import models, transaction
from game.models import Word, bulk
words, start = list(Word.objects.all()), time.process_time()
models.QuerySet(Word).bulk_update(words, ["hint"])
middle = time.process_time()
with transaction.atomic():
    bulk.update(Word, {word.pk: {"hint": word.hint} for word in words})
print((middle - start) / (time.process_time() - middle))
"""


def bulk(context: Context) -> None:
    """updating every shipped word"""
    with context.site() as site:
        ratio = float(site.run("shell", "-v0", "-c", BULK).stdout)
        show("bulk_update's CPU time over our SQL's", ratio, "x", least=5)


def bot(context: Context) -> None:
    """20,392 English games in process, from one word"""
    with context.site() as site:

        def play(seed: int, strategy: str = "letters") -> tuple[float, float, float]:
            run = partial(
                site.run, "run_bot", "--games", GAMES, "--seed", seed, "--strategy", strategy
            )
            start = time.perf_counter()
            overall, known = map(float, re.findall(r"([\d.]+)% \(", run().stderr))
            return time.perf_counter() - start, overall, known

        times, overall, known = zip(*map(play, range(1, 6)), strict=True)
        show("Slowest of five seeds", max(times), "s")
        show("Won, of all games: mean", mean(overall), "%")
        show("Won, of known answers: mean", mean(known), "%")
        show("Won, of known answers: worst seed", min(known), "%", least=98.4)
        took, of_all, of_known = play(1, "entropy")
        show("Entropy: time", took, "s")
        show("Entropy: won, of all games", of_all, "%")
        show("Entropy: won, of known answers", of_known, "%", least=99.8)
