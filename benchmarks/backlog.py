"""How long a turn's post takes while one person, in other servers, has a backlog of pings.

A real `arboleda run` plays against the loopback mock, which takes 150-400 ms over each request and
has Discord's rate limits. The time runs from the player's command to the post's arrival.
"""

import argparse
import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from bot.model.people import Person

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.games.registry import GAMES
from bot.matches.store import Store
from bot.matches.table import User
from bot.model.notices import Notice, Ping, PingReason, TurnPost
from bot.storage import preferences
from bot.storage.file.database import Database
from tests.process import crowd
from tests.process.distant import Distant
from tests.process.limits import REQUESTS_A_SECOND
from tests.process.loopback import Place, dm_of
from tests.process.running import Running

TARGET_SECONDS = 3
TURNS = 5
KEEN = User(77, "Keen")


@dataclass(frozen=True)
class Backlog:
    name: str
    # What waits for each match: a ping by DM, or with None the turn's post.
    call: PingReason | None

    def notice(self, seq: int) -> Notice:
        return Ping(KEEN.id, self.call, seq) if self.call else TurnPost(seq)


BACKLOGS = (
    Backlog("reminders by DM", PingReason.REMINDER),
    Backlog("deadlines' warnings by DM", PingReason.DEADLINE),
    Backlog("posts of one server", None),
)


async def store(path: Path, backlog: Backlog, waiting: list[crowd.Party]) -> None:
    store = Store(Database(path), GAMES, crowd.now)
    await store.open()
    async with store.writing() as session:
        await preferences.save_person(session, Person(KEEN.id, by_dm=True))
        for party in waiting:
            async with store.change_in(session, party.id) as table:
                table.tell(backlog.notice(party.seq))
    await store.close()


async def measure(folder: Path, backlog: Backlog, size: int) -> bool:
    script = crowd.Script.write(GAMES["hutan"], 2, Random(1))
    waiting = [crowd.Party(number, script) for number in range(size)]
    for party in waiting:
        party.people[party.position.to_move] = KEEN
        if backlog.call is None:
            party.place = Place(1 << 22, 1 << 22, party.place.thread_id)
    others = [crowd.Party(size + 100 + number, script) for number in range(TURNS)]
    await crowd.store(folder / "arboleda.db", waiting + others)
    await store(folder / "arboleda.db", backlog, waiting)
    times = []
    mock = Distant(party.place for party in waiting + others)
    async with mock.listening() as discord, Running.start(discord, folder) as bot:
        await bot.connected()
        for party in others:
            posts, began = discord.posts[party.place.thread_id], perf_counter()
            await party.type_move(discord)
            await discord.until(posts.__len__)
            times.append(posts[0].at - began)
    sent = sum(map(len, discord.posts.values())) - TURNS
    print(f"{size} {backlog.name}")
    print(f"  another server's turns, s: {' '.join(f'{each:.2f}' for each in times)}")
    print(f"  sent meanwhile: {sent} messages, {len(discord.posts[dm_of(KEEN.id)])} of them DMs")
    print(f"  most requests in a second: {discord.limits.busiest_second}")
    print(f"  most requests at once to a channel: {discord.most_at_once}")
    print(f"  429s: {discord.limits.too_many.total()}")
    return max(times) <= TARGET_SECONDS and discord.limits.busiest_second < REQUESTS_A_SECOND


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="how many messages wait")
    args = parser.parse_args()
    met = True
    for backlog in BACKLOGS:
        with TemporaryDirectory(prefix="arboleda-backlog-") as folder:
            met &= asyncio.run(measure(Path(folder), backlog, args.size))
    print(f"Within {TARGET_SECONDS} s and under {REQUESTS_A_SECOND} requests a second: {met}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
