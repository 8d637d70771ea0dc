"""Checks what the caller's rules give, where that is not the usual."""

import operator
from collections.abc import Iterable
from typing import Any

from ._messages import brief
from ._types import NumberError, RulesError


def check_listed(rules: str, heap: object, listed: object) -> None:
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise TypeError(f"{rules}({brief(heap)}) returned {brief(listed)}: return a list of {rules}, or yield each")


def refuse_tuple(heap: object, option: tuple[object, ...]) -> None:
    raise RulesError(
        f"options({brief(heap)}) gave the tuple {brief(option)}, which could be several heaps or one. "
        f"For several, give the list {brief(list(option))}. For one, give {brief([option])} or a named tuple"
    )


def read_turn(state: object, turn: object) -> tuple[object, int, bool]:
    def fault(advice: str) -> str:
        return f"turns({brief(state)}) gave {brief(turn)}: {advice}"

    match turn:
        case (following, points):
            again = False
        case (following, points, again) if again in (False, True):
            pass
        case _:
            raise TypeError(fault("a turn is (state, points), or (state, points, True) to move again"))
    if not hasattr(points, "__index__"):
        raise TypeError(fault("points are integers, so count fractions in a smaller unit"))
    if not -(2**63) <= operator.index(points) < 2**63:
        raise NumberError(fault("points must be from -2**63 to 2**63 - 1"))
    return following, operator.index(points), bool(again)


def without_numpy(heap: Any, depth: int) -> Any:
    """An equal heap with Python's own values for NumPy's. A value that has no equal there stays, as a NaN does."""
    if depth > 0 and (isinstance(heap, tuple) or type(heap) is frozenset):
        items = [without_numpy(item, depth - 1) for item in heap]
        if all(map(operator.is_, items, heap)):
            return heap
        if not isinstance(heap, tuple):
            return frozenset(items)
        twin = tuple.__new__(type(heap), items)
        getattr(twin, "__dict__", {}).update(getattr(heap, "__dict__", {}))
        return twin
    if type(heap).__module__ == "numpy" and getattr(getattr(heap, "dtype", None), "kind", "O") in "biufcSU":
        own = heap.item()
        if own == heap and hash(own) == hash(heap):
            return own
    return heap


def raise_on_overflow(numpy: Any) -> Any:
    """Enters a `numpy.errstate` and gives it, unless the program has chosen something other than a warning."""
    if not hasattr(numpy, "errstate") or numpy.geterr()["over"] != "warn":
        return None
    state = numpy.errstate(over="raise")
    state.__enter__()
    return state


def refuse_overflow(cause: FloatingPointError) -> None:
    advice = "use Python's numbers in heaps, such as int(n), or say numpy.errstate(over='ignore') if they should wrap"
    raise NumberError(f"a NumPy number overflowed in the rules, which would give a wrong answer: {advice}") from cause


def do_nothing() -> None:
    """Runs between turns of work, and must allocate nothing.

    An object made here would lie among the heaps. If any cache kept it, as CPython's does the name in a `getattr`,
    a megabyte around it could not go back to the system when they are freed.
    """
