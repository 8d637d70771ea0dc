"""Perfect play for heap games: who wins, and with which move."""

from ._custom import Custom
from ._native import UNLIMITED, Game, Quotient, __version__, can_win, can_win_many, winning_take
from ._types import (
    Choice,
    Error,
    Forecast,
    IllegalMoveError,
    Move,
    NoMemoryError,
    NumberError,
    Period,
    ReachError,
    Rules,
    RulesError,
    SaveError,
    TooComplexError,
    TooLargeError,
)

__all__ = [
    "UNLIMITED",
    "Choice",
    "Custom",
    "Error",
    "Forecast",
    "Game",
    "IllegalMoveError",
    "Move",
    "NoMemoryError",
    "NumberError",
    "Period",
    "Quotient",
    "ReachError",
    "Rules",
    "RulesError",
    "SaveError",
    "TooComplexError",
    "TooLargeError",
    "__version__",
    "can_win",
    "can_win_many",
    "winning_take",
]
