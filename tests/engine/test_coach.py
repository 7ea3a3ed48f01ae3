"""The yardstick against a brute-force search, and the advice over hundreds of games."""

import random
from collections import defaultdict
from functools import cache

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from game.banks.catalogue import active
from game.rules import BEST_PLAY, WIN, obeys_hard_mode, score
from solver.advice import clues
from solver.advice.adviser import Adviser, book_of
from solver.advice.review_reply import game_review
from solver.engine.ranking import BEST_HARD_PLAY, OPENERS, compute
from solver.engine.vocabulary import Vocabulary
from tests import coaching
from tests.languages import ENGLISH, FIRST_BANKS


def brute_force(hard):
    """A guess's (losses, total guesses), where a loss counts as seven."""

    @cache
    def cost(guess, candidates, allowed, left):
        groups, losses, total = defaultdict(tuple), 0, len(candidates)
        for target in candidates:
            groups[score(guess, target)] += (target,)
        for marks, group in groups.items():
            legal = tuple(w for w in allowed if not hard or obeys_hard_mode(w, guess, marks))
            rest = (len(group), len(group))
            if marks == WIN:
                continue
            if left > 1:
                rest = min(cost(word, group, legal, left - 1) for word in legal)
            losses, total = losses + rest[0], total + rest[1]
        return losses, total

    return cost


rhymes = st.builds("{}{}xy{}".format, *map(st.sampled_from, ("abcdefg", "ab", "cz")))


@settings(max_examples=150)
@given(st.sets(rhymes, min_size=1, max_size=9), st.integers(0, 5), st.booleans(), rhymes)
def test_expected_guesses_equal_a_brute_force_search(targets, wasted, hard, own):
    targets = tuple(sorted(targets))
    adviser = Adviser(Vocabulary(ENGLISH, targets, dict.fromkeys(targets)))
    situation = adviser.situation([("qqqqq", "xxxxx")] * wasted, hard=hard)
    cost, size = brute_force(hard), len(targets)

    for value in *situation.best(), situation.value_of(own):
        losses, total = cost(value.word, targets, targets, 6 - wasted)
        assert (value.losing, value.expected, value.estimated) == (
            losses / size,
            total / size,
            False,
        )
    chosen = cost(situation.best()[0].word, targets, targets, 6 - wasted)
    assert chosen == min(cost(word, targets, targets, 6 - wasted) for word in targets)


@settings(max_examples=300)
@given(st.lists(st.text("abc", min_size=5, max_size=5), min_size=3, max_size=5))
def test_a_clue_is_named_exactly_when_a_guess_does_not_fit_and_true_rows_never_clash(words):
    target, guess, *played = words
    rows = [(word, score(word, target)) for word in played]

    fits = all(score(word, guess) == marks for word, marks in rows)

    assert (clues.ignored(guess, rows) is None) == fits and clues.clash(rows) is None


@pytest.fixture(scope="module", params=FIRST_BANKS)
def adviser(request, shipped):
    bank = shipped[request.param]
    targets = tuple(word for word, row in bank.items() if row["status"] == "target")
    ranks = {
        w: int(row["rank"] or 0) or None for w, row in bank.items() if row["status"] != "hidden"
    }
    vocabulary = Vocabulary(FIRST_BANKS[request.param], targets, ranks)
    plays = {False: compute(BEST_PLAY, vocabulary), True: compute(BEST_HARD_PLAY, vocabulary)}
    openers = dict(plays[False].pop(OPENERS))
    del plays[True][OPENERS]
    return Adviser(vocabulary, (), {h: book_of(g.values()) for h, g in plays.items()}, openers)


