"""The time, in all, that no clock counts: nobody could play, or the host's clock skipped it."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

# Someone who read "Not saved" cannot see when the disk is mended, and needs time to try again.
_AFTER_A_FAILED_WRITE = 15 * 60
# A timer may be this late, and the host's clock may be set back this far, in ordinary running.
_SLACK = 60


def counts_from(moment: int, total_then: int, total_now: int) -> int:
    """Put a moment off by the downtime that there has been since it was noted.

    Only the time from there on counts, for a turn's clock, a vote and a league's close alike.
    """
    return moment + max(total_now - total_then, 0)


class Downtime:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._total = 0
        self._counted_to: int | None = None
        self._lost: set[int] = set()
        self._expected: int | None = None
        # Clocks stand still while writes fail, and afterwards until the moment given.
        self.writes_fail = False
        self.stopped_until = 0
        # The seconds by which the host's clock has gone back, until the stored times are adjusted.
        self.went_back = 0

    @property
    def set_back(self) -> bool:
        """Whether the times that are stored may lie far in the future."""
        return self.went_back > 0

    @property
    def running(self) -> bool:
        return self._count() < self.stopped_until or self.writes_fail or bool(self._lost)

    @property
    def resumes_at(self) -> int | None:
        """When the clocks that are stopped will run again, if that is known."""
        return self.stopped_until if self.stopped_until > self._now() else None

    @property
    def total(self) -> int:
        self._count()
        return self._total

    def add(self, seconds: int) -> None:
        self._total += max(seconds, 0)
        if seconds < -_SLACK:
            self.went_back -= seconds

    def note(self, shard: int, *, connected: bool) -> None:
        """Every clock stops while any of the bot's connections is lost."""
        self._count()
        self._lost = self._lost - {shard} if connected else self._lost | {shard}

    def note_failed_write(self) -> None:
        self._count()
        self.writes_fail = True

    def note_writes_work(self) -> None:
        self.stopped_until = self._count() + _AFTER_A_FAILED_WRITE
        self.writes_fail = False

    def expect(self, moment: int | None) -> None:
        """Say when the timers will next run.

        If that moment is missed, the host's clock has jumped or the host has slept. Either way
        nobody could play since the bot last looked at the time.
        """
        self._count()
        self._expected = moment

    def _count(self) -> int:
        """Bring the total up to now, and give the time."""
        now = self._now()
        before = now if self._counted_to is None else self._counted_to
        self._counted_to = now
        if now < before - _SLACK:
            log.info("The host's clock went back by %d s", before - now)
            self.went_back += before - now
            self.stopped_until += now - before
        elif self._expected is not None and now > self._expected + _SLACK:
            log.info("The host slept, or its clock jumped: %d s are given back", now - before)
            self._total += now - before
            self._expected += now - before
        else:
            stopped_to = now if self._lost or self.writes_fail else min(now, self.stopped_until)
            self._total += max(stopped_to - before, 0)
        return now
