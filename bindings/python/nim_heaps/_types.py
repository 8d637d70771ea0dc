"""The results and errors that the native module makes."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple


class Move(NamedTuple):
    """One turn: from the heap at index `heap`, remove `take` stones and set `split` apart as a new heap.

    The library names the smaller part as `split`, so of two moves that are mirror images it lists only one.
    """

    heap: int
    take: int
    split: int = 0


class _Choice(NamedTuple):
    heap: int
    leaves: tuple[Any, ...]


class Choice(_Choice):
    """One turn of a `Custom` game: the heap at index `heap` becomes the heaps in `leaves`.

    In a choice that a game gave, `option` is its place in what `options` listed, from 0. It is no part of the tuple.
    """

    # Tools such as cattrs and pydantic read the fields of a named tuple from its annotations.
    heap: int
    leaves: tuple[Any, ...]
    if TYPE_CHECKING:
        option: int
    else:

        def _replace(self, /, **fields):
            changed = super()._replace(**fields)
            vars(changed).update(vars(self))
            return changed

        __replace__ = _replace


def make_choice(heap: int, leaves: tuple[Any, ...], option: int) -> Choice:
    choice = tuple.__new__(Choice, (heap, leaves))
    choice.option = option
    return choice


class Forecast(NamedTuple):
    """Best play, in which the winner hurries and the loser holds out.

    `outcome` is for the player to move, and is "unknown" only after a search with `seconds`. `length` counts the
    moves of both players, and is None in a draw or if it is not known. `move` is None in a finished game.
    """

    outcome: Literal["win", "loss", "draw", "unknown"]
    length: int | None
    move: Choice | None


class Turn(NamedTuple):
    """A turn of a `Scored` game, and the margin of the state that it is played from, given that it is played.

    `option` is its place in what `turns` listed, from 0, and `state` is what follows it.
    """

    option: int
    state: Any
    points: int
    again: bool
    margin: int


class Period(NamedTuple):
    """From heap `preperiod` on, the nim-values, or the classes of a quotient, repeat every `period` heaps."""

    preperiod: int
    period: int


class Rules(NamedTuple):
    """What a `Game` was made from.

    `numbers` are a range's least and greatest take, a set's takes in ascending order, or a code's digits from the
    one before the point. `may_prove_period` says that no period is proved so far, but `extend` could prove one.
    """

    kind: Literal["range", "set", "octal", "grundy"]
    numbers: list[int]
    misere: bool
    may_prove_period: bool


class Error(Exception):
    """The base of this package's errors."""


class RulesError(Error, ValueError):
    """The takes, the octal code or the options make no game, or none that has what was asked for."""


class IllegalMoveError(Error, ValueError):
    """The rules do not allow the move in this position."""


class NumberError(Error, ValueError, OverflowError):
    """A number is negative, or too large for its use."""


class TooLargeError(Error, ValueError):
    """A set, a code, a table or a custom game is past the library's limit."""


class ReachError(Error):
    """A heap is too large for a table, and no period is proved."""


class TooComplexError(ReachError):
    """In misere play, a position is past what this game can be solved or searched for."""


class SaveError(Error, ValueError):
    """The bytes are not a saved game, or are cut short, damaged, or from a later release."""


class NoMemoryError(Error, MemoryError):
    """Memory ran out, or a question did not fit its limit. A `Game` keeps its work, and any other game is empty."""


# Pickles name a class by its module, and this file's name is private.
for _type in (Move, Choice, Forecast, Turn, Period, Rules, Error, TooComplexError, *Error.__subclasses__()):
    _type.__module__ = "nim_heaps"
