"""Plays through a real `arboleda run` at two sizes, and prints its speed and memory.

The bot has one core, a database file and real pictures. This process is its Discord, on loopback.
The two sizes take turns, so that a busy machine slows both alike. It needs Linux, for /proc.
"""

import argparse
import asyncio
import os
import sys
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.games.registry import GAMES
from tests.process import crowd
from tests.process.crowd import Party, Script
from tests.process.loopback import Loopback
from tests.process.running import Running

SIZES = (1_000, 10_000)
SCRIPTS = 120
IN_FLIGHT = 16
WARM_UP = 200
ROUNDS = 10
QUIET_SECONDS = 0.06
MEGABYTE = 10**6
MOST_MEGABYTES = 135
*_, BOT_CORE = CORES = sorted(os.sched_getaffinity(0))


def megabytes(pid: int, line: str) -> float:
    """VmRSS is what is resident now, and VmHWM the most that ever was."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{line}:")[1].split()[0]) * 1024 / MEGABYTE


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


@dataclass
class Trial:
    """One bot, with so many live matches, and what has been measured of it."""

    size: int
    folder: Path
    starts: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    taps: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)
    turns: int = 0

    async def prepare(self, scripts: list[Script], stack: AsyncExitStack) -> None:
        rng = Random(self.size)
        chosen = (scripts[number % len(scripts)] for number in range(self.size))
        parties = [Party(n, each, rng.randrange(len(each.moves))) for n, each in enumerate(chosen)]
        fullest = (Script.write(game, max(game.seats), rng) for game in GAMES.values())
        self.solos = [
            Party(number, each, len(each.moves) // 3, alone=True)
            for number, each in enumerate(fullest, self.size)
        ]
        await crowd.store(self.folder / "arboleda.db", parties + self.solos)
        # Each waits for all the others, so no move finds its position in the bot's cache.
        self.waiting = deque(rng.sample(parties, len(parties)))
        self.finished: list[Party] = []
        loopback = Loopback(party.place for party in parties + self.solos)
        self.discord = await stack.enter_async_context(loopback.listening())

    async def start(self, stack: AsyncExitStack) -> None:
        """Timed from the launch to the first answer."""
        began, party = perf_counter(), self.waiting[0]
        # The bot and its worker inherit the core.
        os.sched_setaffinity(0, [BOT_CORE])
        self.bot = await stack.enter_async_context(Running.start(self.discord, self.folder))
        os.sched_setaffinity(0, CORES[:-1] or CORES)
        await self.bot.connected()
        answer = await self.discord.slash(party.place, party.mover, "export")
        self.starts.append(answer.at - began)

    async def turn(self) -> float:
        """Type a move and wait for all that follows. Gives the seconds until its upload."""
        party = self.waiting.popleft()
        posts = self.discord.posts[party.place.thread_id]
        seen, began = len(posts), perf_counter()
        await party.type_move(self.discord)
        await self.discord.until(lambda: len(posts) > seen)
        assert posts[seen].file_start == b"\x89PNG", posts[seen]
        (self.finished if party.over else self.waiting).append(party)
        self.turns += 1
        return posts[seen].at - began

    async def settle(self) -> None:
        """Wait for the edits that take the buttons off old posts. A busy bot leaves some out."""
        while True:
            requests = self.discord.counts.total()
            await asyncio.sleep(QUIET_SECONDS)
            if self.discord.counts.total() == requests:
                return

    async def one_by_one(self, turns: int) -> None:
        for _ in range(turns):
            self.waits.append(await self.turn())
            await self.settle()
            party, began = self.waiting[len(self.waiting) // 2], perf_counter()
            panel = await self.discord.press(party.place, party.mover, f"play:{party.id}")
            assert panel.file_start == b"\x89PNG", panel
            self.taps.append(panel.at - began)
            # Unloaded: the bot has read that answer before the next move comes.
            await asyncio.sleep(0.005)

    async def flat_out(self, turns: int) -> tuple[float, float]:
        """Turns a second, and the bot's CPU seconds for each."""
        left = iter(range(turns))

        async def player() -> None:
            for _ in left:
                await self.turn()

        began, spent = perf_counter(), cpu_seconds(self.bot.pid)
        await asyncio.gather(*(player() for _ in range(IN_FLIGHT)))
        seconds = perf_counter() - began
        await self.settle()
        return turns / seconds, (cpu_seconds(self.bot.pid) - spent) / turns


class Report:
    def __init__(self) -> None:
        self.missed = False

    def line(self, name: str, *figures: float, target: str = "", met: bool = True) -> None:
        self.missed |= not met
        verdict = target and f"{target}: {'met' if met else 'MISSED'}"
        numbers = "".join(f"{figure:10,.1f}" for figure in figures)
        print(f"{name:<46}{numbers:<22}{verdict}".rstrip(), flush=True)

    def under(self, name: str, limit: int, *figures: float) -> None:
        self.line(name, *figures, target=f"under {limit}", met=max(figures) < limit)

    def growth(self, name: str, small: float, large: float) -> None:
        self.line(name, small * 1000, large * 1000)
        self.under("  growth, %", 20, (large / small - 1) * 100)


