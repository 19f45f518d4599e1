"""That the benchmarks still work. What they time is not judged here."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"


@pytest.mark.parametrize(
    ("command", "last_figure"),
    [
        ("lookups.py --sizes 20 40 --runs 1", "/replay, drawn"),
        ("taps.py --matches 1", "malasavia: "),
    ],
)
def test_a_small_run_reaches_its_last_figure(command, last_figure):
    run = subprocess.run(
        [sys.executable, *command.split()], cwd=BENCHMARKS, capture_output=True, text=True
    )
    assert last_figure in run.stdout, run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the load benchmark needs Linux")
@pytest.mark.parametrize(
    ("turns", "leak", "played", "missed"),
    [
        (0, lambda turns: turns / 1000, 500, False),
        (9, lambda turns: turns / 1000, 500, False),
        (20_000, lambda turns: 0, 20_000, False),
        (20_000, lambda turns: turns / 1000, 20_000, True),
        (20_000, lambda turns: 3 * (turns > 18_000), 20_000, True),
    ],
    ids=["left out", "too short", "flat", "steady leak", "late leak"],
)
async def test_the_long_run_may_be_left_out_and_notices_a_leak(
    monkeypatch, turns, leak, played, missed
):
    from benchmarks import load

    async def flat_out(more):
        trial.turns += more

    trial = SimpleNamespace(size=1, turns=500, bot=SimpleNamespace(pid=0), flat_out=flat_out)
    monkeypatch.setattr(load, "megabytes", lambda *_: 90 + leak(trial.turns))
    report = load.Report()
    await load.endure(report, trial, turns)
    assert (trial.turns, report.missed) == (played, missed)
