"""Runs this code beside an earlier release, and compares a tap's wait and a turn's CPU time.

Each is a real `arboleda run` on a copy of one database, which the release wrote. They take turns
on one core, so that a busy machine slows both alike. It needs Linux, and a clone with the release.
"""

import argparse
import asyncio
import json
import os
import shutil
import subprocess
import sys
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load import BOT_CORE, CORES, cpu_seconds
from tests.process import crowd
from tests.process.crowd import Party, Script
from tests.process.distant import Distant
from tests.process.running import Running

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS, MATCHES, ROUNDS = 60, 120, 20
# A turn for every seat, so that the art is made and each player's name is stored.
WARM_UP = 4 * MATCHES
# With more, so many matches would end that the rest would fit in the bot's cache of positions.
MOST_TURNS = 800
DELAY = 0.2
# Between turns, for both sides. Without it the release would never rest, while this code rests to
# keep to Discord's rate limit, and the same work takes longer on a core that has been idle.
PAUSE = 0.05
MOST_WAIT, MOST_CPU = 0.6, 0.8

# Run by the release, since it cannot open a database of today's.
STORE = """
import asyncio, json, pathlib, sys
from bot.core.position import Position
from bot.games.registry import GAMES
from tests.process.crowd import Party, Script, store

written, played = json.load(sys.stdin)
scripts = [
    Script(setup, seats, Position.start(GAMES[game], setup, seats).through(moves))
    for game, setup, seats, moves in written
]
parties = [Party(n, scripts[n % len(scripts)], count) for n, count in enumerate(played)]
asyncio.run(store(pathlib.Path(sys.argv[1]), parties))
"""


@dataclass
class Side:
    """One version of the bot, and what has been measured of it."""

    source: Path
    folder: Path
    parties: deque[Party]
    taps: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)

    async def start(self, stack: AsyncExitStack) -> None:
        mock = Distant((party.place for party in self.parties), delay=0, limits=False)
        self.discord = await stack.enter_async_context(mock.listening())
        command = (sys.executable, self.source / "tests/process/launch.py", str(mock.port))
        os.sched_setaffinity(0, [BOT_CORE])
        running = Running.start(mock, self.folder, command, PYTHONPATH=self.source)
        self.bot = await stack.enter_async_context(running)
        os.sched_setaffinity(0, CORES[:-1] or CORES)
        await self.bot.says("Connected to Discord")

    async def turns(self, count: int, pause: float = 0) -> float:
        """CPU seconds for each typed move, its answer, its post and the edit of the post before.

        Each match waits for all the others, so no move finds its position in the bot's cache.
        """
        spent = cpu_seconds(self.bot.pid)
        for _ in range(count):
            party, edits = self.parties.popleft(), self.discord.counts["edit"]
            await party.type_move(self.discord)
            await self.discord.until(lambda seen=edits: self.discord.counts["edit"] > seen)
            assert self.discord.posts[party.place.thread_id][-1].file_start == b"\x89PNG"
            if not party.over:
                self.parties.append(party)
            await asyncio.sleep(pause)
        return (cpu_seconds(self.bot.pid) - spent) / count

    async def tap_through_a_move(self) -> None:
        """Time each tap until its picture has reached Discord and could be back on the phone."""
        self.parties.rotate()
        party = self.parties[0]
        composer, view = party.position.game.composer, party.position.view
        picks = composer.picks_for(view, party.script.moves[party.played])
        for count in range(1, len(picks) + 1):
            verb = "take" if count == 1 else "tap"
            button = f"{verb}:{party.id}:{party.seq}:{','.join(picks[:count])}"
            began = perf_counter()
            panel = await self.discord.press(party.place, party.mover, button)
            assert panel.file_start == b"\x89PNG", panel
            # The mock notes a request when it arrives, which is half way through its time.
            self.taps.append(panel.at + DELAY / 2 - began)
            await asyncio.sleep(DELAY)


def export(release: str, folder: Path) -> Path:
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", f"--output={archive}", release], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder / "release")
    return folder / "release"


def store(release: Path, path: Path, scripts: list[Script], played: list[int]) -> None:
    written = [(s.positions[0].game.name, s.setup, s.seats, s.moves) for s in scripts]
    given = json.dumps([written, played])
    subprocess.run(
        [sys.executable, "-c", STORE, path], input=given, text=True, cwd=release, check=True
    )


def prepare(release: str, folder: Path) -> list[Side]:
    rng, sides = Random(1), []
    scripts = crowd.scripts(SCRIPTS, rng)
    played = [rng.randrange(len(scripts[n % SCRIPTS].moves)) for n in range(MATCHES)]
    old = export(release, folder)
    store(old, folder / "arboleda.db", scripts, played)
    for name, source in (("old", old), ("new", ROOT)):
        (folder / name).mkdir()
        shutil.copy(folder / "arboleda.db", folder / name)
        parties = deque(Party(n, scripts[n % SCRIPTS], count) for n, count in enumerate(played))
        sides.append(Side(source, folder / name, parties))
    return sides


def compare(name: str, old: float, new: float, most: float) -> bool:
    met = new / old <= most
    verdict = f"at most {most}: {'met' if met else 'MISSED'}"
    print(f"{name:<44}{old * 1000:9.1f}{new * 1000:9.1f}{new / old:7.2f}  {verdict}", flush=True)
    return met


async def measure(sides: list[Side], turns: int, moves: int, pause: float) -> bool:
    old, new = sides
    async with AsyncExitStack() as stack:
        for side in sides:
            await side.start(stack)
            await side.turns(WARM_UP)
        for _ in range(ROUNDS):
            for side in sides:
                side.costs.append(await side.turns(turns // ROUNDS, pause))
        print(f"{'':<44}{'Release':>9}{'Now':>9}{'Ratio':>7}")
        costs = (sum(side.costs) / ROUNDS for side in sides)
        met = compare("CPU time for a turn, no delay, ms", *costs, MOST_CPU)
        old.discord.delay = new.discord.delay = DELAY
        for _ in range(moves):
            for side in sides:
                await side.tap_through_a_move()
        name = f"Tap to picture, median of {len(new.taps)}, ms"
        met &= compare(name, median(old.taps), median(new.taps), MOST_WAIT)
        for side in sides:
            assert " ERROR " not in side.bot.log, side.bot.log
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="7bae1c0", help="the commit to compare with")
    parser.add_argument("--turns", type=int, default=600, help="typed, for the CPU time")
    parser.add_argument("--moves", type=int, default=20, help="tapped through, at 200 ms a request")
    parser.add_argument("--pause", type=float, default=PAUSE, help="seconds between typed turns")
    args = parser.parse_args()
    if not ROUNDS <= args.turns <= MOST_TURNS or args.moves < 1:
        parser.error(f"--turns must be from {ROUNDS} to {MOST_TURNS}, and --moves at least 1")
    print(f"Load average at the start: {os.getloadavg()[0]:.1f}, on {len(CORES)} cores\n")
    with TemporaryDirectory(prefix="arboleda-beside-") as folder:
        sides = prepare(args.release, Path(folder))
        return 0 if asyncio.run(measure(sides, args.turns, args.moves, args.pause)) else 1


if __name__ == "__main__":
    sys.exit(main())
