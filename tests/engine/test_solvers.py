import math
import random
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import WIN, obeys_hard_mode, score
from solver.engine import buckets, optimal
from solver.engine.optimal import NoSolution, best_play
from solver.engine.par import par
from solver.engine.puzzle import Puzzle
from solver.engine.ranking import combine
from solver.engine.strategies import STRATEGIES
from solver.engine.vocabulary import SOURCES, Vocabulary
from tests.languages import ENGLISH
from tests.sites import ROOT

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight"]


@pytest.fixture(scope="module")
def lists(shipped):
    bank = shipped["en"]
    targets = [word for word, row in bank.items() if row["status"] == "target"]
    return random.Random(1).sample(targets, 300), random.Random(2).sample(list(bank), 800)


def play(targets, guesses, strategy, *, hard=False, opener=None, **options):
    puzzle = Puzzle(targets, guesses, vowels="aeiou", hard=hard)
    if strategy == "optimal":
        return best_play(puzzle, opener, **options)
    return puzzle.play(STRATEGIES[strategy], opener)


def assert_fair(games, *, hard=False):
    """Each game ends on its target, and no guess depends on more than the feedback so far."""
    choices = {}
    for target, game in games.items():
        assert game[-1] == target and target not in game[:-1]
        rows = ()
        for guess in game:
            assert choices.setdefault(rows, guess) == guess
            assert not hard or all(obeys_hard_mode(guess, *row) for row in rows)
            rows += ((guess, score(guess, target)),)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("strategy", [*STRATEGIES, "optimal"])
def test_every_solver_plays_fairly_whatever_the_order_of_the_words(lists, strategy, hard):
    targets, guesses = lists

    games = play(targets, guesses, strategy, hard=hard)

    assert set(games) == set(targets)
    assert_fair(games, hard=hard)
    assert play(targets[::-1], guesses[::-1], strategy, hard=hard) == games


def test_each_solver_opens_by_its_own_rule(lists):
    targets, guesses = lists[0][:100], lists[1][:200]
    holding = Counter(letter for word in targets for letter in set(word))
    placed = Counter(pair for word in targets for pair in enumerate(word))

    def presence(word):
        return sum(holding[letter] for letter in set(word))

    def placement(word):
        return sum(placed[pair] for pair in enumerate(word))

    def information(word):
        return -sum(n * math.log2(n) for n in Counter(score(word, t) for t in targets).values())

    openers = {name: play(targets, guesses, name)[targets[0]][0] for name in STRATEGIES}

    assert openers == {
        "entropy": max(sorted(targets + guesses), key=information),
        "frequency": max(sorted(targets), key=lambda w: presence(w) + placement(w)),
        "vowel_first": max(
            sorted(targets), key=lambda w: (len(set(w) & set("aeiou")), presence(w))
        ),
        "greedy": max(sorted(targets), key=placement),
    }


@pytest.mark.parametrize("candidates", [3, buckets.FEW, buckets.FEW + 1, 500])
def test_both_ways_of_counting_buckets_are_right(candidates):
    codes = np.random.default_rng(0).integers(0, 20, (candidates, 300), np.uint8)
    sizes = [Counter(column).values() for column in codes.T.tolist()]

    counts, pairs = buckets.buckets_and_pairs(codes)

    assert counts.tolist() == [len(some) for some in sizes]
    assert pairs.tolist() == [sum(math.comb(n, 2) for n in some) for some in sizes]
    expected = [sum(n * math.log2(n) for n in some) for some in sizes]
    assert (buckets.uncertainty(codes) / 2**20).tolist() == pytest.approx(expected, abs=1e-3)


def fewest_guesses(targets, guesses, hard):
    """By trying everything."""

    @cache
    def cost(candidates, allowed, left):
        best = math.inf
        for guess in allowed if left else ():
            groups = defaultdict(tuple)
            for target in candidates:
                groups[score(guess, target)] += (target,)
            if len(groups) > 1 or WIN in groups:
                total = len(candidates)
                for marks, group in groups.items():
                    legal = tuple(
                        w for w in allowed if not hard or obeys_hard_mode(w, guess, marks)
                    )
                    total += 0 if marks == WIN else cost(group, legal, left - 1)
                best = min(best, total)
        return best

    return cost(tuple(targets), tuple({*targets, *guesses}), 6)


