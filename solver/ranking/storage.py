"""A ranking's inputs from the database, and its results back into it."""

from game.banks.config import Language
from game.models import DISPLAYABLE, Bank, Status, Word, bulk
from game.rules import BEST_PLAY
from solver.engine.ranking import OPENERS, Result, combine
from solver.engine.vocabulary import Vocabulary


def read_vocabulary(language: Language) -> Vocabulary:
    rows = Word.objects.in_play(language).items()
    targets = sorted(text for text, (status, _) in rows if status == Status.TARGET)
    ranks = {text: rank for text, (status, rank) in rows if status in DISPLAYABLE}
    return Vocabulary(language, tuple(targets), ranks)


def is_stale(language: Language) -> bool:
    fingerprint = read_vocabulary(language).fingerprint
    return not Bank.objects.of(language).filter(ranked=fingerprint).exists()


def store(vocabulary: Vocabulary, results: dict[str, Result]) -> None:
    """Call it with the bank locked, after checking that the vocabulary is current."""
    language = vocabulary.language
    targets = Word.objects.of(language).targets().values_list("id", "text")
    bulk.update(Word, {id: combine(text, results) for id, text in targets})
    openers = results[BEST_PLAY].get(OPENERS, [])
    Bank.objects.raise_revision(language, ranked=vocabulary.fingerprint, openers=openers)
