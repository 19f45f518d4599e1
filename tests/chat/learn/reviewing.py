"""Tiny with an analyst, for the tests of reviews.

With the bonuses of `scoring`, 1, 2 and 3 are worth 1, 2 and 8 in the first round, and 6, 2 and 3
in the second.
"""

import pickle
from dataclasses import replace

import pytest

from bot.core.analysis import Contrast
from bot.core.game import Analyst, Level
from bot.matches.computer.thinker import Thinker
from bot.matches.learn.reviewer import Reviewer
from tests.chat.learn import tiny_analyst
from tests.chat.world import ALL_GAMES
from tests.games.tiny.game import TINY
from tests.games.tiny.narrator import verbatim

WORK = Reviewer.work
ANALYST = Analyst(
    values=tiny_analyst.values,
    contrast=lambda view, worse, better, names: Contrast(verbatim(f"It is {better}, not {worse}.")),
    picture=lambda view, scene, sides: TINY.painter.table(view, scene),
    noise=0.5,
    mean_loss={Level.EASY: 3.0, Level.NORMAL: 0.2, Level.HARD: 0.1},
)


def give_tiny(monkeypatch, analyst):
    monkeypatch.setitem(ALL_GAMES, "tiny", replace(TINY, analyst=analyst))


@pytest.fixture(autouse=True)
def analysed(monkeypatch):
    give_tiny(monkeypatch, ANALYST)


@pytest.fixture
def no_worker(monkeypatch):
    """Answer in this process, since starting a worker would be most of a test's time."""

    async def attempt(self, question, patience):
        function, *arguments = pickle.loads(question)
        return function(*arguments)

    monkeypatch.setattr(Thinker, "_attempt", attempt)


async def allow_steps(world, monkeypatch, steps):
    """Let the reviewer go on until it has taken so many since the bot started."""

    async def limited(self, *arguments):
        return self.steps < steps and await WORK(self, *arguments)

    monkeypatch.setattr(Reviewer, "work", limited)
    async with world.store.writing():
        pass
    await world.env.settle()


async def review(person, where, **options):
    return (await person.slash(where, "review", **options)).response
