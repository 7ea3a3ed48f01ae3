"""Counts play in memory, so that a guess makes no query, and adds that to the totals later."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.db.models import F

from game import clock, snapshots
from game.languages import Language
from game.models import Bank, DayCount, RefusedWord, Site, Word, WordCount
from game.models.counts import BEGUN, LOST
from game.models.days import local_date
from game.rules import MAX_ATTEMPTS
from game.snapshots import Answer, Snapshot

# No word ever gives way to another. Instead, one address cannot bring enough to fill the list.
MOST_REFUSED, KEPT = 5000, timedelta(days=60)  # per bank; from a word's last try
WORDS_A_DAY, TRIES_A_DAY = 30, 5  # per address; per address and word
MOST_ADDRESSES = 10_000


@dataclass
class Batch:
    days: Counter[tuple[date, bool, int]] = field(default_factory=Counter)
    words: Counter[tuple[int, int]] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)


_lock = threading.Lock()
_batches: dict[str, Batch] = {}  # by bank
_tried: dict[int, Counter[int]] = {}  # today's refusals by address. Both are only hashes.
_tried_on: date | None = None


def guessed(snapshot: Snapshot, answer: Answer, attempt: int, *, won: bool) -> None:
    outcomes = [BEGUN] if attempt == 1 else []
    if won or attempt == MAX_ATTEMPTS:
        outcomes.append(attempt if won else LOST)
    if not (outcomes and snapshots.site().site.counting):
        return
    today = clock.today(snapshot.language)
    with _lock:
        batch = _batches.setdefault(snapshot.language.code, Batch())
        for outcome in outcomes:
            batch.days[today, snapshot.days.get(today) == answer.id, outcome] += 1
            if outcome != BEGUN:
                batch.words[answer.word_id, outcome] += 1


def refused(snapshot: Snapshot, guess: str, client: str) -> None:
    global _tried_on
    if guess in snapshot.unfit or not snapshots.site().site.counting:
        return
    address, word = hash(client), hash((snapshot.language.code, guess))
    with _lock:
        if _tried_on != (today := local_date()):
            _tried.clear()
            _tried_on = today
        if address not in _tried and len(_tried) >= MOST_ADDRESSES:
            return
        own = _tried.setdefault(address, Counter())
        if own[word] < TRIES_A_DAY and (word in own or len(own) < WORDS_A_DAY):
            own[word] += 1
            _batches.setdefault(snapshot.language.code, Batch()).refused[guess] += 1


def write() -> None:
    """If it fails, these counts are lost, and memory does not grow."""
    with _lock:
        batches = dict(_batches)
        _batches.clear()
    for code, batch in batches.items():
        if language := Bank.objects.languages().get(code):
            with Bank.objects.locked(language) as row:
                if Site.load().counting and not row._state.adding:  # either may have just changed
                    _write_games(language, batch)
                    _write_refused(language, batch.refused)


def _write_games(language: Language, batch: Batch) -> None:
    for (day, daily, outcome), games in batch.days.items():
        DayCount.objects.add(games, language=language.code, date=day, daily=daily, outcome=outcome)
    for (word_id, outcome), games in batch.words.items():
        if Word.with_retired.filter(pk=word_id).exists():  # a restore may have taken it
            WordCount.objects.add(games, language=language.code, word_id=word_id, outcome=outcome)


def _write_refused(language: Language, refused: Counter[str]) -> None:
    rows, today = RefusedWord.objects.of(language), clock.today(language)
    rows.undecided().filter(last__lt=today - KEPT).delete()
    room = MOST_REFUSED - rows.undecided().count()
    for text, tries in refused.most_common():
        if not rows.filter(text=text).update(tries=F("tries") + tries, last=today) and room > 0:
            rows.create(language=language.code, text=text, tries=tries, last=today)
            room -= 1
