"""The time that no clock counts: nobody could play, or the host's clock skipped it.

It is kept as running totals, one for the whole bot and one more for each server that has been
down alone. Whatever counts time notes the total, so an outage rewrites no match.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.matches.durations import HOUR, MINUTE

log = logging.getLogger(__name__)

# Someone whose press failed cannot see when the fault is mended, and needs time to try again.
TO_TRY_AGAIN = 15 * MINUTE
# Discord's API is asked whether it answers no more often than this, and less often while it fails.
_ANSWER_HOLDS, _ASK_AGAIN = MINUTE, 5 * MINUTE
# While anything counts time, it is asked at least this often.
LONGEST_UNWATCHED = HOUR
# A timer may be this late, and the host's clock may be set back this far, in ordinary running.
_SLACK = MINUTE


def counts_from(moment: int, total_then: int, total_now: int) -> int:
    """Put a moment off by the downtime that there has been since it was noted.

    Only the time from there on counts, for a turn's clock, a bank, a vote and a league's close.
    """
    return moment + max(total_now - total_then, 0)


class Downtime:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._total = 0
        self._counted_to: int | None = None
        self._expected: int | None = None
        self._lost_shards: set[int] = set()
        # Clocks stand still while writes fail, and afterwards until the moment given.
        self.writes_fail = False
        self._stopped_until = 0
        # The seconds by which the host's clock has gone back, until the stored times are adjusted.
        self.went_back = 0

        # Asks Discord's API whether it answers. The client sets it.
        self.probe: Callable[[], Awaitable[bool]] = lambda: asyncio.sleep(0, True)
        self._probing = asyncio.Lock()
        self._api_fails = False
        self.probed_at = self._total_when_probed = 0

        # By server, with 0 for DMs: its own downtime, and until when it is down, if that is known.
        self.by_server: dict[int, int] = {}
        self._servers_down: dict[int, int | None] = {}

    @property
    def set_back(self) -> bool:
        """Whether the times that are stored may lie far in the future."""
        return self.went_back > 0

    @property
    def running(self) -> bool:
        """Whether every clock is stopped."""
        return self._count() < self._stopped_until or self._lasting

    @property
    def _lasting(self) -> bool:
        return self.writes_fail or self.cut_off

    @property
    def cut_off(self) -> bool:
        """Whether Discord is out of reach."""
        return self._api_fails or bool(self._lost_shards)

    @property
    def resumes_at(self) -> int | None:
        """When the clocks that are stopped may run again, unless an event has to say so."""
        if self._api_fails:
            return self.probed_at + _ASK_AGAIN
        return self._stopped_until if self._stopped_until > self._now() else None

    @property
    def total(self) -> int:
        self._count()
        return self._total

    def total_in(self, guild_id: int | None) -> int:
        return self.total + self.by_server.get(guild_id or 0, 0)

    def running_in(self, guild_id: int | None) -> bool:
        return self.running or (guild_id or 0) in self._servers_down

    def add(self, seconds: int) -> None:
        """Count time from before the start, which has just logged in to the API."""
        self._total += max(seconds, 0)
        if seconds < -_SLACK:
            self.went_back -= seconds
        self.probed_at, self._total_when_probed = self._now(), self._total

    def note(self, shard: int, *, connected: bool) -> None:
        """Stop every clock while any of the bot's connections is lost."""
        self._count()
        (self._lost_shards.discard if connected else self._lost_shards.add)(shard)

    def note_server(self, guild_id: int, *, available: bool) -> None:
        self._count()
        if available:
            self._servers_down.pop(guild_id, None)
        else:
            self._servers_down[guild_id] = None

    def forget_server(self, guild_id: int) -> None:
        self.note_server(guild_id, available=True)
        self.by_server.pop(guild_id, None)

    def note_failed_answer(self, guild_id: int | None) -> None:
        """Stop a server's clocks for a while, since Discord failed someone who pressed a button."""
        until = self._count() + TO_TRY_AGAIN
        if self._servers_down.get(guild_id or 0, until) is not None:
            self._servers_down[guild_id or 0] = until

    def note_failed_write(self) -> None:
        self._count()
        self.writes_fail = True

    def note_writes_work(self) -> None:
        self._stopped_until = self._count() + TO_TRY_AGAIN
        self.writes_fail = False

    async def check_api(self) -> None:
        """Ask whether Discord's API answers, of which the gateway says nothing.

        An outage is taken to have begun just after the last answer.
        """
        async with self._probing:
            if self._count() < self.probed_at + _ANSWER_HOLDS:
                return
            fails, now = not await self.probe(), self._count()
            if fails and not self._api_fails:
                log.warning("Discord's API does not answer. All clocks are stopped until it does.")
                since = counts_from(self.probed_at, self._total_when_probed, self._total)
                self._total += min(max(now - since, 0), LONGEST_UNWATCHED)
            self._api_fails, self.probed_at, self._total_when_probed = fails, now, self._total

    def expect(self, moment: int | None) -> None:
        """Say when the timers will next run.

        If that moment is missed, the host's clock has jumped or the host has slept. Either way
        nobody could play since the bot last looked at the time.
        """
        self._count()
        self._expected = moment

    def _count(self) -> int:
        """Bring the totals up to now, and give the time."""
        now = self._now()
        before = now if self._counted_to is None else self._counted_to
        self._counted_to = now
        if now < before - _SLACK:
            log.info("The host's clock went back by %d s", before - now)
            self._go_back(before - now)
        elif self._expected is not None and now > self._expected + _SLACK:
            log.info("The host slept, or its clock jumped: %d s are given back", now - before)
            self._total += now - before
            self._expected += now - before
        elif now > before:
            stopped_to = now if self._lasting else max(min(now, self._stopped_until), before)
            self._total += stopped_to - before
            self._count_servers(stopped_to, now)
        return now

    def _go_back(self, seconds: int) -> None:
        self.went_back += seconds
        self._stopped_until -= seconds
        self.probed_at -= seconds
        for server, until in self._servers_down.items():
            self._servers_down[server] = until and until - seconds

    def _count_servers(self, since: int, now: int) -> None:
        for server, until in list(self._servers_down.items()):
            if (seconds := min(until or now, now) - since) > 0:
                self.by_server[server] = self.by_server.get(server, 0) + seconds
            if until is not None and until <= now:
                del self._servers_down[server]
