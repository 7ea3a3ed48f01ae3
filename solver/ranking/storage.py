"""A ranking's inputs from the database, and its results back into it."""

from game.bulk import save_all
from game.languages import Language
from game.models import DISPLAYABLE, SOLVERS, Bank, Status, Word
from solver.engine.ranking import Result, combine
from solver.engine.vocabulary import Vocabulary

RANKING_FIELDS = (*SOLVERS, "difficulty", "par", "unsolvable", "replays")


def read_vocabulary(language: Language) -> Vocabulary:
    words = Word.objects.filter(language=language.code, status__in=DISPLAYABLE).order_by()
    rows = list(words.values_list("text", "status", "rank"))
    targets = sorted(text for text, status, _ in rows if status == "target")
    return Vocabulary(language, tuple(targets), {text: rank for text, _, rank in rows})


def is_stale(language: Language) -> bool:
    fingerprint = read_vocabulary(language).fingerprint
    return not Bank.objects.filter(language=language.code, ranked=fingerprint).exists()


def store(vocabulary: Vocabulary, results: dict[str, Result]) -> None:
    """Call it with the bank locked, after checking that the vocabulary is current."""
    language = vocabulary.language
    targets = Word.objects.filter(language=language.code, status=Status.TARGET)
    rows = [{"id": id, **combine(text, results)} for id, text in targets.values_list("id", "text")]
    save_all(Word, rows, updating=RANKING_FIELDS)
    Bank.objects.raise_revision(language, ranked=vocabulary.fingerprint)
