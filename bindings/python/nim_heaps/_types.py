"""The results and errors that the native module makes."""

from typing import NamedTuple


class Move(NamedTuple):
    """One turn: from the heap at index `heap`, remove `take` stones and set `split` apart as a new heap."""

    heap: int
    take: int
    split: int = 0


class Period(NamedTuple):
    """From heap `preperiod` on, the nim-values of normal play repeat every `period` heaps."""

    preperiod: int
    period: int


class Error(Exception):
    """The base of this package's errors."""


class RulesError(Error, ValueError):
    """The takes or the octal code make no game."""


class IllegalMoveError(Error, ValueError):
    """The rules do not allow the move in this position."""


class NumberError(Error, ValueError, OverflowError):
    """A number is negative, or too large for its use."""


class TooLargeError(Error, ValueError):
    """A set, a code or a table is past the library's limit."""


class ReachError(Error):
    """A heap is too large for a table, and no period is proved."""


class TooComplexError(ReachError):
    """In misere play, a heap is above the largest that this game can be solved for."""


class NoMemoryError(Error, MemoryError):
    """Memory ran out. The game keeps what it has computed."""


# Pickles name a class by its module, and this file's name is private.
for _type in (Move, Period, Error, TooComplexError, *Error.__subclasses__()):
    _type.__module__ = "nim_heaps"
