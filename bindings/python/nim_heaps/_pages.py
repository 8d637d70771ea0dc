"""A lazy list of moves."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")


class Pages(Iterator[T]):
    """Reads a page of moves at a time. It goes on where it was after an exception, and threads may share it."""

    def __init__(self, read: Callable[..., list[T]], heaps: list[Any], which: object) -> None:
        self._read, self._heaps, self._which = read, heaps, which
        # The first is read at once, so that the call itself raises any error.
        self._page = self._page_after(None, 1)

    def _page_after(self, last: T | None, size: int) -> tuple[Iterator[T], list[T], int, list[Any]]:
        """The moves that are left, all the moves, how many were asked for, and a place for the next page."""
        moves = self._read(self._heaps, self._which, last, size)
        return iter(moves), moves, size, []

    def __next__(self) -> T:
        while True:
            left, moves, size, following = self._page
            for move in left:
                return move
            if len(moves) < size:
                raise StopIteration
            if not following:
                # Each page reads the whole position, so pages grow until that is a small part of their cost.
                following.append(self._page_after(moves[-1], min(4 * size, 256 + len(self._heaps))))
            # Two threads may have read it, and both go on with the first.
            self._page = following[0]
