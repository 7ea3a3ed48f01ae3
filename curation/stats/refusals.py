"""The guesses that players tried and the bank lacked."""

from django.db.models import QuerySet

from curation.history.journal import recording
from curation.models import Act
from game.banks.config import Language
from game.days import clock
from game.models import RefusedWord, Status, Word
from game.play.counting import KEPT


def waiting(language: Language) -> QuerySet[RefusedWord]:
    """A word that is in the bank has been decided, whatever its status."""
    known = Word.objects.filter(language__in=[language.code, language.like]).values("text")
    recent = RefusedWord.objects.of(language).filter(last__gte=clock.today(language) - KEPT)
    return recent.undecided().exclude(text__in=known)


def accept(author: str, language: Language, text: str) -> bool:
    """Whether it is now a guess. Its row stays, so that an undo brings it back to the list."""
    with recording(language.code, author, Act.ADDED, word=text) as journal:
        if waiting(language).filter(text=text).exists():
            journal.add(Word, text, {"status": Status.GUESS})
    return Word.objects.of(language).filter(text=text).exclude(status=Status.REJECTED).exists()


def dismiss(language: Language, texts: list[str]) -> None:
    RefusedWord.objects.of(language).filter(text__in=texts).update(dismissed=True)
