"""Games with points and extra turns."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Literal

from ._messages import brief
from ._native import DEFAULT_MEMORY, _Scored
from ._own_rules import OwnRules
from ._types import Turn

Turns = Callable[[Any], Iterable[Sequence[Any]]]


class Scored(OwnRules):
    """A game of two players with points, from a function that lists a state's turns.

    A state is any hashable value. It is seen from the player to move, and holds no score. `turns(state)` returns
    or yields each turn as `(following, points)`, or as `(following, points, True)` if the mover moves again. The
    mover gains the points, which are integers. A state with no turns ends the game, and play must end.

    It searches, and keeps to `memory`, as a `Custom` does.
    """

    __module__ = "nim_heaps"

    def __init__(self, turns: Turns, *, memory: float | None = DEFAULT_MEMORY) -> None:
        if not callable(turns):
            raise TypeError(f"turns is a function that lists a state's turns, not {brief(turns)}")
        self._turns = turns
        self._memory_limit = memory
        self._begin()

    def _begin(self) -> None:
        self._numbered = _Scored(self._turns, self._memory_limit)

    def prepare(
        self,
        state: Hashable,
        progress: Callable[[int], object] | None = None,
        goal: Literal["margin", "move", "grades"] = "grades",
    ) -> None:
        """Does the work of a question beforehand, and calls `progress(states listed)` between steps.

        Each goal serves those before it too. Ctrl-C or an exception from `progress` stops it, and the work is kept.
        """
        self._numbered.prepare(state, goal, progress)

    def margin(self, state: Hashable) -> int:
        """The mover's points from here on, less the other player's, when each makes their own as large as possible."""
        return self._numbered.margin(state)

    def best_move(self, state: Hashable) -> Turn | None:
        """The first turn that gives the margin. None in a finished game."""
        return self._numbered.best_move(state)

    def grades(self, state: Hashable) -> list[Turn]:
        """Every turn with its margin, the best first. Turns that tie keep their order."""
        return self._numbered.grades(state)

    def __repr__(self) -> str:
        return f"Scored({getattr(self._turns, '__name__', '...')})"
