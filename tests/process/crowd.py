"""A database full of matches under way, and the moves that their players will make."""

import time
from dataclasses import dataclass

from bot.core.game import Level, Setup
from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.durations import DAY, LIVE
from bot.matches.play import clocks
from bot.matches.store import Store
from bot.matches.table import User
from bot.model.events import By, Moved, Seated, Seating
from bot.model.match import Match, Seat, Status
from bot.storage.file.database import Database
from bot.words import LANGUAGES
from tests.process.loopback import Place

MATCHES_PER_SERVER = 50
_NAMES = ("Ana", "Benjamin", "Cai", "Dolores", "Iñaki", "Joy", "Mercedes", "Wei")


@dataclass(frozen=True)
class Script:
    """A whole match of random moves, with the position before each and after the last."""

    setup: Setup
    seats: int
    positions: list[Position]

    @classmethod
    def write(cls, game, seats, rng):
        setup = game.dealer.deal({}, seats, rng)
        positions = [Position.start(game, setup, seats)]
        while (last := positions[-1]).to_move is not None:
            positions.append(last.after(any_move(game.composer, last.view, rng)))
        return cls(setup, seats, positions)

    @property
    def moves(self):
        return self.positions[-1].moves


def scripts(count, rng):
    """Each game in turn, for two, three and four players."""
    kinds = [(game, seats) for seats in (2, 3, 4) for game in GAMES.values() if seats in game.seats]
    return [Script.write(*kinds[number % len(kinds)], rng) for number in range(count)]


@dataclass
class Party:
    """The people of one match, who follow a script."""

    number: int
    script: Script
    played: int = 0
    # The hard computer has every seat but that of the first to move from here.
    alone: bool = False
    live: bool = False

    def __post_init__(self):
        self.id = f"{self.number * 0x9E3779B97F4B % 2**48:012x}"
        self.language = LANGUAGES[self.number // 7 % len(LANGUAGES)]
        guild_id = (1 + self.number // MATCHES_PER_SERVER) << 22
        self.place = Place(guild_id, guild_id, 10**17 + self.number)
        ids = range(1000 + 4 * self.number, 1000 + 4 * self.number + self.script.seats)
        self.people = [User(each, f"{_NAMES[each % len(_NAMES)]} {each}") for each in ids]

    @property
    def position(self):
        return self.script.positions[self.played]

    @property
    def over(self):
        return self.position.to_move is None

    @property
    def mover(self):
        return self.people[self.position.to_move]

    @property
    def seq(self):
        return len(self.people) + self.played

    async def type_move(self, discord):
        move = self.script.moves[self.played]
        answer = await discord.slash(self.place, self.mover, "move", move=move)
        self.played += 1
        return answer

    async def confirm_move(self, discord, panel_id=None):
        """Press Confirm. Cut short, it leaves the same button to be pressed again."""
        position = self.position
        picks = position.game.composer.picks_for(position.view, self.script.moves[self.played])
        button = f"confirm:{self.id}:{self.seq}:{','.join(picks)}"
        answer = await discord.press(self.place, self.mover, button, panel_id)
        self.played += 1
        return answer


def now():
    return int(time.time())


async def store(path, parties):
    """Write each party's match as far as it has been played, with nothing left to post."""
    store = Store(Database(path), GAMES, now)
    await store.open()
    try:
        async with store.writing() as session:
            for party in parties:
                await store.save(session, _table(store, party))
    finally:
        await store.close()


def _table(store, party):
    position, at = party.position, store.now()
    match = Match(
        id=party.id,
        game=position.game.name,
        options={},
        language=party.language,
        pace=LIVE if party.live else 3 * DAY if party.number % 5 == 0 else None,
        host_id=party.people[0].id,
        created_at=at,
        guild_id=party.place.guild_id,
        channel_id=party.place.channel_id,
        thread_id=party.place.thread_id,
        post_id=party.place.thread_id,
        setup=party.script.setup,
        status=Status.PLAYING,
        seq=party.seq,
        mover=position.to_move,
        active_at=at,
    )
    table = store.new_table(match)
    for number, (user, score) in enumerate(zip(party.people, position.verdict.scores, strict=True)):
        seat = Seat(number=number, user_id=user.id, name=user.name, score=score, active_at=at)
        if party.alone and number != position.to_move:
            seat.user_id, seat.name, seat.level = None, "", Level.HARD
        table.seats.append(seat)
        table.log(Seated(at, number, Seating.START, seat.user_id, seat.name, seat.level))
    for mover, move in zip(position.movers, position.moves, strict=True):
        table.log(Moved(at, mover, By.PERSON, move, took=60))
    clocks.restart(table)
    return table
