"""Time each lookup on databases of 10,000 and 100,000 finished matches.

All are in one server of 2,000 people and 30 channels, and the asker is in about a fifth of them.
A tenth have titles. A lookup is timed from the check of the asker's rights to the finished message,
with no match in any cache.
Drawing does not depend on the database, so it is timed apart and held to no limit.
The time is that of all threads on the CPU, which other programs disturb least.
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

from bot.app import create_bot
from bot.chat.kit import visibility
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment
from bot.chat.kit.studio import Studio
from bot.chat.scores import leaderboard, match_search, replay, score, stats
from bot.chat.scores.sharing import Lookup
from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches import durations
from bot.matches.log import Positions
from bot.matches.scores import counting
from bot.matches.start import daily
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import By, Moved, Seated, Seating
from bot.model.match import Kind, Match, Seat, Status
from bot.storage import leaderboards, matches
from bot.storage.file import schema
from bot.storage.file.database import Database
from bot.storage.file.session import Session

LIMIT_MS, LIMIT_RATIO = 20, 2
PEOPLE, CHANNELS, HIDDEN, RUNNING = 2000, 30, 5, 300
SECONDS_APART = 300
RIVAL = 1
# How many different matches there are of each game and number of seats.
DEALS = 10
# The number of the latest finished match.
NEWEST = 200_000


class Direct(Session):
    """A session without aiosqlite's thread, so that filling takes minutes and not hours."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self._direct.execute(sql, values).fetchall()

    async def run(self, sql: str, *values: object) -> None:
        self._direct.execute(sql, values)

    async def many(self, sql: str, rows: Iterable[Any]) -> None:
        self._direct.executemany(sql, rows)


class NoDrawing(Studio):
    async def picture(self, *_: object) -> Attachment:
        return Attachment("", b"")

    replay = picture


class Played(Table):
    """A table that knows where its moves lead, and need not replay them."""

    position = None


@cache
def played(game: str, seats: int, seed: int) -> tuple[dict, Position]:
    rng, rules = Random(seed), GAMES[game]
    setup = rules.dealer.deal({}, seats, rng)
    position = Position.start(rules, setup, seats)
    while position.to_move is not None:
        position = position.after(any_move(rules.composer, position.view, rng))
    return setup, position


def invent(ask: Ask, number: int, rng: Random, deals: int = DEALS) -> Table:
    """The match that is this far back. Numbers below 0 are running, and 0 is the largest kind."""
    game = rng.choice(list(GAMES)) if number else next(iter(GAMES))
    seats = rng.choice(GAMES[game].seats) if number else max(GAMES[game].seats)
    people = rng.sample(range(1, PEOPLE), seats)
    if number % 4 == 0 and seats > 1:
        people[0] = ask.user.id
    setup, position = played(game, seats, rng.randrange(deals))
    at = ask.store.now() - abs(number) * SECONDS_APART
    is_daily, thread_id = seats == 1 and number > 0, 10**6 + number
    channels = [channel.id for channel in ask.interaction.guild.text_channels]
    channel_id = rng.choice(channels) if number % 2 else ask.channel_id
    match = Match(
        id=f"{number % 16**12:012x}",
        game=game,
        options={},
        language="en",
        serial=None if is_daily else NEWEST - number,
        title=f"League {number // 100}" if number % 10 == 1 and not is_daily else "",
        kind=Kind.DAILY if is_daily else Kind.ORDINARY,
        daily=durations.day_of(at) if is_daily else None,
        host_id=people[0],
        created_at=at,
        active_at=at,
        guild_id=ask.guild_id,
        channel_id=people[0] if is_daily else channel_id,
        lobby_id=thread_id,
        thread_id=people[0] if is_daily else thread_id,
        setup=setup,
        status=Status.PLAYING if number < 0 else Status.FINISHED,
    )
    sat = [Seat(number=n, user_id=user, name=f"Player {user}") for n, user in enumerate(people)]
    events = [Seated(at, s.number, Seating.START, s.user_id, s.name, None) for s in sat]
    moves = zip(position.movers, position.moves, strict=True)
    events += (Moved(at, seat, By.PERSON, move, 3600) for seat, move in moves)
    table = Played(GAMES[game], match, sat, events, {}, Positions(), at, 0)
    table.position = position
    return table


