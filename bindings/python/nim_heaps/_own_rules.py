"""What `Custom` and `Scored` share."""

from types import MemberDescriptorType
from typing import Any

from ._native import DEFAULT_MEMORY


class OwnRules:
    """A game whose work is in `_numbered`, which `_begin` makes."""

    # For a pickle that has no limit.
    _memory_limit: float | None = DEFAULT_MEMORY

    def _begin(self) -> None:
        raise NotImplementedError

    # A pickle holds the attributes but for the work, in a form that is kept for good.
    def __getstate__(self) -> dict[str, Any]:
        slots = {name: getattr(self, name) for name in _slots(self) if hasattr(self, name)}
        return {name: value for name, value in vars(self).items() if name != "_numbered"} | slots

    def __setstate__(self, state: dict[str, Any]) -> None:
        slots = _slots(self)
        for name, value in state.items():
            if name in slots:
                object.__setattr__(self, name, value)
            else:
                vars(self)[name] = value
        self._begin()


def _slots(game: OwnRules) -> set[str]:
    """The names that a subclass has in its `__slots__`."""
    attributes = (item for base in type(game).__mro__ for item in vars(base).items())
    return {name for name, attribute in attributes if isinstance(attribute, MemberDescriptorType)}