rhymes = st.builds("{}{}xy{}".format, *map(st.sampled_from, ("abcdefg", "ab", "cz")))


@settings(max_examples=60)
@given(
    st.sets(rhymes, min_size=1, max_size=9),
    st.sets(st.text("abcdefgz", min_size=5, max_size=5), max_size=3),
    st.booleans(),
)
def test_a_wide_search_finds_the_true_optimum(targets, guesses, hard):
    optimum = fewest_guesses(targets, guesses, hard)
    try:
        games = play(targets, guesses, "optimal", hard=hard, width=100)
    except NoSolution:
        assert optimum == math.inf
    else:
        assert sum(map(len, games.values())) == optimum
        assert_fair(games, hard=hard)


def test_best_play_never_takes_a_seventh_guess():
    assert max(map(len, play(IGHT, [], "greedy").values())) > 6
    assert max(map(len, play(IGHT, ["flams"], "optimal").values())) <= 6
    with pytest.raises(NoSolution):
        play([*IGHT, "wight"], [], "optimal")


def test_a_search_out_of_budget_settles_and_then_gives_up(shipped):
    targets = [word for word, row in shipped["en"].items() if row["status"] == "target"]
    puzzle = Puzzle(targets, shipped["en"], vowels="aeiou")

    def total(passes):
        budget = passes * len(targets) * len(shipped["en"])
        search = optimal.Search(puzzle, optimal.DEFAULT_WIDTH, openers=3, budget=budget)
        search.cost(puzzle.start, optimal.IMPOSSIBLE)
        games = puzzle.play(search.choice)
        assert_fair(games)
        return sum(map(len, games.values()))

    assert total(math.inf) < total(3)
    with pytest.raises(NoSolution):
        total(0.1)


def test_a_failure_counts_as_ten_in_the_difficulty():
    def ranking(*attempts):
        results = {
            name: {"crane": ["crane"] * n} for name, n in zip(STRATEGIES, attempts, strict=True)
        }
        return combine("crane", results | {"par": {"crane": 4}, "optimal": {}, "optimal_hard": {}})

    assert ranking(3, 4, 6, 7)["difficulty"] == 5.75
    assert not ranking(7, 7, 6, 7)["unsolvable"]
    assert ranking(7, 8, 9, 7)["unsolvable"]


def test_par_is_repeatable_and_knows_a_hard_word(shipped):
    bank = shipped["en"]
    targets = tuple(word for word, row in bank.items() if row["status"] == "target")
    known = Vocabulary(ENGLISH, targets, {w: int(r["rank"] or 0) for w, r in bank.items()}).known

    pars = par(targets, known, ENGLISH.popular_openers)

    assert pars == par(targets, dict(reversed(known.items())), ENGLISH.popular_openers)
    assert pars["train"] + 1 < min(pars["mummy"], pars["jazzy"])


