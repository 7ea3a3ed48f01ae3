"""The guesses that players tried and the bank lacked."""

from django.db.models import QuerySet

from curation.history.journal import recording
from curation.models import Act
from game.banks.config import BankConfig
from game.days import clock
from game.models import RefusedWord, Status, Word
from game.play.counting import RETENTION


def waiting(config: BankConfig) -> QuerySet[RefusedWord]:
    """Returns the recent refused guesses that are neither dismissed nor in the bank."""
    known = Word.objects.filter(language__in=[config.code, config.like]).values("text")
    recent = RefusedWord.objects.of(config).filter(last__gte=clock.today(config) - RETENTION)
    return recent.undecided().exclude(text__in=known)


def accept(author: str, config: BankConfig, text: str) -> bool:
    """Adds a refused word as a guess, and returns whether the bank now accepts it.

    Its `RefusedWord` row stays, so that an undo brings it back to the list.
    """
    with recording(config.code, author, Act.ADDED, word=text) as journal:
        if waiting(config).filter(text=text).exists():
            journal.add(Word, text, {"status": Status.GUESS})
    return Word.objects.of(config).filter(text=text).exclude(status=Status.REJECTED).exists()


def dismiss(config: BankConfig, texts: list[str]) -> None:
    RefusedWord.objects.of(config).filter(text__in=texts).update(dismissed=True)
