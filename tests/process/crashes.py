"""Killing a real bot again and again while it takes moves, and counting what came through."""

import asyncio
import shutil
import sqlite3
from collections import Counter, deque
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.kit.text import markdown
from bot.core.phrases import UserText
from tests.process import crowd
from tests.process.loopback import Loopback
from tests.process.running import Running

PLAYERS = 4
# A move costs the bot four requests.
_MOST_REQUESTS = 60
_WHILE_STARTING = 0.1


class Ordeal:
    def __init__(self, folder, kills, rng):
        self.folder, self.kills, self.rng = folder, kills, rng
        scripts = crowd.scripts(PLAYERS, rng)
        # Part of the way through, so that some matches end even in a short run.
        chosen = (scripts[number % PLAYERS] for number in range(kills + 4 * PLAYERS))
        self.parties = [
            crowd.Party(number, each, rng.randrange(len(each.moves)))
            for number, each in enumerate(chosen)
        ]
        self.tally = Counter()
        self._first = {party.id: party.played for party in self.parties}
        self._waiting = deque(self.parties)
        self._unanswered = {}

    async def run(self):
        """Raises AssertionError if a move is lost or doubled, or a post missing or out of order."""
        await crowd.store(self.folder / "arboleda.db", self.parties)
        async with Loopback(party.place for party in self.parties).listening() as self.discord:
            for _ in range(self.kills):
                await self._live_and_die()
                self._check_moves()
            await self._recover()
        assert not self._check_moves()
        self._check_posts()
        self.tally["posts sent twice with one nonce"] = self.discord.counts["repeated nonce"]
        return self.tally

    async def _live_and_die(self):
        counts, players = self.discord.counts, []
        async with Running.start(self.discord, self.folder) as bot:
            if self.rng.random() < _WHILE_STARTING:
                # The database is opened, and recovered, just after this request.
                wanted = counts["application"] + 1
                await self.discord.until(lambda: counts["application"] >= wanted)
                self.tally["kills during start-up"] += 1
            else:
                await bot.connected()
                players = [asyncio.create_task(self._play()) for _ in range(PLAYERS)]
                wanted = counts.total() + self.rng.randrange(1, _MOST_REQUESTS)
                await self.discord.until(lambda: counts.total() >= wanted)
            # Anywhere between two requests, and not only at one.
            await asyncio.sleep(self.rng.uniform(0, 0.03))
        assert (bot.process.returncode, " ERROR " in bot.log) == (-9, False), bot.log
        self.tally["kills"] += 1
        for player in players:
            player.cancel()
        for outcome in await asyncio.gather(*players, return_exceptions=True):
            assert isinstance(outcome, asyncio.CancelledError | ConnectionError), outcome

    async def _play(self):
        while True:
            party = self._waiting.popleft()
            try:
                await self._move(party)
                await self._posted(party)
            finally:
                if not party.over:
                    self._waiting.appendleft(party)

    async def _move(self, party):
        """Whoever got no answer presses the same button again, which must not double the move."""
        again = party.id in self._unanswered
        self._unanswered[party.id] = party
        answer = await party.confirm_move(self.discord)
        del self._unanswered[party.id]
        accepted = _sentence(party, party.played - 1, "en") in answer.content
        assert accepted or again, answer
        self.tally["moves acknowledged" if accepted else "moves saved unanswered"] += 1

    async def _recover(self):
        async with Running.start(self.discord, self.folder) as bot:
            await bot.connected()
            for party in list(self._unanswered.values()):
                await self._move(party)
            for party in self.parties:
                await self._posted(party)
            assert (await bot.stop(), " ERROR " in bot.log) == (0, False), bot.log

    def _check_moves(self):
        """On a copy, so that recovering the real file is left to the bot. Gives the posts due."""
        with TemporaryDirectory() as folder:
            for path in self.folder.glob("arboleda.db*"):
                shutil.copy(path, folder)
            with closing(sqlite3.connect(Path(folder, "arboleda.db"))) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                for party in self.parties:
                    sql = (
                        "SELECT move FROM events WHERE match_id = ? AND kind = 'moved' ORDER BY seq"
                    )
                    stored = tuple(move for (move,) in database.execute(sql, [party.id]))
                    at_most = party.played + (party.id in self._unanswered)
                    assert party.played <= len(stored) <= at_most, (party.id, stored)
                    assert stored == party.script.moves[: len(stored)], (party.id, stored)
                # A match's posts are its own lane. A ping may rightly be held for a minute.
                unsent = "SELECT count(*) FROM outbox WHERE lane = match_id"
                (due,) = database.execute(unsent).fetchone()
        self.tally["kills with posts unsent"] += due > 0
        return due

    def _check_posts(self):
        for party in self.parties:
            assert len(self._posts(party)) == len(self._made(party)), party.id
            for index, post in zip(self._made(party), self._posts(party), strict=True):
                assert _sentence(party, index, party.language) in post.content, (party.id, index)
                assert post.file_start == b"\x89PNG"
                self.tally["posts"] += 1

    async def _posted(self, party):
        await self.discord.until(lambda: len(self._posts(party)) >= len(self._made(party)))

    def _made(self, party):
        return range(self._first[party.id], party.played)

    def _posts(self, party):
        """Its turns' posts. A player who was at their panel is pinged in a message of its own."""
        messages = self.discord.posts[party.place.thread_id]
        return [each for each in messages if not each.content.startswith("<@")]


def _sentence(party, index, language):
    """How the bot tells of a move."""
    position = party.script.positions[index + 1]
    name = UserText(party.people[position.movers[index]].name)
    return markdown(language)(position.game.narrator.played(position.view, index, name))
