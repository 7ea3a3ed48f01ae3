"""No legal request fails, in any kind of bank and however well or badly people play."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.models import Bank, Word
from game.rules import obeys_hard_mode, score
from tests.site.helpers import make_bank, pin, post, rank

KINDS = "shipped", "dictionary", "like", "any letters"
SIZES = 1, 2, 40, pytest.param(2000, marks=pytest.mark.thorough)


def family_first(words, size):
    """Words that differ in one letter come first: a guess from outside beats them all."""
    family = [word for word in words if word.endswith(("ight", "acht", "aste"))]
    others = sorted(set(words) - set(family))
    Random(size).shuffle(others)
    return (family + others)[:size]


def make(owner, shipped, kind, size):
    """Returns the bank's code, and words that it accepts and does not list as answers."""
    english = [text for text, row in shipped["en"].items() if row["status"] == "target"]
    if kind == "dictionary":
        german = [text for text, row in shipped["de"].items() if row["status"] != "hidden"]
        make_bank(owner, "own", family_first(german, size), dictionary="de")
        return "own", german
    if kind == "any letters":
        make_bank(owner, "own", family_first(english, size), guessable="any")
        return "own", english

    Word.objects.filter(language="en").delete()
    answers = family_first(english, size if kind == "shipped" else 200)
    others = sorted({*list(shipped["en"])[::10], *english[::3]} - set(answers))
    Word.objects.bulk_create(
        Word(language="en", spelling=text, status=status, rank=shipped["en"][text]["rank"] or None)
        for status, texts in (("target", answers), ("guess", others))
        for text in texts
    )
    if kind == "like":
        make_bank(owner, "own", family_first(english, size), like="en")
    return "en" if kind == "shipped" else "own", others


def strongest(guesses, candidates):
    return max(guesses, key=lambda guess: len({score(guess, word) for word in candidates[:30]}))


def choose_guess(random, candidates, outsiders, rows, hard):
    """A word that fits, any word, or the best of many that the bank does not list."""
    sample = random.sample(outsiders, 150)
    if hard:
        sample = [word for word in sample if all(obeys_hard_mode(word, *row) for row in rows)]
    style = random.choice(["fitting", "any", "strong", "strong"]) if sample else "fitting"
    if style == "strong":
        return strongest(sample, candidates)
    return random.choice(candidates if style == "fitting" else sample)


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_game_can_be_played_advised_and_reviewed(owner, client, shipped, kind, size):
    code, outsiders = make(owner, shipped, kind, size)
    pin(owner, "2026-06-11", "Zelda", language=code)
    words = Word.with_retired.of(Bank.objects.configs()[code])
    targets, name = list(words.targets()), words.get(guest=True)
    assert len(targets) == size

    @settings(max_examples=15, suppress_health_check=list(HealthCheck))
    @given(seed=st.integers(), is_name=st.booleans(), hard=st.booleans())
    def play(seed, is_name, hard):
        random = Random(seed)
        answer, rows = name if is_name else random.choice(targets), []
        candidates = sorted({answer.text, *(word.text for word in targets)})
        for attempt in range(1, random.choice([2, 4, 7, 7])):  # a short game is given up
            guess = choose_guess(random, candidates, outsiders, rows, hard)
            reply = post(client, f"/{code}/api/guess", wordId=answer.pk, guess=guess, tryNo=attempt)
            rows.append((guess, "".join(ok(reply)["colors"])))
            candidates = [word for word in candidates if score(guess, word) == rows[-1][1]]
            sent = [{"guess": word, "result": result} for word, result in rows]
            ok(post(client, f"/{code}/solver", rows=sent, hardMode=hard))
            if reply.json()["correct"]:
                break

        guesses = [guess for guess, _result in rows]
        for game in {"wordId": answer.pk}, {"word": random.choice(outsiders)}:
            if game.get("word") not in guesses:
                review = post(client, f"/{code}/api/review", **game, guesses=guesses, hardMode=hard)
                assert [row["guess"] for row in ok(review)["rows"]] == guesses
        openers = client.get(f"/{code}/api/openers", {"word": guesses[0], "hardMode": hard})
        assert ok(openers)["asked"]["word"] == guesses[0]

    play()
    if size < 2000:  # a ranking stores best play, which the advice then follows
        assert not rank(code).error
        play()


def test_a_guess_from_outside_the_bank_may_be_the_best(owner, client):
    make_bank(owner, "ight", ["fight", "light", "might", "night", "sight"], guessable="any")

    review = post(client, "/ight/api/review", word="night", guesses=["flams", "night"])

    assert ok(review)["rows"][0].items() >= {"best": "flams", "skill": 99}.items()
    assert ok(client.get("/ight/api/openers?word=flams"))["asked"]["skill"] == 99
