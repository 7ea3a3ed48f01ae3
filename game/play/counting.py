"""Counts play in memory, so that a guess makes no query, and adds that to the totals later."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.db import Error, transaction
from django.db.models import F

from game.banks import snapshots
from game.banks.config import BankConfig
from game.banks.snapshots import Answer, Snapshot
from game.days import clock
from game.models import Bank, DayCount, RefusedWord, Site, Word, WordCount
from game.models.counts import BEGUN, LOST
from game.models.days import local_date
from game.rules import MAX_ATTEMPTS

# No word ever gives way to another. Instead, one address cannot bring enough to fill the list.
MOST_REFUSED, KEPT = 5000, timedelta(days=60)  # per bank; from a word's last try
WORDS_A_DAY, TRIES_A_DAY = 30, 5  # per address; per address and word
GAMES_A_DAY = 400  # per address, begun and finished each: ten for each of a class of forty
MOST_ADDRESSES = 10_000


@dataclass
class Batch:
    days: Counter[tuple[date, bool, int]] = field(default_factory=Counter)
    words: Counter[tuple[int, int]] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)


@dataclass
class Tries:
    words: Counter[int] = field(default_factory=Counter)  # refused ones, by their hashes
    games: Counter[bool] = field(default_factory=Counter)  # by whether they were finished


_lock = threading.Lock()
_batches: dict[str, Batch] = {}  # by bank
_tried: dict[int, Tries] = {}  # today's, by the hash of an address
_tried_on: date | None = None


def guessed(snapshot: Snapshot, answer: Answer, attempt: int, client: str, *, won: bool) -> None:
    outcomes = [BEGUN] if attempt == 1 else []
    if won or attempt == MAX_ATTEMPTS:
        outcomes.append(attempt if won else LOST)
    if not (outcomes and snapshots.catalogue().site.counting):
        return
    today = clock.today(snapshot.config)
    with _lock:
        batch = _batches.setdefault(snapshot.config.code, Batch())
        for outcome in outcomes:
            tries = _tries_of(client) or Tries()  # so many addresses are a crowd, and all count
            if tries.games[outcome != BEGUN] >= GAMES_A_DAY:
                continue
            tries.games[outcome != BEGUN] += 1
            batch.days[today, snapshot.days.get(today) == answer.id, outcome] += 1
            if outcome != BEGUN:
                batch.words[answer.word_id, outcome] += 1


def refused(snapshot: Snapshot, guess: str, client: str) -> None:
    if guess in snapshot.never_shown or not snapshots.catalogue().site.counting:
        return
    word_hash = hash((snapshot.config.code, guess))
    with _lock:
        batch = _batches.setdefault(snapshot.config.code, Batch())
        if not (tries := _tries_of(client)) or len(batch.refused) > MOST_REFUSED:
            return
        if tries.words[word_hash] < TRIES_A_DAY and (
            word_hash in tries.words or len(tries.words) < WORDS_A_DAY
        ):
            tries.words[word_hash] += 1
            batch.refused[guess] += 1


def _tries_of(client: str) -> Tries | None:
    global _tried_on
    if _tried_on != (today := local_date()):
        _tried.clear()
        _tried_on = today
    if hash(client) not in _tried and len(_tried) >= MOST_ADDRESSES:
        return None
    return _tried.setdefault(hash(client), Tries())


def write() -> None:
    """What cannot be written now waits for the next time."""
    for code in list(_batches):
        with _lock:
            batch = _batches.pop(code)
        try:
            with transaction.atomic():
                for bank in Bank.objects.lock([code]):
                    if Site.load().counting:  # which may have just been switched off
                        _write_games(bank.config, batch)
                        _write_refused(bank.config, batch.refused)
        except Error:
            with _lock:
                waiting = _batches.setdefault(code, Batch())
                waiting.days += batch.days
                waiting.words += batch.words
                waiting.refused += batch.refused
            raise


def _write_games(config: BankConfig, batch: Batch) -> None:
    for (day, daily, outcome), games in batch.days.items():
        DayCount.objects.add(games, language=config.code, date=day, daily=daily, outcome=outcome)
    for (word_id, outcome), games in batch.words.items():
        if Word.with_retired.filter(pk=word_id).exists():  # a restore may have taken it
            WordCount.objects.add(games, language=config.code, word_id=word_id, outcome=outcome)


def _write_refused(config: BankConfig, refused: Counter[str]) -> None:
    rows, today = RefusedWord.objects.of(config), clock.today(config)
    rows.undecided().filter(last__lt=today - KEPT).delete()
    room = MOST_REFUSED - rows.undecided().count()
    for text, tries in refused.most_common():
        if not rows.filter(text=text).update(tries=F("tries") + tries, last=today) and room > 0:
            rows.create(language=config.code, text=text, tries=tries, last=today)
            room -= 1
