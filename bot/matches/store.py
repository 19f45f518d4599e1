"""Where matches are kept: it loads a table, and saves what was done to it in one transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from random import Random, SystemRandom

import msgspec

from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.matches.downtime import Downtime
from bot.matches.log import DamagedMatch, Positions
from bot.matches.play import alarms, clocks, votes
from bot.matches.scores import counting
from bot.matches.table import Table
from bot.model.match import Match, Obstacle, Status
from bot.model.notices import ChannelNotice, Ping
from bot.model.people import Person, Server
from bot.storage import bot_state, daily_posts, due, leagues, matches, outbox, preferences, results
from bot.storage.file.database import Database, StorageFailure
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel, ToPerson

# The topic of a letter that takes the buttons off a message.
RETIRE = "retire"
# Stands for a game's name that is damaged. It has a title, as a real one does.
_UNKNOWN_GAME = "unknown-game"

# What the present task must do before it changes anything. It may raise to prevent the change.
before_writing: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar(
    "before_writing", default=None
)


@dataclass
class Store:
    database: Database
    games: Mapping[str, AnyGame]
    now: Callable[[], int]
    # Called after each commit, so that whatever waits for work can look again.
    on_change: Callable[[], None] = lambda: None
    # Called instead when a person has only passed the turn to a person: the commonest change,
    # which makes work for the outbox and the clocks alone.
    on_turn: Callable[[Match], None] | None = None
    # Called after the commit with each table that it saved.
    on_saved: Callable[[Table], None] = lambda table: None
    # Gives the players who are at their panels.
    present: Callable[[Table], Sequence[int]] = lambda table: ()

    def __post_init__(self) -> None:
        self.rng: Random = SystemRandom()
        self.alive_at = 0
        self._noted_by_server: dict[int, int] = {}
        self.downtime = Downtime(lambda: self.now())
        self._positions = Positions()
        # The tables that the open transaction has saved.
        self._saved: list[Table] = []

    async def open(self) -> None:
        """Open the database, and count the time since the bot was last alive as downtime."""
        await self.database.open()
        async with self.writing() as session:
            alive = await bot_state.read(session, "alive") or self.now()
            self.downtime.add(await bot_state.read(session, "downtime") or 0)
            self.downtime.add(self.now() - alive)
            self.downtime.by_server = await bot_state.server_downtime(session)

    async def close(self) -> None:
        with suppress(StorageFailure):
            await self.note_alive()
        await self.database.close()

    async def note_alive(self) -> None:
        async with self._noting_alive():
            pass

    async def recall(self, name: str) -> object:
        """Something that the bot noted about itself, or None."""
        async with self.database.reading(consistent=False) as session:
            return await bot_state.read(session, name)

    async def remember(self, name: str, value: int | str) -> None:
        async with self.writing() as session:
            await bot_state.write(session, name, value)

    async def send(self, address: ToChannel | ToPerson, bulletin: ChannelNotice) -> None:
        """For a letter that goes with no other change."""
        async with self.writing() as session:
            await outbox.add_bulletin(session, address, bulletin, self.now())

    async def person(self, user_id: int) -> Person:
        async with self.database.reading(consistent=False) as session:
            return await preferences.person(session, user_id)

    async def server(self, guild_id: int) -> Server:
        async with self.database.reading(consistent=False) as session:
            return await preferences.server(session, guild_id)

    @asynccontextmanager
    async def writing(self, *, makes_work: bool = True) -> AsyncIterator[Session]:
        """A transaction, after which the chores look for work unless told there is none.

        Raises StorageFailure.
        """
        if first := before_writing.get():
            await first()
        async with self._noting_alive() as session:
            yield session
        if makes_work:
            self.on_change()

    @asynccontextmanager
    async def _noting_alive(self) -> AsyncIterator[Session]:
        try:
            async with self.database.writing() as session:
                saved = self._saved = []
                yield session
                now = self.now()
                await bot_state.write_alive(session, now, self.downtime.total)
                # The time just noted replaces the only sign that the host's clock went back.
                if went_back := self.downtime.went_back:
                    await due.make_all_due(session, now)
                    await leagues.set_back(session, went_back)
                    await daily_posts.assume_posted(session, now)
                if (by_server := dict(self.downtime.by_server)) != self._noted_by_server:
                    await bot_state.write_server_downtime(session, by_server)
        except StorageFailure:
            self.downtime.note_failed_write()
            raise
        self.alive_at, self._noted_by_server = now, by_server
        if went_back:
            self.downtime.went_back -= went_back
            self.on_change()
        for table in saved:
            self.on_saved(table)

    async def look(self, match_id: str) -> Table:
        """A table to read. Changes to it are not saved."""
        async with self.database.reading(consistent=False) as session:
            return await self.load(session, match_id)

    async def look_at_all(self, match_ids: Iterable[str]) -> list[Table]:
        """Tables for a list, which goes on without any that is damaged or gone."""
        tables = []
        async with self.database.reading() as session:
            for match_id in match_ids:
                with suppress(DamagedMatch, Refusal):
                    tables.append(await self.load(session, match_id))
        return tables

    async def look_even_if_damaged(self, match_id: str) -> Table:
        """Like `look`, but gives enough of an unreadable match to list it and tell its players."""
        try:
            return await self.look(match_id)
        except DamagedMatch:
            async with self.database.reading() as session:
                found = await matches.remains(session, match_id)
            if found is None:
                raise
        match, seats = found
        if match.game not in self.games:
            match.game = _UNKNOWN_GAME
        # Nothing is played at this table, so any game's rules will do.
        game = self.games.get(match.game) or next(iter(self.games.values()))
        return Table(game, match, seats, [], {}, self._positions, self.now(), self.downtime.total)

    @asynccontextmanager
    async def change(self, match_id: str) -> AsyncIterator[Table]:
        """A table to change. It is saved when the block ends, unless the block raises."""
        async with (
            self.writing(makes_work=False) as session,
            self.change_in(session, match_id) as table,
        ):
            match = table.match
            seq, thinking = match.seq, match.think_at
            yield table
        among_people = thinking is None and match.think_at is None
        if self.on_turn and among_people and match.seq != seq and match.status is Status.PLAYING:
            self.on_turn(match)
        else:
            self.on_change()

    @asynccontextmanager
    async def change_in(self, session: Session, match_id: str) -> AsyncIterator[Table]:
        """Like `change`, as part of a larger transaction."""
        table = await self.load(session, match_id)
        logged, open_votes = len(table.events), list(table.match.votes)
        yield table
        for post_id in votes.note_closed(table, open_votes):
            await self.retire_in(session, table.match, post_id)
        await self.save(session, table, logged)

    async def retire_in(self, session: Session, match: Match, post_id: int) -> None:
        """Have the buttons taken off a message in a match's thread."""
        if match.guild_id and match.thread_id:
            address = ToChannel(match.guild_id, match.thread_id)
            await outbox.add_bulletin(
                session, address, ChannelNotice(RETIRE, str(post_id)), self.now()
            )

    def new_id(self) -> str:
        """Random, so that a restored backup never gives an old button's id to a new match."""
        return f"{self.rng.getrandbits(48):012x}"

    def new_table(self, match: Match) -> Table:
        game, downtime = self.games[match.game], self.downtime.total_in(match.guild_id)
        return Table(game, match, [], [], {}, self._positions, self.now(), downtime)

    async def load(self, session: Session, match_id: str) -> Table:
        """Raises Refusal if there is no such match, and DamagedMatch."""
        try:
            stored = await matches.whole(session, match_id)
            if stored is None:
                raise Refusal("no-such-match")
            table = self.new_table(stored[0])
            _, table.seats, table.events, table.people = stored
            table.stored_seats = matches.seat_rows(table.match, table.seats)
            if not table.match.status.live:
                table.outcome = await results.outcome(session, match_id)
            if table.match.unreadable:
                # It has been mended. Nobody could move meanwhile, so that time does not count.
                table.match.unreadable, table.match.clock.read_at = False, table.now
                for vote in table.match.votes:
                    vote.asked_at = None
            table.present = self.present(table)
            clocks.read(table)
        except (msgspec.DecodeError, LookupError) as error:
            raise DamagedMatch(f"match {match_id} cannot be read: {error!r}") from error
        return table

    async def save(self, session: Session, table: Table, logged: int = 0) -> None:
        """Store a table whose first `logged` events are stored already, and its notices."""
        match = table.match
        self._saved.append(table)
        alarms.set_timer(table)
        await matches.save(session, match, table.seats, table.stored_seats)
        table.stored_seats = ()
        await matches.append(session, match.id, logged + 1, table.events[logged:])
        ended = match.status in (Status.FINISHED, Status.ABANDONED) and table.events[logged:]
        if ended or match.status is Status.FINISHED:
            await counting.count(session, table)
        if ended:
            await counting.announce(session, table)
        # Nudges go in last, to wait for the posts that they point to.
        for notice in sorted(table.notices, key=lambda notice: isinstance(notice, Ping)):
            await outbox.add(session, match.id, notice, table.now)
        if match.obstacle is Obstacle.DELETED and not match.status.live:
            await outbox.clear(session, match.id)
