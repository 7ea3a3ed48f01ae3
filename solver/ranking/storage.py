"""A ranking's inputs from the database, and its results back into it."""

from game.banks.config import BankConfig
from game.models import DISPLAYABLE, Bank, Status, Word, bulk
from game.rules import BEST_PLAY
from solver.engine.ranking import OPENERS, Result, combine
from solver.engine.vocabulary import Vocabulary


def read_vocabulary(config: BankConfig) -> Vocabulary:
    rows = Word.objects.in_play(config).items()
    targets = sorted(text for text, (status, _) in rows if status == Status.TARGET)
    ranks = {text: rank for text, (status, rank) in rows if status in DISPLAYABLE}
    return Vocabulary(config, tuple(targets), ranks)


def is_stale(config: BankConfig) -> bool:
    fingerprint = read_vocabulary(config).fingerprint
    return not Bank.objects.of(config).filter(ranked=fingerprint).exists()


def store(vocabulary: Vocabulary, results: dict[str, Result]) -> None:
    """Call it with the bank locked, after checking that the vocabulary is current."""
    config = vocabulary.config
    targets = Word.objects.of(config).targets().values_list("id", "text")
    bulk.update(Word, {word_id: combine(text, results) for word_id, text in targets})
    openers = results[BEST_PLAY].get(OPENERS, [])
    Bank.objects.bump_revision(config, ranked=vocabulary.fingerprint, openers=openers)