async def time_starts(trials: list[Trial], times: int) -> None:
    for _ in range(times):
        for trial in trials:
            async with AsyncExitStack() as stack:
                await trial.start(stack)
                await trial.bot.stop()


async def time_turns(trials: list[Trial], turns: int) -> None:
    for trial in trials:
        await trial.flat_out(WARM_UP)
    for _ in range(ROUNDS):
        for trial in trials:
            await trial.one_by_one(turns // ROUNDS // 3)
            rate, cost = await trial.flat_out(turns // ROUNDS)
            trial.rates.append(rate)
            trial.costs.append(cost)


def report_speed(report: Report, trials: list[Trial]) -> None:
    print(f"{'Live matches':<46}" + "".join(f"{trial.size:10,}" for trial in trials))
    rates = [1 / fmean(1 / rate for rate in trial.rates) for trial in trials]
    report.line("Turns a second", *rates, target="at least 25", met=min(rates) >= 25)
    report.growth("CPU time for a turn, ms", *(fmean(trial.costs) for trial in trials))
    report.growth("Move to upload, median, ms", *(median(trial.waits) for trial in trials))
    report.under("Move to upload, 95th percentile, ms", 50, *(p95(t.waits) * 1000 for t in trials))
    report.line("Tap to panel, median, ms", *(median(trial.taps) * 1000 for trial in trials))
    report.growth("Launch to first answer, median, ms", *(median(t.starts) for t in trials))
    report.under(
        "Most resident, MB", MOST_MEGABYTES, *(megabytes(t.bot.pid, "VmHWM") for t in trials)
    )
    files = (trial.folder / "arboleda.db" for trial in trials)
    report.line("Database, MB", *(file.stat().st_size / MEGABYTE for file in files))


async def endure(report: Report, trial: Trial, turns: int) -> None:
    print(f"\nPlaying on, from {trial.size:,} live matches")
    resident = []
    for mark in (turns * part // ROUNDS for part in range(1, ROUNDS + 1)):
        if mark > trial.turns:
            await trial.flat_out(mark - trial.turns)
            resident.append(megabytes(trial.bot.pid, "VmRSS"))
            report.line(f"Resident after {mark:,} turns, MB", resident[-1])
    # The means show a slow creep through the readings' noise, but would hide a late rise.
    if half := len(resident) // 2:
        growth = fmean(resident[half:]) - fmean(resident[:half])
        report.under("  second half over first, MB", 2, growth)
        report.under("  growth over the second half, MB", 2, resident[-1] - resident[half])
    report.under("Most resident, MB", MOST_MEGABYTES, megabytes(trial.bot.pid, "VmHWM"))


async def at_its_fullest(report: Report, trial: Trial) -> None:
    """Each game's hard computer gives a hint while its longest replay is drawn and play goes on."""
    print("\nWith the worker and a replay")
    for solo in trial.solos:
        same_game = (each for each in trial.finished if each.position.game is solo.position.game)
        longest = max(same_game, key=lambda party: party.played)
        hint, film, _ = await asyncio.gather(
            trial.discord.press(solo.place, solo.mover, f"hint:{solo.id}:{solo.seq}"),
            trial.discord.slash(longest.place, longest.people[0], "replay"),
            trial.flat_out(IN_FLIGHT * 4),
        )
        assert (hint.file_start, film.file_start) == (b"\x89PNG", b"GIF8"), (hint, film)
    (worker,) = trial.bot.children()
    peaks = [megabytes(pid, "VmHWM") for pid in (trial.bot.pid, worker)]
    report.line("Most resident, the bot and the worker, MB", *peaks)
    report.under("  together, MB", 200, sum(peaks))


async def measure(args: argparse.Namespace, folder: Path) -> bool:
    report, scripts = Report(), crowd.scripts(SCRIPTS, Random(1))
    trials = [Trial(size, folder / str(size)) for size in SIZES]
    async with AsyncExitStack() as stack:
        for trial in trials:
            await trial.prepare(scripts, stack)
        await time_starts(trials, args.starts - 1)
        for trial in trials:
            await trial.start(stack)
            await trial.bot.says("Connected to Discord")
        await time_turns(trials, args.turns)
        report_speed(report, trials)
        await endure(report, trials[-1], args.endure)
        await at_its_fullest(report, trials[-1])
        for trial in trials:
            assert " ERROR " not in trial.bot.log, trial.bot.log
    return not report.missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000, help="timed flat out, at each size")
    parser.add_argument("--starts", type=int, default=5, help="timed at each size")
    parser.add_argument("--endure", type=int, default=20_000, help="turns in all, for memory")
    parser.add_argument("--folder", help="on the disk to measure (default: the temporary one)")
    args = parser.parse_args()
    if args.turns < 3 * ROUNDS:
        parser.error(f"--turns must be at least {3 * ROUNDS}, to give every round its share")
    print(f"Load average at the start: {os.getloadavg()[0]:.1f}, on {len(CORES)} cores\n")
    with TemporaryDirectory(prefix="arboleda-load-", dir=args.folder) as folder:
        return 0 if asyncio.run(measure(args, Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
