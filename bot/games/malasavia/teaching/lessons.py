"""The lessons, in order. Their words are in `malasavia-teaching.ftl`, under each one's name."""

from collections.abc import Callable
from functools import cache

from bot.core.phrases import Phrase
from bot.core.teaching import Feedback, Lesson
from bot.games.malasavia.sheet import Improvement, Kind, Mission
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching import judges
from bot.games.malasavia.teaching.positions import position

_ONE_RIVAL = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . x x .
    . _ . . . x .
    _ . _ . _ X .
"""
_RIVAL_OVER_A_MOUND = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . x x .
    . _ . . _ x .
    _ . _ . . X .
"""
_YOUNG_TREE = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . a . . .
    . . . a . . x
    _ . . A . _ X
"""
_LOW_AND_HIGH = """
    . . . . . . .
    . . . . . . .
    . . a x b . .
    . . a x b . .
    . . a x B . .
    _ . A X . . _
"""
_BETWEEN_SAPLINGS = """
    . . . . . . .
    . . . . . . .
    . . . a . . .
    . . . a . . .
    . . b a x . .
    _ . B A X . _
"""
_FULL_WIDTH = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . a a a . .
    . . . a . . x
    _ . . A . _ X
"""
_ON_THE_EDGE = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    a . _ x . . .
    A _ . X _ . _
"""
_GROUP, _UP = Improvement(Kind.GROUP, 2), Improvement(Kind.UP, 1)
_SIDEWAYS = Improvement(Kind.LEFT, 1), Improvement(Kind.RIGHT, 1)


@cache
def lessons() -> tuple[Lesson[State], ...]:
    return (
        _lesson(
            "sow",
            position(_RIVAL_OVER_A_MOUND, seeds=1),
            judges.sow,
            answer="sow b2",
            other_answer="sow c1",
            mistake="sow e2",
        ),
        _lesson(
            "trunk",
            position(_ONE_RIVAL, seeds=1, groups=(1,)),
            judges.trunk,
            answer="sow b2 grow b3",
            other_answer="sow c1 grow c2",
            mistake="sow b2",
        ),
        _lesson(
            "light",
            position(_YOUNG_TREE, groups=(2,)),
            judges.light,
            answer="grow c3 e3",
            mistake="grow d4 c4",
        ),
        _lesson(
            "outline",
            position(_LOW_AND_HIGH, groups=(2,)),
            judges.outline,
            answer="grow e5 d5",
            mistake="grow b3 b4",
        ),
        _lesson(
            "shade",
            position(_BETWEEN_SAPLINGS, groups=(1, 2)),
            judges.shade,
            answer="grow e4",
            other_answer="grow e3 e4",
            mistake="grow c4",
        ),
        _lesson(
            "groups",
            position(_YOUNG_TREE, seeds=1, boxes=(_GROUP, _UP)),
            judges.groups,
            answer="trade 1 grow c3 e3",
            other_answer="trade 1 grow d4 e4",
            mistake="sow a1",
        ),
        _lesson(
            "arrows",
            position(_FULL_WIDTH, seeds=1, groups=(1,), boxes=(_UP, *_SIDEWAYS)),
            judges.arrows,
            answer="trade 2 extend b3 grow b3",
            other_answer="trade 3 extend f3 grow f3",
            mistake="trade 1 extend d5 grow d4",
        ),
        _lesson(
            "missions",
            position(_ON_THE_EDGE, seeds=1, missions=(Mission.FLOOR, Mission.EDGES)),
            judges.missions,
            answer="sow g1",
            mistake="sow b1",
        ),
        _lesson(
            "shapes",
            position(_FULL_WIDTH, groups=(2, 3), shapes=("candelabra", "oak")),
            judges.shapes,
            answer="grow c4 e4",
            other_answer="grow c4 d4 e4",
            mistake="grow c4 d4",
        ),
    )


def _lesson(
    name: str,
    state: State,
    judge: Callable[[State, State], Feedback],
    *,
    answer: str,
    mistake: str,
    other_answer: str | None = None,
) -> Lesson[State]:
    title, task = Phrase(f"malasavia-lesson-{name}"), Phrase(f"malasavia-lesson-{name}-task")
    return Lesson(name, title, task, state, state.seats, judge, answer, mistake, other_answer)
