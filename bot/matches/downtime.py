"""The time, in all, during which nobody could play: the bot was stopped, or cut off."""

from collections.abc import Callable


class Downtime:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._past = 0
        self._since = 0
        self._lost: set[int] = set()

    @property
    def running(self) -> bool:
        return bool(self._lost)

    @property
    def total(self) -> int:
        return self._past + (self._now() - self._since if self._lost else 0)

    def add(self, seconds: int) -> None:
        self._past += max(seconds, 0)

    def note(self, shard: int, *, connected: bool) -> None:
        """Every clock stops while any of the bot's connections is lost."""
        self._past, self._since = self.total, self._now()
        self._lost = self._lost - {shard} if connected else self._lost | {shard}
