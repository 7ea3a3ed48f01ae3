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

# A new refused word never pushes out an old one. Instead, no address may add enough to fill a list.
MOST_REFUSED = 5000  # per bank
RETENTION = timedelta(days=60)  # how long a refused word stays listed after its last try
WORDS_A_DAY = 30  # per address
TRIES_A_DAY = 5  # per address and word
GAMES_A_DAY = 400  # per address, begun and finished each: ten for each of a class of forty
MOST_ADDRESSES = 10_000


@dataclass
class Batch:
    """One bank's counts that are not yet in the database."""

    days: Counter[tuple[date, bool, int]] = field(default_factory=Counter)
    words: Counter[tuple[int, int]] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)


@dataclass
class Tries:
    """What one address has added to the counts today."""

    words: Counter[int] = field(default_factory=Counter)  # refused ones, by their hashes
    games: Counter[bool] = field(default_factory=Counter)  # by whether they were finished


_lock = threading.Lock()
_batches: dict[str, Batch] = {}  # by bank
_tried: dict[int, Tries] = {}  # today's, by the hash of an address
_tried_on: date | None = None


def count_guess(
    snapshot: Snapshot, answer: Answer, attempt: int, client: str, *, won: bool
) -> None:
    """Counts the game that this guess begins or finishes, if it does either."""
    outcomes = [BEGUN] if attempt == 1 else []
    if won or attempt == MAX_ATTEMPTS:
        outcomes.append(attempt if won else LOST)
    if not (outcomes and snapshots.catalogue().site.counting):
        return
    today = clock.today(snapshot.config)
    with _lock:
        batch = _batches.setdefault(snapshot.config.code, Batch())
        for outcome in outcomes:
            # When there are too many addresses to track, the games of the rest all count.
            tries = _tries_of(client) or Tries()
            is_finished = outcome != BEGUN
            if tries.games[is_finished] >= GAMES_A_DAY:
                continue
            tries.games[is_finished] += 1
            is_daily = snapshot.days.get(today) == answer.id
            batch.days[today, is_daily, outcome] += 1
            if is_finished:
                batch.words[answer.word_id, outcome] += 1


def count_refusal(snapshot: Snapshot, guess: str, client: str) -> None:
    """Counts a guess that the bank did not accept."""
    if guess in snapshot.never_shown or not snapshots.catalogue().site.counting:
        return
    word_hash = hash((snapshot.config.code, guess))
    with _lock:
        batch = _batches.setdefault(snapshot.config.code, Batch())
        tries = _tries_of(client)
        if tries is None or len(batch.refused) > MOST_REFUSED:
            return
        has_room = word_hash in tries.words or len(tries.words) < WORDS_A_DAY
        if has_room and tries.words[word_hash] < TRIES_A_DAY:
            tries.words[word_hash] += 1
            batch.refused[guess] += 1


def _tries_of(client: str) -> Tries | None:
    """The address's tries today, or None if too many addresses are tracked already."""
    global _tried_on
    today = local_date()
    if _tried_on != today:
        _tried.clear()
        _tried_on = today
    if hash(client) not in _tried and len(_tried) >= MOST_ADDRESSES:
        return None
    return _tried.setdefault(hash(client), Tries())


def write() -> None:
    """Adds the counts to the database. Any that cannot be written wait for the next call."""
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
    rows = RefusedWord.objects.of(config)
    today = clock.today(config)
    rows.undecided().filter(last__lt=today - RETENTION).delete()
    room = MOST_REFUSED - rows.undecided().count()
    for text, tries in refused.most_common():
        updated = rows.filter(text=text).update(tries=F("tries") + tries, last=today)
        if not updated and room > 0:
            rows.create(language=config.code, text=text, tries=tries, last=today)
            room -= 1
