"""What the native module hands back to Python, because it is plainer here and need not be quick."""

import importlib
import logging
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from sys import is_finalizing  # noqa: F401 The native module calls it.
from typing import Any, TypeVar

from ._types import NumberError, RulesError

T = TypeVar("T")
_FROM_NUMPY: dict[str, Any] = {}


def iterate(heaps: Any) -> Iterator[Any]:
    """Refuses what Python would iterate over in a way that the caller may not mean."""
    kind = type(heaps).__name__
    if isinstance(heaps, Mapping):
        raise TypeError(f"a {kind} could mean its keys or its values: pass a list, such as list(counter.elements())")
    if getattr(heaps, "ndim", 1) > 1:
        raise TypeError(f"this {kind} has rows and columns: pass one column, or to can_win_many an array of integers")
    try:
        items: Iterator[Any] = iter(heaps)
    except TypeError as error:
        raise TypeError(f"{brief(heaps)} is not iterable: pass a list, such as [{brief(heaps)}]") from error
    return items


def pages(page: Callable[..., list[T]], heaps: list[Any], which: object) -> Iterator[T]:
    """A lazy list of moves. The first is read at once, so that the call itself raises any error."""

    def from_page(moves: list[T], size: int) -> Iterator[T]:
        while len(moves) == size:
            yield from moves
            # Each page reads the whole position, so pages grow until that is a small part of their cost.
            size = min(4 * size, 256 + len(heaps))
            moves = page(heaps, which, moves[-1], size)
        yield from moves

    return from_page(page(heaps, which, None, 1), 1)


def keys_of_takes(takes: Any) -> Any:
    """Repeats mean nothing among takes, so a mapping can only mean its keys."""
    return takes.keys() if isinstance(takes, Mapping) else takes


def check_options(heap: object, listed: object) -> None:
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise TypeError(f"options({brief(heap)}) returned {brief(listed)}: return a list of options, or yield each")


def refuse_tuple(heap: object, option: tuple[object, ...]) -> None:
    raise RulesError(
        f"options({brief(heap)}) gave the tuple {brief(option)}, which could be several heaps or one. "
        f"For several, give the list {brief(list(option))}. For one, give {brief([option])} or a named tuple"
    )


def without_numpy(heap: Any, depth: int) -> Any:
    if depth > 0 and (isinstance(heap, tuple) or type(heap) is frozenset):
        items = [without_numpy(item, depth - 1) for item in heap]
        return tuple.__new__(type(heap), items) if isinstance(heap, tuple) else frozenset(items)
    is_scalar = type(heap).__module__ == "numpy" and getattr(getattr(heap, "dtype", None), "kind", "O") in "biufcSU"
    return heap.item() if is_scalar else heap


def brief(value: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxtuple, shortener.maxstring, shortener.maxother = 20, 200, 200
    return shortener.repr(value)


def arguments_for(kind: str, numbers: list[int]) -> tuple[object, ...]:
    if kind == "range":
        return numbers[0], None if numbers[1] == 2**64 - 1 else numbers[1]
    if kind == "octal":
        return (f"{numbers[0]}.{''.join(map(str, numbers[1:]))}",)
    return (numbers,) if kind == "set" else ()


def describe(constructor: str, rules: tuple[object, ...], misere: bool) -> str:
    arguments = ["1"] if rules == (1, None) else [repr(rule) for rule in rules]
    if misere:
        arguments.append("misere=True")
    return f"Game.{constructor}({', '.join(arguments)})"


def as_bytes(data: Any) -> bytes:
    return data if isinstance(data, bytes) else memoryview(data).tobytes()


def warn_of_long_work(what: str) -> None:
    logging.getLogger("nim_heaps").warning(
        "%s. Ctrl-C stops it and keeps the work, and prepare(heaps, progress=...) shows how it goes.", what
    )


def from_numpy(name: str) -> Any:
    """Only the calls that need NumPy import it. What they use is kept, since nothing can be imported at exit."""
    if name not in _FROM_NUMPY:
        _FROM_NUMPY[name] = getattr(importlib.import_module("numpy"), name)
    return _FROM_NUMPY[name]


def refuse_masked(array: Any) -> None:
    if from_numpy("ma").is_masked(array):
        raise TypeError("some of these heaps are masked: pass array.compressed() or array.filled(...)")


def dtype_of_values(given: Any) -> Any:
    dtype = from_numpy("dtype")(given)
    if dtype.kind not in "iufO":
        raise TypeError(f"nim-values are numbers, so they cannot have the dtype {dtype}")
    return dtype


def store_values(array: Any, start: int, values: Any) -> None:
    """NumPy would wrap or round a value that does not fit."""
    stored, largest = array[start : start + len(values)], int(values.max())
    if array.dtype.kind in "iu":
        fits = largest <= from_numpy("iinfo")(array.dtype).max
    else:
        with from_numpy("errstate")(all="ignore"):
            fits = (values.astype(array.dtype).astype("uint64") == values).all()
    if not fits:
        raise NumberError(f'values up to {largest} do not fit {array.dtype}: pass dtype="uint64", which holds any')
    stored[:] = values
