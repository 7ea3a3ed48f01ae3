"""A board's id is its layout, encrypted. So nothing is stored, and no edit can change a board."""

import base64

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.conf import settings
from django.utils.crypto import salted_hmac

from game.banks.config import BankConfig
from radar.grid import Board, Placement


def encode(board: Board, config: BankConfig) -> str:
    # One hex digit per number gives every id the same length, which then tells nothing.
    layout = [f"{p.row:x}{p.column:x}{p.down:d}{p.word}" for p in board.placements]
    plain = " ".join([f"{board.marks_starts:d}", *layout]).encode()
    encrypted = _cipher().encrypt(plain, [config.code.encode()])
    return base64.urlsafe_b64encode(encrypted).decode().rstrip("=")


def decode(board_id: str, config: BankConfig) -> Board | None:
    """The board with this id, or None unless this site made the id for this bank."""
    try:
        encrypted = base64.urlsafe_b64decode(board_id + "==")
        marks_starts, *layout = (
            _cipher().decrypt(encrypted, [config.code.encode()]).decode().split()
        )
    except (InvalidTag, ValueError):
        return None
    placements = (Placement(p[3:], int(p[0], 16), int(p[1], 16), p[2] == "1") for p in layout)
    return Board(tuple(placements), marks_starts == "1")


def _cipher() -> AESSIV:
    # SIV needs no nonce, so one board always has one id.
    return AESSIV(
        salted_hmac("radar", "board id", settings.SECRET_KEY, algorithm="sha256").digest()
    )
