"""Reads the arguments that are plainer to read here than in the native module, and need not be quick."""

from collections.abc import Iterator, Mapping
from typing import Any

from ._messages import brief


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


def keys_of_takes(takes: Any) -> Any:
    """Repeats mean nothing among takes, so a mapping can only mean its keys."""
    return takes.keys() if isinstance(takes, Mapping) else takes


def arguments_for(kind: str, numbers: list[int]) -> tuple[object, ...]:
    if kind == "range":
        return numbers[0], None if numbers[1] == 2**64 - 1 else numbers[1]
    if kind == "octal":
        return (f"{numbers[0]}.{''.join(map(str, numbers[1:]))}",)
    return (numbers,) if kind == "set" else ()


def as_bytes(data: Any) -> bytes:
    return data if isinstance(data, bytes) else memoryview(data).tobytes()
