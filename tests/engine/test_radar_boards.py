import re
from random import Random

import pytest

from radar.grid import Board, generate
from tests.sites import ROOT


def runs_on(board):
    """Every run of two or more letters, across and down."""
    letters = board.letters
    grid = [[letters.get((row, column), " ") for column in range(12)] for row in range(12)]
    lines = ["".join(line) for line in (*grid, *zip(*grid, strict=True))]
    return sorted(run for line in lines for run in re.findall(r"\S{2,}", line))


@pytest.mark.parametrize("crossing", [False, True])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_seed_gives_a_board_that_keeps_the_rules(language, crossing):
    listed = (ROOT / "fixtures" / language / "radar.txt").read_text(encoding="utf-8").split()
    pool = {length: [word for word in listed if len(word) == length] for length in (4, 5, 6)}
    crossed = 0
    for seed in range(1500):
        board = Board(generate(pool, Random(seed), crossing=crossing))
        words = sorted(placement.word for placement in board.placements)

        assert sorted(map(len, set(words))) == [4, 4, 5, 5, 6, 6], seed
        assert runs_on(board) == words, seed
        assert len({placement.cells[-1] for placement in board.placements}) == 6, seed
        crossed += len(board.letters) < 30

    assert crossed == (1500 if crossing else 0)
