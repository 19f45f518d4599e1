"""What becomes of a letter of the outbox, and of its match, after a try at sending it."""

from contextlib import suppress

from bot.core.errors import Refusal
from bot.matches.club import Club
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.outbox import threads
from bot.matches.table import Table
from bot.storage import matches, outbox
from bot.storage.outbox import Letter
from bot.storage.rows import Obstacle

# Discord remembers a nonce for a few minutes only, so the first retries come soon.
_RETRIES = (2, 5, 15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE)
# A permission can come back with no word from Discord. After these tries, a player has to ask.
_PROBES = (10 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY)


async def delivered(club: Club, letter: Letter, seen: Table, post_id: int | None = None) -> None:
    """Done with. If it had failed before, the way is clear again."""
    async with club.writing() as session:
        await outbox.remove(session, letter, club.now())
        if post_id is not None and seen.match.thread_id is not None:
            await matches.set_post(session, letter.match_id, seen.match.thread_id, post_id)
        if seen.match.obstacle is Obstacle.FAILING or (seen.unreachable and letter.attempts):
            with suppress(Refusal):
                await threads.reopen_in(club, session, letter.match_id)


async def lobby_posted(club: Club, letter: Letter, message_id: int) -> None:
    async with club.writing() as session:
        await matches.set_lobby(session, letter.match_id, message_id)
        await outbox.remove(session, letter, club.now())


async def bulletin_tried(club: Club, letter: Letter, *, again: bool) -> None:
    """A letter to a channel or a person is tried again only after a fault that may pass."""
    async with club.writing() as session:
        if again:
            until = club.now() + _RETRIES[min(letter.attempts, len(_RETRIES) - 1)]
            await outbox.put_off(session, letter, until, letter.attempts + 1)
        else:
            await outbox.remove(session, letter, club.now())


async def retry_now(club: Club) -> None:
    """A restart is a likely cure, so what has failed does not wait out its pause."""
    async with club.writing() as session:
        await outbox.hasten_retries(session, club.now())


async def hold(club: Club, letter: Letter, until: int) -> None:
    async with club.writing() as session:
        await outbox.put_off(session, letter, until, letter.attempts)


async def hold_for_thread(club: Club, letter: Letter) -> None:
    """Wait, without asking Discord, until the thread is back or the match has moved."""
    async with club.writing() as session:
        match = await matches.load(session, letter.match_id)
        if match is not None and match.obstacle not in (None, Obstacle.FAILING):
            await outbox.put_off(session, letter, None, letter.attempts)


async def refused(club: Club, letter: Letter, obstacle: Obstacle | None) -> None:
    """With no obstacle, the fault is in the letter: it is dropped so that the next can go."""
    with suppress(Refusal):
        async with club.writing() as session, club.change_in(session, letter.match_id) as table:
            if obstacle is None:
                await outbox.remove(session, letter, table.now)
                threads.clear_passing(table)
                return
            if obstacle is Obstacle.FAILING:
                tries = letter.attempts
                until: int | None = table.now + _RETRIES[min(tries, len(_RETRIES) - 1)]
            else:
                # Passing faults do not use up the probes.
                tries = letter.attempts if table.unreachable else 0
                until = None if obstacle is Obstacle.DELETED else _probe(table.now, tries)
            threads.obstruct(table, obstacle, since_unknown=obstacle is not Obstacle.FAILING)
            await outbox.put_off(session, letter, until, tries + 1)


async def spoilt(club: Club, letter: Letter) -> None:
    """The match is damaged. Its posts are kept, in case its owner mends it."""
    async with club.writing() as session:
        until = _probe(club.now(), letter.attempts)
        await outbox.put_off(session, letter, until, letter.attempts + 1)


def _probe(now: int, tries: int) -> int | None:
    return now + _PROBES[tries] if tries < len(_PROBES) else None
