"""Whether the coach tells the truth, and whether the solver tool wins other people's games."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import mean
from typing import Any

from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import show
from game.rules import MAX_ATTEMPTS, score
from tests import coaching
from tests.sites import Site

GAMES = 2000
FEW = 5
Rows = tuple[tuple[str, str], ...]


def reviews(context: Context) -> None:
    """reviews of simulated games, against all that must hold of one"""
    with context.site(WORDLE_THROTTLE="off") as site:
        site.serve()
        for code, root in ROOTS.items():
            broken = Counter[str]()
            losses = 0
            for game in coaching.games(shipped(code), GAMES, seed=1):
                body = {"word": game.target, "guesses": game.guesses, "hardMode": game.hard}
                broken.update(coaching.broken(game, site.ask(f"{root}api/review", body).json))
                if game.guesses[-1] != game.target:
                    losses += 1
            show(f"{code}: rules broken in {GAMES} games, {losses} lost", broken.total(), most=0)
            for rule, count in broken.items():
                show(f"  {rule}", count)


def following(context: Context) -> None:
    """a player who takes every suggestion of the solver tool"""
    with context.site(WORDLE_THROTTLE="off") as site:
        site.serve()
        for code, root in ROOTS.items():
            best = site.ask(f"{root}api/openers").json["openers"][0]["expectedGuesses"]
            attempts, _shown = _follow(site, root, shipped(code).targets)
            show(f"{code}: our targets, guesses over best play", mean(attempts) - best, most=0.05)
            show(f"{code}: of those, lost", sum(n > MAX_ATTEMPTS for n in attempts), most=0)
        if context.classic:
            attempts, shown = _follow(site, "/", context.lists[0].read_text().split())
            win_rate = 100 * mean(n <= MAX_ATTEMPTS for n in attempts)
            show("Classic answers found within six", win_rate, "%", least=99.5)
            show(f"Shown, where {FEW} answers or fewer are", 100 * mean(shown), "%", least=99)


def _follow(site: Site, root: str, answers: Sequence[str]) -> tuple[list[int], list[bool]]:
    """Each game's attempts, and whether its answer was shown each time that few were left."""

    @cache
    def advice(rows: Rows) -> Any:
        feedback = [{"guess": guess, "result": marks} for guess, marks in rows]
        return site.ask(f"{root}solver", {"rows": feedback}).json

    attempts, shown = [], []
    for answer in answers:
        rows: Rows = ()
        guess = ""
        while guess not in (answer, None) and len(rows) < MAX_ATTEMPTS:
            reply = advice(rows)
            if reply["answers"] <= FEW:
                shown.append(answer in reply["likely"] + reply["plausible"])
            if guess := reply["suggestion"]:
                rows += ((guess, score(guess, answer)),)
        attempts.append(len(rows) if guess == answer else MAX_ATTEMPTS + 1)
    return attempts, shown
