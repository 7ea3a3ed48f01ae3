"""Daily and practice boards."""

from datetime import date
from random import Random

from game import chance
from game.bank import Snapshot
from radar import word_pool
from radar.board import Board, Placement, generate
from radar.models import DailyBoard


def daily(snapshot: Snapshot, day: date) -> Board:
    # Of two processes that race, the unique constraint lets one win, and both read its row.
    row, _ = DailyBoard.objects.get_or_create(
        language=snapshot.language.code,
        date=day,
        defaults={"placements": lambda: generate(word_pool.of(snapshot).words, chance.source())},
    )
    return Board(tuple(Placement(*placement) for placement in row.placements))


def practice(snapshot: Snapshot, seed: str, *, crossing: bool, marks_starts: bool) -> Board:
    placements = generate(word_pool.of(snapshot).words, Random(seed), crossing=crossing)
    return Board(placements, marks_starts)
