"""Games with the caller's rules."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, SupportsIndex, TypeVar

from ._arguments import iterate
from ._messages import brief
from ._native import DEFAULT_MEMORY, _Custom
from ._own_rules import OwnRules
from ._pages import Pages
from ._types import Choice, Forecast, IllegalMoveError, NoMemoryError

Options = Callable[[Any], Iterable[Any]]
GivenChoice = tuple[SupportsIndex, Sequence[Hashable]]
T = TypeVar("T")


class Custom(OwnRules):
    """A game that is won or lost, from a function that lists what a turn may leave in a heap's place.

    A heap is any hashable value, and may stand for any state of a game. `options(heap)` returns or yields
    the options: each is one heap, or a list of any number of heaps. A position is a list of heaps, and a
    turn changes one. With `misere`, whoever cannot move wins.

    A question searches only until it knows the answer. The game keeps what it finds, up to `memory` bytes, or
    without limit if that is None. Past the limit it forgets and goes on, and a question that does not fit alone
    raises `NoMemoryError`. Threads may share a game. The repository's docs/own-rules.md has more.
    """

    __module__ = "nim_heaps"

    def __init__(self, options: Options, misere: bool = False, *, memory: float | None = DEFAULT_MEMORY) -> None:
        if not callable(options):
            raise TypeError(f"options is a function that lists a heap's options, not {brief(options)}")
        self._options = options
        self._memory_limit = memory
        self._misere = misere
        self._begin()
        self._misere = bool(misere)

    def _begin(self) -> None:
        self._numbered = _Custom(self._options, self._misere, self._memory_limit)

    @property
    def misere(self) -> bool:
        """Whether the player who cannot move wins."""
        return self._misere

    def prepare(
        self,
        heaps: Iterable[Hashable],
        progress: Callable[[int], object] | None = None,
        goal: Literal["winner", "move", "moves", "value", "forecast", "grades"] | None = None,
    ) -> None:
        """Does work beforehand, and calls `progress(heaps listed)` between steps.

        With no goal it lists every heap that can follow, which finds any cycle. A goal does only the work of one
        question: "winner" for `can_win`, "move" for `best_move`, "moves" for `winning_moves`, "value", "forecast"
        or "grades".

        Ctrl-C or an exception from `progress` stops it, and the work is kept.
        """
        self._ask(self._numbered.prepare, heaps, goal, progress)

    def value(self, heaps: Iterable[Hashable]) -> int:
        """The position's normal-play nim-value."""
        return self._ask(self._numbered.value, heaps)

    def can_win(self, heaps: Iterable[Hashable]) -> bool:
        """Whether the player to move can force a win."""
        return self._ask(self._numbered.can_win, heaps)

    def forecast(self, heaps: Iterable[Hashable], *, seconds: float | None = None) -> Forecast:
        """Who wins, how long best play lasts, and the move that an opponent should make.

        Play may go round in circles, and a tie is a heap whose only option is itself. If the forecast is not
        certain after `seconds`, this gives the first of the `grades` so far.
        """
        return self._ask(self._numbered.forecast, heaps, seconds)

    def grades(self, heaps: Iterable[Hashable], *, seconds: float | None = None) -> list[Forecast]:
        """For each legal move, the forecast if it is played. The best comes first.

        With `seconds`, it gives what is certain by then, and asking again goes further. An outcome may then be
        "unknown", and a win or a loss may lack its length.
        """
        return self._ask(self._numbered.grades, heaps, seconds)

    def best_move(self, heaps: Iterable[Hashable]) -> Choice | None:
        """The first winning move, or from a lost position the first legal one. None in a finished game.

        For an opponent, use `forecast`.
        """
        return next(iter(self._ask(self._numbered.best_move, heaps)), None)

    def random_move(self, heaps: Iterable[Hashable], seed: SupportsIndex | None = None) -> Choice | None:
        """One of the legal moves, each as likely, and the same for the same seed. None in a finished game."""
        return next(iter(self._ask(self._numbered.random_move, heaps, seed)), None)

    def winning_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the moves that leave the opponent lost, in the order that `options` gave them."""
        return self._ask(partial(Pages, self._numbered.page), heaps, True)

    def legal_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the legal moves, in the order that `options` gave them."""
        return self._ask(partial(Pages, self._numbered.page), heaps, False)

    def is_legal(self, heaps: Iterable[Hashable], choice: GivenChoice) -> bool:
        """Whether the rules allow the move. What it leaves may be in any order."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not 0 <= index < len(position):
            return False
        wanted = Counter(leaves)
        options = Custom.legal_moves(self, [position[index]])
        return any(len(option.leaves) == len(leaves) and Counter(option.leaves) == wanted for option in options)

    def play(self, heaps: Iterable[Hashable], choice: GivenChoice) -> list[Any]:
        """The position after a move, as a new list, with what is left in that heap's place."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not self.is_legal(position, (index, leaves)):
            raise IllegalMoveError("illegal move: the rules do not allow it in this position")
        position[index : index + 1] = leaves
        return position

    def _ask(self, question: Callable[..., T], heaps: Iterable[Hashable], *arguments: object) -> T:
        try:
            return question(_position(heaps), *arguments)
        except TypeError as error:
            if type(error) is not TypeError or not isinstance(heaps, tuple):
                raise
            advice = f"{brief(heaps)} was read as several heaps: if it is one, pass [{brief(heaps)}]"
            raise TypeError(f"{error}. {advice}") from error

    def __repr__(self) -> str:
        name = getattr(self._options, "__name__", "...")
        return f"Custom({name}{', misere=True' if self._misere else ''})"


def _position(heaps: Iterable[Hashable]) -> list[Any]:
    if isinstance(heaps, str | bytes):
        raise TypeError(f"a position is a list of heaps, such as [{brief(heaps)}]")
    try:
        return list(iterate(heaps))
    except MemoryError as error:
        raise NoMemoryError("out of memory: the position has too many heaps") from error


def _read(choice: GivenChoice) -> tuple[int, Sequence[Hashable]]:
    match choice:
        case (index, tuple() | list() as leaves):
            return operator.index(index), leaves
    raise TypeError("a move is a heap's index and a tuple of the heaps that it leaves, such as (2, (1, 6))")
