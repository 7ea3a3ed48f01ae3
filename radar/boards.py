"""Daily and practice boards."""

from datetime import date
from random import Random

from game import randomness
from game.banks.config import FIRST_DAY, BankConfig
from game.banks.snapshots import Snapshot, loaded
from game.days import clock
from game.models import Bank, Word
from radar import word_pool
from radar.grid import Board, generate
from radar.models import DailyBoard


def daily(snapshot: Snapshot, day: date) -> Board:
    """The day's board. If the snapshot lacks it, the coming boards are stored first."""
    if day in _stored(snapshot):
        return _stored(snapshot)[day]
    top_up(snapshot.config)
    daily_board: DailyBoard = DailyBoard.objects.of(snapshot.config).get(date=day)
    return daily_board.board


@loaded
def _stored(snapshot: Snapshot) -> dict[date, Board]:
    return {
        daily_board.date: daily_board.board
        for daily_board in DailyBoard.objects.of(snapshot.config)
    }


def top_up(config: BankConfig) -> None:
    """Stores a board for each of the coming days that has none."""
    with Bank.objects.locked(config):
        missing = clock.coming_days(config) - DailyBoard.objects.of(config).taken()
        if not missing or clock.today(config) < FIRST_DAY:
            return
        words = _words(config)
        if not words:
            return
        random = randomness.source()
        DailyBoard.objects.bulk_create(
            DailyBoard(language=config.code, date=day, placements=generate(words, random))
            for day in sorted(missing)
        )


def replace_invalid(config: BankConfig, **signal: object) -> None:
    """Generates again each future board that has a word which is now out of play."""
    daily_boards = list(DailyBoard.objects.future(config))
    if not daily_boards:
        return
    words = _words(config)
    random = randomness.source()
    in_play = {word for same_length in words.values() for word in same_length}
    for daily_board in daily_boards:
        if not words:
            daily_board.delete()
        elif not in_play.issuperset(placement.word for placement in daily_board.board.placements):
            daily_board.placements = generate(words, random)
            daily_board.save()


def _words(config: BankConfig) -> word_pool.Pool:
    return word_pool.build(config, Word.objects.never_shown_texts(config))


def practice(snapshot: Snapshot, seed: str, *, crossing: bool, marks_starts: bool) -> Board:
    placements = generate(word_pool.of(snapshot), Random(seed), crossing=crossing)
    return Board(placements, marks_starts)