def is_sure_with_targets(situation):
    """By trying every target, in a position that is small enough."""

    @cache
    def is_sure(candidates, allowed, left):
        if len(candidates) <= left or left <= 1:
            return len(candidates) <= left
        for guess in allowed:
            groups = defaultdict(tuple)
            for target in candidates:
                groups[score(guess, target)] += (target,)
            if len(groups) > 1 and all(
                is_sure(group, narrowed(allowed, guess, marks), left - 1)
                for marks, group in groups.items()
                if marks != WIN
            ):
                return True
        return False

    def narrowed(allowed, guess, marks):
        return tuple(w for w in allowed if obeys_hard_mode(w, guess, marks)) if hard else allowed

    puzzle, position, hard = situation.puzzle, situation.position, situation.puzzle.hard
    allowed = tuple(puzzle.lexicon.words[id] for id in position.allowed if puzzle.is_target[id])
    return is_sure(tuple(situation.words), allowed, 6 - position.played)


@pytest.mark.thorough
@pytest.mark.parametrize("adviser", ["en"], indirect=True)  # no rule here is about a language
def test_the_advice_holds_over_hundreds_of_games(adviser):
    chance, vocabulary, last_attempts = random.Random(1), adviser.vocabulary, 0
    known = tuple(sorted(vocabulary.known))
    for number in range(200):
        target, hard = chance.choice(vocabulary.targets), number % 4 == 0
        guesses, fitting = [chance.choice(vocabulary.config.popular_openers[:5])], known
        while guesses[-1] != target and len(guesses) < 6:
            fitting = coaching.by_feedback(guesses[-1], fitting)[score(guesses[-1], target)]
            guesses.append(chance.choice(fitting if hard or chance.random() < 0.6 else known))
        rows = [(guess, score(guess, target)) for guess in guesses]

        for played, row in enumerate(game_review(adviser, target, guesses, hard=hard)["rows"]):
            advice = adviser.advise(rows[:played], hard=hard)
            situation = adviser.situation(rows[:played], hard=hard)
            best = situation.best()[0].word
            assert advice["suggestion"] == advice["alternatives"][0]["word"]
            assert advice["suggestion"] == best or advice["plausible"]
            for word in row["best"], advice["suggestion"]:
                assert not hard or all(obeys_hard_mode(word, *earlier) for earlier in rows[:played])
            for choice in advice["alternatives"]:
                assert choice["rare"] == (choice["word"] not in vocabulary.targets)
                fits = all(score(guess, choice["word"]) == marks for guess, marks in rows[:played])
                if choice["rare"] and not fits:
                    assert not is_sure_with_targets(situation)
            if played == 5:
                last_attempts += 1
                assert advice["suggestion"] in situation.words
            followed = game_review(adviser, target, [*guesses[:played], best], hard=hard)
            assert followed["rows"][-1]["skill"] == 99
    assert last_attempts > 20


def test_every_review_of_games_as_people_play_them_keeps_the_rules(adviser):
    language, losses = adviser.vocabulary.config, 0
    token = active.set(language)
    with translation.override(language.interface):
        for game in coaching.games(adviser.vocabulary, 150):
            reply = game_review(adviser, game.target, game.guesses, hard=game.hard)
            losses += game.guesses[-1] != game.target
            assert not coaching.broken(game, reply, language.show), (game, reply)
    active.reset(token)
    assert losses > 10


def test_the_review_seldom_faults_the_solver_even_if_the_answer_is_no_target(adviser):
    vocabulary, costs = adviser.vocabulary, []
    others = [w for w in vocabulary.ranks if vocabulary.is_common(w) and adviser.is_rare(w)]
    suggest = cache(lambda rows: adviser.advise(rows, hard=False)["suggestion"])
    token = active.set(vocabulary.config)
    for answer in random.Random(1).sample(others, 60):
        game = coaching.following(suggest, answer)
        reply = game_review(adviser, answer, game.guesses, hard=False)
        assert reply["basis"] and not coaching.broken(game, reply, vocabulary.config.show), game
        costs += [row["cost"] for row in reply["rows"]]
    active.reset(token)
    assert sum(cost > 0.25 for cost in costs) <= 0.02 * len(costs)


