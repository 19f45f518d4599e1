"""The puzzle of each day, and what people's attempts at it count for.

An attempt is stored before its person learns anything from it, so no second panel or old button
can undo a miss or Show me. Only a puzzle that is solved on its own UTC day counts.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date

from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.puzzles import Puzzle, Reply
from bot.matches.computer.puzzles import book_of
from bot.matches.durations import day_of, shifted
from bot.matches.store import Store
from bot.matches.table import User
from bot.storage import erasure_marks, puzzles
from bot.storage.file.session import Session
from bot.storage.puzzles import Attempt, Spoilt
from bot.storage.visibility import Sight


@dataclass(frozen=True)
class Totals:
    """A person's puzzles that counted, and the streak that they have going."""

    solved: int
    first_tries: int
    streak: int


def games_of(store: Store) -> list[AnyGame]:
    return [game for game in store.games.values() if game.solver]


def game_of(store: Store, day: str) -> AnyGame:
    """The game whose puzzle is offered first. Each has one every day, and they take turns."""
    games = games_of(store)
    return games[date.fromisoformat(day).toordinal() % len(games)]


def puzzle_of(game: AnyGame, day: str) -> Puzzle:
    book = book_of(game)
    return book[book.number_for(date.fromisoformat(day))]


def open_days(store: Store, game: AnyGame) -> list[str]:
    """The days whose puzzles can be played, from today back.

    Every puzzle's day comes round again, so the half of them that come next are kept closed.
    """
    today = day_of(store.now())
    return [shifted(today, -back) for back in range(len(book_of(game)) // 2)]


async def day_after(store: Store, user_id: int, game: AnyGame, day: str) -> str:
    """The day of the puzzle to offer next: an earlier one, still unsolved. Raises Refusal."""
    days = open_days(store, game)
    async with store.database.reading(consistent=False) as session:
        solved = {*await puzzles.days_solved(session, user_id, game.name, days[-1])}
    # Past the earliest, it starts again from today.
    for each in sorted(days, key=lambda each: each >= day):
        if each != day and each not in solved:
            return each
    raise Refusal("puzzle-no-more")


async def attempt(store: Store, user_id: int, game: str, day: str) -> Attempt:
    """A person's attempt so far, or else a blank one."""
    async with store.database.reading(consistent=False) as session:
        return await _attempt(session, user_id, game, day)


async def _attempt(session: Session, user_id: int, game: str, day: str) -> Attempt:
    if stored := await puzzles.attempt(session, user_id, day, game):
        return stored
    erased = await erasure_marks.has_begun_puzzle(session, user_id, game, day)
    return Attempt(user_id=user_id, day=day, game=game, spoilt=Spoilt.ERASED if erased else None)


@asynccontextmanager
async def _changing(
    session: Session, seen: Attempt, user: User, guild_id: int | None
) -> AsyncIterator[Attempt]:
    """An attempt as it now stands, which is saved afterwards. A solved one stays as it is."""
    current = await _attempt(session, user.id, seen.game, seen.day)
    solved = current.solved_at is not None
    yield current
    if not solved:
        current.guild_id, current.name = guild_id, user.name
        await puzzles.save(session, current)


async def note_shown(store: Store, seen: Attempt, user: User, guild_id: int | None) -> None:
    async with (
        store.writing(makes_work=False) as session,
        _changing(session, seen, user, guild_id) as current,
    ):
        current.spoilt = current.spoilt or Spoilt.SHOWN


async def note_move(
    store: Store, seen: Attempt, user: User, guild_id: int | None, move: str, reply: Reply
) -> bool:
    """Store a miss or a right move. False if another panel has gone further in the meantime."""
    async with (
        store.writing(makes_work=False) as session,
        _changing(session, seen, user, guild_id) as current,
    ):
        if current.line != seen.line:
            return False
        if reply.short:
            current.misses += 1
        else:
            current.line += (move, *reply.defence)
        if reply.solved:
            current.solved_at, yesterday = store.now(), shifted(current.day, -1)
            if current.day == day_of(current.solved_at) and not current.spoilt:
                current.streak = await puzzles.streak(session, user.id, yesterday, yesterday) + 1
    return True


async def totals(store: Store, sight: Sight, user_id: int) -> Totals | None:
    """A person's totals, if they have any. Others see them only in a server where one counted."""
    today = day_of(store.now())
    async with store.database.reading() as session:
        solved, first_tries, here = await puzzles.totals(session, user_id, sight.guild_id)
        streak = await puzzles.streak(session, user_id, shifted(today, -1), today)
    seen = solved if sight.user_id == user_id else here
    return Totals(solved, first_tries, streak) if seen else None


async def solved_in(store: Store, guild_id: int, first: str, last: str) -> list[Attempt]:
    """The attempts that counted in a server on these days, in the order of their solving."""
    async with store.database.reading(consistent=False) as session:
        return await puzzles.counted_in(session, guild_id, first, last)


async def streaks_in(store: Store, guild_id: int, day: str) -> list[Attempt]:
    """Each person's latest attempt in a server, if its streak is alive on a day, longest first."""
    latest = {a.user_id: a for a in await solved_in(store, guild_id, shifted(day, -1), day)}
    return sorted(latest.values(), key=lambda each: -each.streak)
