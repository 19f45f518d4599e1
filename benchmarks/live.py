"""How soon a live table's next player has their panel, and what that does to slow matches' posts.

A real `arboleda run`, held to one core, plays against the loopback mock, which takes 200 ms over
each request and has Discord's rate limits. Each live table taps a move together and confirms it
every ten seconds. A wait runs from the press on Confirm to the mock's receipt of the next player's
panel. Slow matches in the same servers make a move each second, at first alone.
"""

import argparse
import asyncio
import os
import sys
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load import BOT_CORE, CORES, cpu_seconds
from tests.process import crowd
from tests.process.crowd import Party
from tests.process.distant import Distant
from tests.process.running import Running

REQUEST_SECONDS = 0.2
TURN_SECONDS = 10
TARGET_SECONDS = 1
# Slow posts count as held up if their 95th percentile grows by more than this.
HELD_UP_SECONDS = 0.25


async def play_live(discord: Distant, party: Party, start: float, turns: int) -> list[float]:
    """Give the wait of each turn that passes to another player."""
    await asyncio.sleep(start)
    began, waits = perf_counter(), []
    opened = [discord.press(party.place, each, f"play:{party.id}") for each in party.people]
    answers = zip(party.people, await asyncio.gather(*opened), strict=True)
    panels = {person.id: answer.id for person, answer in answers}
    for turn in range(1, turns + 1):
        position, mover, at = party.position, party.mover, f"{party.id}:{party.seq}"
        picks = position.game.composer.picks_for(position.view, party.script.moves[party.played])
        for made in range(1, len(picks) + 1):
            await asyncio.sleep(TURN_SECONDS * 0.5 / len(picks))
            tap = f"tap:{at}:{','.join(picks[:made])}"
            await discord.press(party.place, mover, tap, panels[mover.id])
        await asyncio.sleep(began + turn * TURN_SECONDS - perf_counter())
        pressed_at = perf_counter()
        await party.confirm_move(discord, panels[mover.id])
        # Only a panel that composes a move has Back.
        wanted = f"back:{party.id}:{party.seq}:"
        await discord.until(lambda wanted=wanted: wanted in discord.offered)
        if party.mover != mover:
            waits.append(discord.offered[wanted] - pressed_at)
    return waits


async def play_slow(discord: Distant, parties: list[Party], seconds: int) -> list[float]:
    """Give the wait from each typed move to its post."""

    async def move(second: int) -> float:
        await asyncio.sleep(second)
        party = parties[second % len(parties)]
        posts, typed_at = discord.posts[party.place.thread_id], perf_counter()
        before = len(posts)
        await party.type_move(discord)
        await discord.until(lambda: len(posts) > before)
        return float(posts[before].at - typed_at)

    return await asyncio.gather(*map(move, range(seconds)))


def show(name: str, waits: list[float]) -> float:
    """Print the waits' median and 95th percentile, and give the latter."""
    cuts = quantiles(waits, n=20, method="inclusive")
    print(f"{name}: median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s, most {max(waits):.2f} s", end="")
    print(f" ({len(waits)} turns)", flush=True)
    return cuts[18]


async def measure(folder: Path, tables: int, turns: int) -> bool:
    rng, numbers = Random(1), count()
    live, slow = [], []
    for script in crowd.scripts(tables, rng):
        played = rng.randrange(len(script.moves) - turns)
        live.append(Party(next(numbers), script, played, live=True))
        slow.append(Party(next(numbers), script))
    await crowd.store(folder / "arboleda.db", live + slow)
    os.sched_setaffinity(0, [BOT_CORE])
    mock = Distant([party.place for party in live + slow], delay=REQUEST_SECONDS)
    async with mock.listening() as discord, Running.start(discord, folder) as bot:
        os.sched_setaffinity(0, CORES[:-1] or CORES)
        await bot.connected()
        await discord.slash(slow[0].place, slow[0].mover, "export")
        alone = show("Slow posts, alone", await play_slow(discord, slow, 3 * TURN_SECONDS))
        cpu = -cpu_seconds(bot.pid)
        beside, *each = await asyncio.gather(
            play_slow(discord, slow, (turns + 1) * TURN_SECONDS),
            *(play_live(discord, party, rng.uniform(0, TURN_SECONDS), turns) for party in live),
        )
        cpu += cpu_seconds(bot.pid)
    held_up = show(f"Slow posts, beside {tables} live tables", beside) - alone > HELD_UP_SECONDS
    wait = show("Confirm to the next player's panel", [wait for waits in each for wait in waits])
    print(f"The bot's CPU time, for each live turn: {1000 * cpu / (tables * turns):.0f} ms")
    posts = sum(len(discord.posts[party.place.thread_id]) for party in live)
    print(f"New posts at live tables: {posts}. 429s: {discord.limits.too_many.total()}")
    return wait <= TARGET_SECONDS and not held_up


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--turns", type=int, default=12, choices=range(2, 16), metavar="2-15")
    args = parser.parse_args()
    with TemporaryDirectory(prefix="arboleda-live-") as folder:
        met = asyncio.run(measure(Path(folder), args.tables, args.turns))
    print(f"95% within {TARGET_SECONDS} s, and slow posts not held up: {met}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
