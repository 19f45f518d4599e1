"""Copying a frozen state with some of its fields changed."""

from typing import TypeVar

T = TypeVar("T")


def replace(frozen: T, /, **changes: object) -> T:
    """Like `dataclasses.replace`, and several times as fast, which a match's replay needs.

    It copies all that the object holds, so it is not for a class with a cached property.
    """
    fields = vars(frozen)
    if not changes.keys() <= fields.keys():
        raise TypeError(f"{type(frozen).__name__} has no field {min(changes.keys() - fields)}")
    copy = object.__new__(type(frozen))
    object.__setattr__(copy, "__dict__", fields | changes)
    return copy
