"""People who use a real bot from its commands on, as on a server's first evening."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from time import perf_counter

from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.table import User
from tests.process.loopback import Place

_IDS = count(1000)


def newcomers(number):
    return [User(each, f"Player {each}") for each in (next(_IDS) for _ in range(number))]


def button(message, verb):
    return next(each for each in message.buttons if each.startswith(f"{verb}:"))


@dataclass
class Begun:
    """A match that two people have started with `/new`, Join and Start."""

    discord: object
    id: str
    place: Place
    pressed_at: float

    @classmethod
    async def start(cls, discord, channel, game):
        host, guest = newcomers(2)
        lobby = await discord.slash(channel, host, f"new {game}")
        join = button(lobby, "join")
        match_id = join.split(":")[1]
        await discord.press(channel, guest, join, lobby.id, answered=False)
        # The host can press Start once the lobby shows the guest.
        await discord.until(
            lambda: any(
                guest.name in each.content or f"<@{guest.id}>" in each.content
                for each in discord.posts[channel.channel_id]
            )
        )
        pressed_at = perf_counter()
        await discord.press(channel, host, f"start:{match_id}", lobby.id, answered=False)
        return cls(discord, match_id, replace(channel, thread_id=lobby.id), pressed_at)

    @property
    def boards(self):
        return [each for each in self.discord.posts[self.place.thread_id] if each.file_size]

    async def first_board(self):
        await self.discord.until(lambda: self.boards)
        return self.boards[0]

    async def finish(self, database, rng):
        """Each player types a move on seeing the board. Gives how many were made."""
        with closing(sqlite3.connect(database)) as stored:
            game, setup = stored.execute(
                "SELECT game, setup FROM matches WHERE id = ?", [self.id]
            ).fetchone()
            seats = "SELECT user_id, name FROM seats WHERE match_id = ? ORDER BY number"
            seated = [User(*row) for row in stored.execute(seats, [self.id])]
        position = Position.start(GAMES[game], json.loads(setup), len(seated))
        while position.to_move is not None:
            move = any_move(position.game.composer, position.view, rng)
            await self.discord.slash(self.place, seated[position.to_move], "move", move=move)
            position = position.after(move)
            await self.discord.until(lambda seen=position: len(self.boards) > len(seen.moves))
        return len(position.moves)


async def open_league(discord, channel, players, seats):
    """Sign up so many people for a league, and press Start."""
    organiser, *_ = people = newcomers(players)
    posts = discord.posts[channel.channel_id]
    before = len(posts)
    await discord.slash(channel, organiser, "league new", game="hutan", seats=seats)
    await discord.until(lambda: len(posts) > before)
    sign_up = posts[before]
    for person in people:
        await discord.press(channel, person, button(sign_up, "league-join"), sign_up.id)
    league_id = button(sign_up, "league-join").split(":")[1]
    return await discord.press(channel, organiser, f"league-start:{league_id}", sign_up.id)
