"""How long new matches wait for their first board: five in one channel, then beside a new league.

A real `arboleda run` plays against the loopback mock, which takes 150-400 ms over each request and
has Discord's rate limits. A match's time runs from the press on Start to its board's arrival.
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.matches.leagues import schedule
from tests.process.distant import Distant
from tests.process.evening import Begun, open_league
from tests.process.limits import NEW_THREADS
from tests.process.loopback import Place
from tests.process.running import Running

TARGET_SECONDS = 5
PLAYERS = 64
# How long after one match beside the league the next is started.
PAUSE_SECONDS = 30
FRIENDS, LEAGUE, OTHERS = (Place(number << 22, number << 22) for number in (1, 2, 3))


async def timed(discord: Distant, channel: Place, game: str = "hutan") -> tuple[Begun, float]:
    match = await Begun.start(discord, channel, game)
    return match, (await match.first_board()).at - match.pressed_at


def show(name: str, seconds: list[float]) -> None:
    print(f"{name}, s: {' '.join(f'{each:.1f}' for each in seconds)}", flush=True)


async def five_at_once(discord: Distant, database: Path) -> None:
    games = ("hutan", "malasavia", "hutan", "malasavia", "hutan")
    started = await asyncio.gather(*(timed(discord, FRIENDS, game) for game in games))
    show("five matches started at once in one channel", [seconds for _, seconds in started])
    began = perf_counter()
    await asyncio.gather(*(match.finish(database, Random(1)) for match, _ in started[:2]))
    show("one of each game played to its end", [perf_counter() - began])


async def beside_a_league(discord: Distant, seats: int) -> float:
    """Gives the longest wait of another server's match."""
    discord.limits.leave(NEW_THREADS, NEW_THREADS.requests)
    await open_league(discord, LEAGUE, PLAYERS, seats)
    began = perf_counter()
    tables = schedule.table_count(schedule.division_sizes(PLAYERS, seats), seats)
    own, seconds = await timed(discord, LEAGUE)
    show("a match in the league's own channel", [seconds])

    def boards() -> list[float]:
        threads = (
            n for n, t in discord.threads.items() if t["parent_id"] == str(LEAGUE.channel_id)
        )
        return [
            discord.posts[n][0].at for n in threads if discord.posts[n] and n != own.place.thread_id
        ]

    waits = []
    while len(boards()) < tables:
        waits.append((await timed(discord, OTHERS))[1])
        await asyncio.sleep(PAUSE_SECONDS)
    show("another server's matches meanwhile", waits)
    show(f"the league's {tables} tables", [max(boards()) - began])
    return max(waits)


async def measure(folder: Path, seats: int, requests: Path | None) -> bool:
    mock = Distant([FRIENDS, LEAGUE, OTHERS])
    mock.requests = []
    async with mock.listening() as discord, Running.start(discord, folder) as bot:
        await bot.connected()
        await five_at_once(discord, folder / "arboleda.db")
        longest = await beside_a_league(discord, seats)
    print(f"429s: {discord.limits.too_many.total()}")
    if requests:
        lines = "".join(f"{json.dumps(each)}\n" for each in mock.requests)
        await asyncio.to_thread(requests.write_text, lines)
    return longest <= TARGET_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=3, help="at each of the league's tables")
    parser.add_argument(
        "--requests", type=Path, help="a file for the bot's requests, as JSON lines"
    )
    args = parser.parse_args()
    with TemporaryDirectory(prefix="arboleda-opening-") as folder:
        met = asyncio.run(measure(Path(folder), args.seats, args.requests))
    print(f"Another server's board within {TARGET_SECONDS} s: {met}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