async def fill(path: Path, size: int, ask: Ask) -> None:
    """Count each match as the bot does. Only the one that is looked into keeps its log."""
    schema.migrate(path)
    # Playing the deals out is most of the cost of a small database, so that has fewer.
    rng, deals = Random(1), min(DEALS, 1 + size // 100)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA cache_size = -200000")
        session = Direct(connection)
        for number in range(size - 1, -RUNNING - 1, -1):
            table = invent(ask, number, rng, deals)
            match, board = table.match, daily.board_of(table.match)
            await matches.save(session, match, table.seats)
            if match.daily and not await leaderboards.try_of(session, board, match.host_id):
                await leaderboards.add_try(session, board, match.host_id, match.id)
            if number == 0:
                await matches.append(session, match.id, 1, table.events)
            if number >= 0:
                await counting.count(session, table)


def lookups(now: int) -> dict[str, Callable[[Ask], Awaitable[object]]]:
    def of(lookup: Lookup, *arguments: str, sight: Any = visibility.asker) -> Any:
        async def run(ask: Ask) -> object:
            values = (each.replace("me", str(ask.user.id)) for each in arguments)
            return await lookup.make(ask, await sight(ask), *values)

        return run

    def suggest(typed: str) -> Any:
        return lambda ask: match_search.MATCH.suggest(ask, typed)

    match, game, day = "0" * 12, next(iter(GAMES)), durations.shifted(durations.day_of(now), -2)
    return {
        "/score of a match": of(score.ONE, match),
        "/score of a channel": of(score.MANY, "", "0"),
        "/score player:": of(score.MANY, "me", "0"),
        "/score player:, shared": of(score.MANY, "me", "0", sight=visibility.everyone_here),
        "match:, nothing typed": suggest(""),
        "match:, a name": suggest("player 14"),
        "match:, a game and a day": suggest(f"{game} {day}"),
        "match:, a title": suggest("league 3"),
        "match:, a number": suggest(f"#{NEWEST}"),
        "match:, no such name": suggest("zzz"),
        "/leaderboard": of(leaderboard.BOARD, game, "", "0"),
        "/leaderboard, last page": of(leaderboard.BOARD, game, "", "999"),
        "/leaderboard daily:": of(leaderboard.BOARD, game, day, "0"),
        "/stats": of(stats.SHEET, "me"),
        "/stats player:": of(stats.SHEET, str(RIVAL)),
        "/replay": of(replay.FILM, match),
        "/replay, a step": lambda ask: replay.still(ask, match, 40),
    }


async def milliseconds(lookup: Any, ask: Ask, database: Database, studio: Studio) -> float:
    ask = copy(ask)
    ask.store = Store(database, GAMES, ask.store.now)
    ask.services = type(ask.services)(ask.store, ask.services.thinker, studio)
    start = time.process_time()
    await lookup(ask)
    return (time.process_time() - start) * 1000


async def compare(ask: Ask, paths: list[Path], runs: int) -> bool:
    databases, blank, timed = (
        [Database(path) for path in paths],
        NoDrawing(),
        lookups(ask.store.now()),
    )
    for database in databases:
        await database.open()
    passed = True
    print(f"{'median CPU ms':28}", *(f"{path.stem:>8}" for path in paths), "   ratio")
    for name, lookup in timed.items():
        times = [
            [await milliseconds(lookup, ask, d, blank) for d in databases] for _ in range(runs)
        ]
        small, large = map(median, zip(*times, strict=True))
        within = large < LIMIT_MS and large <= LIMIT_RATIO * small
        passed &= within
        print(f"{name:28} {small:8.1f} {large:8.1f} {large / small:8.2f}", "" if within else "SLOW")
    studio, few = ask.services.studio, range(min(runs, 5))
    for name in ("/score of a match", "/replay, a step", "/replay"):
        drawn = [await milliseconds(timed[name], ask, databases[1], studio) for _ in few]
        print(f"{name + ', drawn':28} {'':8} {median(drawn):8.1f}")
    for database in databases:
        await database.close()
    return passed


async def asker(env: simcord.Env) -> Ask:
    """A real interaction from a simulated server, in which a few channels are hidden."""
    guild = env.create_guild("Big")
    shut = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    channels = [
        guild.create_text_channel(f"games-{n}", overwrites=shut if n < HIDDEN else {})
        for n in range(CHANNELS)
    ]
    asks = []

    async def keep(interaction: discord.Interaction) -> None:
        asks.append(Ask(interaction, Ack.PRIVATE))

    env.bot.on_interaction = keep
    await guild.add_member(env.create_user("Keen")).slash(channels[-1], "score")
    return asks[0]


async def main(folder: Path, sizes: list[int], runs: int) -> bool:
    bot = create_bot(folder / "empty.db")
    async with simcord.run(bot) as env:
        ask = await asker(env)
    await bot.close()
    ask.services = replace(ask.services, studio=Studio())
    ask.store.now = lambda: int(ask.interaction.created_at.timestamp())
    paths = [folder / f"{size}.db" for size in sizes]
    for path, size in zip(paths, sizes, strict=True):
        if not path.exists():
            await fill(path, size, ask)
    return await compare(ask, paths, runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[10_000, 100_000])
    parser.add_argument("--runs", type=int, default=41)
    parser.add_argument("--keep", type=Path, help="a folder in which the databases are reused")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(args.keep or Path(scratch), args.sizes, args.runs)))
