"""Whether the coach tells the truth, and whether the solver tool wins other people's games."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from random import Random
from statistics import mean
from typing import Any

from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import show
from game.rules import MAX_ATTEMPTS, score
from solver.engine.vocabulary import Vocabulary
from tests import coaching
from tests.own_lists import GERMAN
from tests.sites import Site

GAMES = 1000
FOLLOWED = 300  # games for each kind of answer
FEW = 5
Rows = tuple[tuple[str, str], ...]


def reviews(context: Context) -> None:
    """reviews of simulated games, against all that must hold of one"""
    with context.site(WORDLE_THROTTLE="off") as site:
        site.run("add_bank", "de", "--dictionary", "de")
        site.add_bank("class", GERMAN, "--like", "de")
        site.run("prepare")
        site.serve()
        for code in "en", "ru", "de", "class":
            vocabulary = shipped("de" if code == "class" else code)
            answers = [word.lower() for word in GERMAN] if code == "class" else vocabulary.targets
            _check_rules(site, code, vocabulary, answers)
            _check_suggestions(site, code, "a target", answers)
            others = sorted(
                set(filter(vocabulary.is_common, vocabulary.ranks)) - {*vocabulary.targets}
            )
            _check_suggestions(site, code, "no target", others)


def _review(site: Site, code: str, game: coaching.Game) -> Any:
    body = {"word": game.target, "guesses": game.guesses, "hardMode": game.hard}
    return site.ask(f"/{code}/api/review", body).json


def _check_rules(site: Site, code: str, vocabulary: Vocabulary, answers: Sequence[str]) -> None:
    broken = Counter[str]()
    losses = 0
    for game in coaching.games(vocabulary, GAMES, seed=1, answers=answers):
        broken.update(coaching.broken(game, _review(site, code, game), vocabulary.config.show))
        losses += game.guesses[-1] != game.target
    show(f"{code}: rules broken in {GAMES} games, {losses} not won", broken.total(), most=0)
    for rule, count in broken.items():
        show(f"  {rule}", count)


def _check_suggestions(site: Site, code: str, kind: str, answers: Sequence[str]) -> None:
    suggest = cache(partial(_suggestion, site, code))
    costs = []
    for answer in Random(1).sample(answers, min(len(answers), FOLLOWED)):
        review = _review(site, code, coaching.following(suggest, answer))
        costs += [row["cost"] for row in review["rows"]]
    share = 100 * mean(cost > 0.25 for cost in costs)
    show(f"{code}: suggestions that cost over 0.25, if the answer is {kind}", share, "%", most=2)


def _suggestion(site: Site, code: str, rows: Rows) -> Any:
    feedback = [{"guess": guess, "result": marks} for guess, marks in rows]
    return site.ask(f"/{code}/solver", {"rows": feedback}).json["suggestion"]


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
