"""Draws charts from the bot's log."""

from collections import Counter
from itertools import accumulate
from pathlib import Path

from matplotlib.figure import Figure

from solver.bot import log

WON = "#1d7a5f"
LOST = "#646b73"
LABELS = {**{str(n): str(n) for n in range(1, 7)}, log.FAIL: "lost", log.NOTHING_FITTED: "no fit"}


def draw(games: list[tuple[str, str]], path: Path) -> None:
    figure = Figure(figsize=(12, 3.6), layout="constrained")
    outcomes, rate, growth = figure.subplots(1, 3)
    numbers = range(1, len(games) + 1)

    counts = Counter(outcome for _, outcome in games)
    colours = [WON if outcome.isdigit() else LOST for outcome in LABELS]
    outcomes.bar(list(LABELS.values()), [counts[outcome] for outcome in LABELS], color=colours)
    outcomes.set(title="Outcomes", xlabel="Attempts", ylabel="Games")

    wins = accumulate(int(outcome.isdigit()) for _, outcome in games)
    rate.plot(numbers, [100 * won / n for n, won in enumerate(wins, 1)], color=WON)
    rate.set(title="Cumulative win rate, all games", xlabel="Games", ylabel="%", ylim=(0, 101))

    growth.plot(numbers, _learnt(games), color=WON)
    growth.set(title="Dictionary growth", xlabel="Games", ylabel="Answers learnt")

    for axes in outcomes, rate, growth:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)


def _learnt(games: list[tuple[str, str]]) -> list[int]:
    """A log does not hold the dictionary, so a word counts as new if its first game is lost."""
    seen = set()
    is_new = []
    for answer, outcome in games:
        is_new.append(int(answer not in seen and not outcome.isdigit()))
        seen.add(answer)
    return list(accumulate(is_new))
