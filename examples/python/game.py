"""A start for a Python program, with ctypes.

pip install -r requirements.txt && python3 game.py
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from contextlib import closing
from ctypes import POINTER, byref, c_bool, c_char_p, c_int32, c_size_t, c_uint32, c_uint64, c_void_p

import numpy as np
from numpy.typing import NDArray

UNLIMITED = 2**64 - 1
NORMAL, MISERE = 0, 1


class Move(ctypes.Structure):
    _fields_ = (("heap", c_uint64), ("take", c_uint64), ("split", c_uint64))


lib = ctypes.CDLL("libnim.so.1")
lib.nim_can_win.argtypes = [c_uint32]
lib.nim_can_win.restype = c_bool  # One byte. The default, c_int, would read four.
lib.nim_can_win_many.argtypes = [
    np.ctypeslib.ndpointer(np.uint32, flags=("C_CONTIGUOUS", "ALIGNED")),
    c_size_t,
    np.ctypeslib.ndpointer(np.bool_, flags=("C_CONTIGUOUS", "WRITEABLE")),
]
lib.nim_status_message.argtypes = [c_int32]
lib.nim_status_message.restype = c_char_p
lib.nim_game_new_range.argtypes = [c_uint64, c_uint64, c_int32, POINTER(c_void_p)]
lib.nim_game_best_move.argtypes = [c_void_p, POINTER(c_uint64), c_size_t, POINTER(Move)]
lib.nim_game_free.argtypes = [c_void_p]
lib.nim_game_free.restype = None


class NimError(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(lib.nim_status_message(status).decode())
        self.status = status


def check(status: int) -> None:
    if status != 0:
        raise NimError(status)


def unsigned(number: int, bits: int = 64) -> int:
    """ctypes would wrap a number that does not fit, without a word."""
    if not 0 <= number < 2**bits:
        raise OverflowError(f"{number} is not from 0 to 2**{bits} - 1")
    return number


def can_win(stones: int) -> bool:
    return bool(lib.nim_can_win(unsigned(stones, 32)))


def can_win_many(heaps: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Copies nothing: the library reads one array and writes the other in place."""
    wins = np.empty(heaps.shape, np.bool_)
    check(lib.nim_can_win_many(heaps, heaps.size, wins))
    return wins


class Game:
    def __init__(self, min_take: int, max_take: int, play: int = NORMAL) -> None:
        self._game = c_void_p()
        check(lib.nim_game_new_range(unsigned(min_take), unsigned(max_take), play, byref(self._game)))

    def best_move(self, heaps: Sequence[int]) -> Move:
        move, position = Move(), (c_uint64 * len(heaps))(*map(unsigned, heaps))
        check(lib.nim_game_best_move(self._game, position, len(heaps), byref(move)))
        return move

    def close(self) -> None:
        lib.nim_game_free(self._game)
        self._game = c_void_p()


def main() -> None:
    assert not can_win(4) and can_win(5)
    assert can_win_many(np.arange(6, dtype=np.uint32)).tolist() == [False, True, True, True, False, True]
    print("4 stones lose, 5 win")

    # Nim proper: take any amount. Two heaps are won by making them equal.
    heaps = [7, 10**18 + 1]
    with closing(Game(1, UNLIMITED)) as game:
        move = game.best_move(heaps)
    assert (move.heap, move.take) == (1, heaps[1] - heaps[0])
    print(f"take {move.take} from heap {move.heap}")

    try:
        Game(3, 1).close()
    except NimError as error:
        print(f"refused: {error}")
    else:
        raise AssertionError("a bad rule was accepted")


if __name__ == "__main__":
    main()
