"""What the calls that take or give an array need of NumPy."""

import importlib
from typing import Any

from ._types import NumberError

_FROM_NUMPY: dict[str, Any] = {}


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
