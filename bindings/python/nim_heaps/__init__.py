"""Perfect play for heap games: who wins, and with which move."""

from ._native import UNLIMITED, Game, __version__, can_win, can_win_many, winning_take
from ._types import (
    Error,
    IllegalMoveError,
    Move,
    NoMemoryError,
    NumberError,
    Period,
    ReachError,
    RulesError,
    TooComplexError,
    TooLargeError,
)

__all__ = [
    "UNLIMITED",
    "Error",
    "Game",
    "IllegalMoveError",
    "Move",
    "NoMemoryError",
    "NumberError",
    "Period",
    "ReachError",
    "RulesError",
    "TooComplexError",
    "TooLargeError",
    "__version__",
    "can_win",
    "can_win_many",
    "winning_take",
]