@pytest.mark.parametrize("adviser", ["en"], indirect=True)
def test_the_ledger_of_known_games(adviser):
    def review(answer, guesses):
        return game_review(adviser, answer, guesses.split(), hard=False)

    shake = review("shake", "audio ahead share shame shave shake")
    miser = review("miser", "adieu power inner after river mixer")["rows"][-1]
    skier = review("skier", "crane merry other order upper sever")["rows"][-1]
    drama = review("drama", "crane prank drama")["rows"][-1]

    assert shake["summary"] == (
        "Best play expects 3.4 guesses. You took 6. Your choices cost you 1.8, "
        "and bad luck another 0.8. Guess 2, AHEAD, cost the most."
    )
    assert [round(row["cost"], 2) for row in shake["rows"]] == [0.22, 0.48, 0.4, 0.4, 0.25, 0]
    assert (miser["gain"], miser["luck"] < 50) == (-0.25, True)
    assert (skier["gain"], skier["hasLuck"]) == (0, False)
    assert review("hills", "stare coins mills pills bills fills")["rows"][3]["cost"] > 0.25
    assert review("huffy", "irate sound chunk humph huffy")["basis"].endswith("HUMPH.")
    assert review("sally", "slate sally")["rows"][1]["best"] not in ("solas", "salix")
    gamble = review("shave", "slate share shame shape shake shade")["rows"][4]
    assert not gamble["cost"] and gamble["notes"][0].endswith("would have made a win certain.")
    assert gamble["best"].upper() in gamble["notes"][0] and gamble["bestSplit"]["groups"] == 3
    assert not review("books", "adieu story looks cooks hooks nooks")["rows"][3]["cost"]
    slip = review("watch", "crane moist patch match batch hatch")["rows"][3]
    assert slip["notes"][0] == "You already knew that there is no M."
    boxes = review("boxes", "slate nosed roves boxes")["rows"]
    assert "roves" in boxes[2]["possible"] and "coxes" not in boxes[2]["possible"]
    assert drama["skill"] < 50 and drama["best"].upper() in drama["notes"][-1]


@pytest.mark.thorough
@pytest.mark.parametrize("hard", [False, True])
def test_following_the_advice_is_near_best_play_and_never_fails(adviser, hard):
    targets = adviser.vocabulary.targets

    def total(choose, words, rows=()):
        guess = choose(rows)
        fits = all(score(earlier, guess) == marks for earlier, marks in rows)
        assert len(rows) < 6 and (guess in targets or fits)
        assert not hard or all(obeys_hard_mode(guess, *row) for row in rows)
        groups = coaching.by_feedback(guess, words).items()
        return len(words) + sum(
            total(choose, group, (*rows, (guess, marks))) for marks, group in groups if marks != WIN
        )

    followed = total(lambda rows: adviser.advise(rows, hard=hard)["suggestion"], targets)

    # It also weighs words that are no targets here, and prefers common ones.
    assert followed <= total(adviser.books[hard].get, targets) + 0.05 * len(targets)
    assert followed / len(targets) < 3.56


def test_of_nearly_equal_guesses_the_commoner_is_advised(adviser):
    opener, ranks = adviser.situation([], hard=False).best()[0].word, adviser.vocabulary.known
    changed = 0
    for marks in {score(opener, target) for target in adviser.vocabulary.targets} - {WIN}:
        situation = adviser.situation([(opener, marks)], hard=False)
        advised = situation.best()[0]
        stored = situation.value_of(adviser.books[False][(opener, marks),])
        changed += advised.word != stored.word
        assert advised.word == stored.word or ranks[advised.word] < ranks[stored.word]
        assert advised.expected <= stored.expected + 0.1 and not advised.losing
    assert changed > 5


def test_hard_mode_tells_good_openers_apart(adviser):
    start = adviser.situation([], hard=True)
    openers = adviser.vocabulary.config.popular_openers

    assert len({round(start.value_of(word).expected, 3) for word in openers}) > len(openers) - 3


def test_a_huge_position_is_estimated_and_near_the_truth(adviser):
    awkward = "fuzzy" if adviser.vocabulary.config is ENGLISH else "фуфло"
    start = adviser.situation([], hard=False)
    after = adviser.situation([(awkward, "xxxxx")], hard=False)

    assert after.best()[0].estimated and 2.7 < after.best()[0].expected < 3.4
    assert not start.value_of(awkward).estimated and start.value_of(awkward).expected > 3.7
