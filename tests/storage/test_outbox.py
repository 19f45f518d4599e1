"""Which letters go next."""

from random import Random

from bot.games.registry import GAMES
from bot.model.notices import Ping, PingReason, TurnPost
from bot.storage import outbox
from bot.storage.file.database import Database
from tests.process import crowd

KEEN = 77


async def test_posts_come_first_and_no_backlog_hides_what_is_behind_it(tmp_path):
    script = crowd.Script.write(GAMES["hutan"], 1, Random(1))
    *reminded, other, near, far = parties = [crowd.Party(n, script) for n in (*range(7), 100)]
    await crowd.store(tmp_path / "db", parties)
    database = Database(tmp_path / "db")
    await database.open()

    async def choose(destinations=(), servers=()):
        async with database.reading() as session:
            found = await outbox.choose(
                session, 1, 1, busy_lanes=(), busy_destinations=destinations, busy_servers=servers
            )
        return [due.destination for due in found]

    try:
        async with database.writing() as session:
            for party in reminded:
                await outbox.add(session, party.id, Ping(KEEN, PingReason.REMINDER, 1), 1)
            await outbox.add(session, other.id, Ping(KEEN + 1, PingReason.REMINDER, 1), 2)
            for due, party in enumerate((near, far), 3):
                await outbox.add(session, party.id, TurnPost(1), due)
        assert await choose() == [near.place.thread_id, KEEN]
        assert await choose([KEEN], [near.place.guild_id]) == [far.place.thread_id, KEEN + 1]
    finally:
        await database.close()
