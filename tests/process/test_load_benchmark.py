"""The benchmark's own verdict on memory, without a bot to measure."""

import sys
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("the benchmark needs /proc", allow_module_level=True)

from benchmarks import load


@pytest.mark.parametrize(
    ("turns", "leak", "played", "missed"),
    [(0, 1, 500, False), (9, 1, 500, False), (20_000, 0, 20_000, False), (20_000, 1, 20_000, True)],
)
async def test_the_long_run_may_be_left_out_and_notices_a_leak(
    monkeypatch, turns, leak, played, missed
):
    async def flat_out(more):
        trial.turns += more

    trial = SimpleNamespace(size=1, turns=500, bot=SimpleNamespace(pid=0), flat_out=flat_out)
    monkeypatch.setattr(load, "megabytes", lambda *_: 90 + leak * trial.turns / 1000)
    report = load.Report()
    await load.endure(report, trial, turns)
    assert (trial.turns, report.missed) == (played, missed)
