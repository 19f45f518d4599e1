"""A cache for the innermost loops, where `functools.lru_cache` costs too much time and room."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results, read as `memo[argument]`. All are forgotten when it is full."""

    def __init__(self, function: Callable[[K], V], limit: int) -> None:
        self._function = function
        self._limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._function(key)
        return value
