"""The queue of targets that nobody has reviewed."""

from datetime import timedelta
from typing import Any

from django.db.models import F, OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from curation.models import Act, Claim
from curation.stats import play_stats
from game.banks.config import BankConfig
from game.models import Bank, Day, Status, Word, WordCount

CLAIM_DURATION = timedelta(minutes=10)
SURPRISING = "surprising"
RAREST = F("rank").desc(nulls_first=True)
ORDERS: dict[str, tuple[Any, Any]] = {
    "coming": (_("Coming days first"), F("next_day").asc(nulls_last=True)),
    "rare": (_("Rarest first"), RAREST),
    "hard": (_("Hardest first"), F("par").desc(nulls_last=True)),
    "new": (_("Newly added first"), F("target_since").desc(nulls_last=True)),
    SURPRISING: (_("Furthest from par first"), RAREST),
}
# Each with its button, its line in the history, and the status that it gives.
DECISIONS: dict[str, tuple[Any, Act, Status]] = {
    "keep": (_("Keep"), Act.REVIEWED, Status.TARGET),
    "demote": (_("Demote"), Act.DEMOTED, Status.GUESS),
    "hide": (_("Hide"), Act.HID, Status.HIDDEN),
    "reject": (_("Reject"), Act.REJECTED, Status.REJECTED),
}


def next_word(config: BankConfig, order: str, session: str, after: Word | None) -> Word | None:
    """Claims and returns the next word to review, preferring one that nobody else has claimed."""
    next_day = Day.objects.future(config).filter(word=OuterRef("pk")).values("date")[:1]
    queue = Word.objects.of(config).targets().filter(reviewed=False)
    queue = queue.annotate(next_day=Subquery(next_day)).order_by(ORDERS[order][1], RAREST, "text")
    with Bank.objects.locked(config):
        Claim.objects.exclude(at__range=(timezone.now() - CLAIM_DURATION, timezone.now())).delete()
        claimed = Claim.objects.exclude(session=session).values("word")
        word = _surprising(config, after, claimed) if order == SURPRISING else None
        if word is None:
            word = queue.exclude(pk__in=claimed).first() or queue.first()
        if word:
            claim = {"word": word, "at": timezone.now()}
            Claim.objects.update_or_create(session=session, defaults=claim)
        return word


def _surprising(config: BankConfig, after: Word | None, claimed: Any) -> Word | None:
    """Returns the unclaimed target that is next furthest from its par.

    Reviewed words count too, since a daily word is reviewed before anybody has played it.
    """
    ids = play_stats.by_surprise(config)
    if after:
        ids = ids[ids.index(after.pk) + 1 :] if after.pk in ids else []
    unclaimed = Word.objects.of(config).targets().exclude(pk__in=claimed)
    for word_id in ids:
        if word := unclaimed.filter(pk=word_id).first():
            return word
    return None


def orders(config: BankConfig) -> dict[str, Any]:
    """Returns the orders that this bank can be reviewed in, with their labels."""
    is_counted = WordCount.objects.of(config).exists()
    return {
        name: label for name, (label, _by) in ORDERS.items() if is_counted or name != SURPRISING
    }


def progress(config: BankConfig) -> dict[str, int]:
    targets = Word.objects.of(config).targets()
    coming = targets.filter(reviewed=False, days__in=Day.objects.within(config, days=30))
    return {
        "done": targets.filter(reviewed=True).count(),
        "total": targets.count(),
        "coming": coming.distinct().count(),
    }


def rarer_than(word: Word) -> int:
    """Returns the percentage of targets that are commoner than this word."""
    targets = Word.objects.filter(language=word.language).targets()
    commoner = targets.filter(rank__lt=word.rank or 0)
    return 100 * commoner.count() // max(targets.count(), 1)