def engine(tmp_path, targets, *options):
    (tmp_path / "targets").write_text(targets, encoding="utf-8")
    (tmp_path / "guesses").write_text("flams\n")
    files = ["--targets", tmp_path / "targets", "--guesses", tmp_path / "guesses"]
    command = [sys.executable, "-m", "solver.engine", *files, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_command_prints_a_game_per_target(tmp_path):
    done = engine(
        tmp_path, "\ufeffNIGHT\r\n\r\nlight \r\n", "--strategy", "optimal", "--opener", "FLAMS"
    )

    assert done.stdout == "flams,night\nflams,light\n"
    assert done.stderr.startswith("2 targets, 4 guesses")


@pytest.mark.parametrize(
    ("targets", "options", "cause"),
    [
        ("night\ncat\n", [], "line 2: 'cat' is not a word of five letters"),
        ("", [], "holds no words"),
        ("night", ["--opener", "zzzzz"], "'zzzzz' is in neither list"),
        ("night", ["--width", "0"], "--width must be at least 1"),
        ("night", ["--strategy", "lucky"], "invalid choice"),
        ("night", ["--guesses", "absent.txt"], "absent.txt"),
    ],
)
def test_the_command_names_a_mistake_in_one_line(tmp_path, targets, options, cause):
    done = engine(tmp_path, targets, "--strategy", "entropy", *options)

    assert done.returncode != 0
    assert cause in done.stderr and done.stderr.count("\n") == 1


def test_the_fingerprint_covers_all_that_a_ranking_depends_on(tmp_path):
    def fingerprint(language=ENGLISH, targets=("crane",), **ranks):
        return Vocabulary(language, targets, {"crane": 1, "slate": None} | ranks).fingerprint

    def of_the_copy():
        script = "from solver.engine.vocabulary import METHOD; print(METHOD)"
        return subprocess.check_output([sys.executable, "-Bc", script], cwd=tmp_path)

    variants = [
        fingerprint(),
        fingerprint(targets=("crane", "slate")),
        fingerprint(hello=None),
        fingerprint(slate=9),
        fingerprint(replace(ENGLISH, vowels="aeiouy")),
        fingerprint(replace(ENGLISH, popular_openers=("slate",))),
    ]
    assert len(set(variants)) == len(variants)
    assert fingerprint(slate=900_000) == fingerprint()

    for folder in "game", "solver":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    before, source = of_the_copy(), tmp_path / "solver/engine/par.py"
    source.write_text(source.read_text().replace("PLAYERS = ", "PLAYERS = 1 + "))
    assert of_the_copy() != before


def test_the_command_reads_the_shipped_files(tmp_path):
    files = [
        "--targets",
        ROOT / "fixtures/ru/words.csv",
        "--guesses",
        ROOT / "fixtures/ru/words.csv",
    ]

    games = engine(tmp_path, "", *files, "--strategy", "greedy").stdout.split()

    assert len(games) == (ROOT / "fixtures/ru/words.csv").read_text("utf-8").count(",target,")


def test_the_command_compares_openers(tmp_path):
    done = engine(tmp_path, "\n".join(IGHT[:4]), "--openers", "2")

    assert done.stdout == "flams,8\neight,10\n"


def test_the_docs_example_plays_as_a_strategy_of_ones_own(tmp_path, monkeypatch):
    example = (ROOT / "docs/solvers.md").read_text("utf-8").split("```python")[1].split("```")[0]
    (tmp_path / "mine.py").write_text(f"{example}\ndef stuck(*args): return 'flams'")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    def run(name):
        return engine(tmp_path, "\n".join(IGHT), "--strategy", f"mine:{name}")

    assert_fair({line[-5:]: line.split(",") for line in run("cautious").stdout.split()})
    assert run("cautious").stdout.startswith("flams,")
    assert "gets no nearer" in run("stuck").stderr and "cannot be loaded" in run("absent").stderr


def test_a_shortlist_costs_best_play_nothing_among_many_guesses(lists, shipped, monkeypatch):
    def total():
        return sum(map(len, play(lists[0], shipped["en"], "optimal", opener="fuzzy").values()))

    shortlisted = total()
    monkeypatch.setattr("solver.engine.puzzle.WORTH_A_SHORTLIST", math.inf)

    assert shortlisted == total()


def test_tiers_hold_every_guess_when_no_width_is_given(lists, shipped):
    puzzle = Puzzle(lists[0], shipped["en"], vowels="aeiou")

    ((_surcharge, guesses),) = puzzle.tiers(puzzle.start)

    assert np.array_equal(guesses(), puzzle.start.allowed)


def test_a_ranking_imports_no_code_that_its_fingerprint_leaves_out():
    script = "import sys, solver.engine.ranking; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    ours = {name for name in imported if name.startswith(("game.", "solver."))}

    # Of a bank's config, the fingerprint holds the values that a ranking reads.
    values_only = {"game.banks", "game.banks.config", "game.messages"}
    covered = {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in SOURCES}
    assert ours - values_only - {"solver.engine"} <= covered
